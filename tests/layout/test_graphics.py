import pytest

from paper2beamer.exhibits import Drawing, Image
from paper2beamer.layout.graphics import size_of
from tests.rendering.assets.pictures import EPS, SVG, Archive, saved


def size(content, **adjustments):
    return size_of(Image("picture", **adjustments), Archive({"picture": content}))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "TIFF", "WEBP", "PDF", "EPS", "SVG"])
def test_a_picture_is_measured_by_its_content_whatever_its_name(kind):
    assert size({"EPS": EPS, "SVG": SVG}.get(kind) or saved(kind)) == (200, 100)


def test_resolution_turns_pixels_into_points():
    assert size(saved("PNG", dpi=(144, 144))) == (100, 50)


def test_an_svg_with_relative_sizes_is_measured_by_its_view_box():
    assert size(b'<svg width="100%" height="100%" viewBox="0,0,400,200"/>') == (300, 150)


@pytest.mark.parametrize(
    ("adjustments", "expected"),
    [
        ({"page": 2}, (60, 90)),
        ({"crop": (10, 20, 60, 50)}, (50, 30)),
        ({"crop": (150, -5, 900, 50)}, (50, 50)),
        ({"trim": (10, 5, 30, 15)}, (160, 80)),
        ({"angle": -90}, (100, 200)),
        ({"trim": (100, 0, 0, 0), "angle": 45}, (141.42, 141.42)),
    ],
)
def test_page_crop_trim_and_angle_change_the_size(adjustments, expected):
    assert size(saved("PDF"), **adjustments) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("content", [b"", b"words", b"%PDF-1.5 no", b"%!PS no box", b"<html/>", saved("PNG")[:-40]])
def test_a_broken_picture_has_no_size(content):
    assert size(content) is None


def test_a_missing_file_or_page_or_an_empty_trim_has_no_size():
    assert size_of(Image("gone.png"), Archive({})) is None
    assert size(saved("PDF"), page=3) is None
    assert size(saved("PDF"), trim=(150, 0, 50, 0)) is None


@pytest.mark.parametrize(
    ("source", "ratio"),
    [
        (r"\draw (0,0) -- (10,0) -- (10,5);", 2),
        (r"\draw (0,0) -- (20mm,0) -- (0,6);", 0.5),
        (r"\begin{axis}[line width=1pt, width=9cm, height=3cm]", 3),
    ],
)
def test_a_drawing_is_estimated_from_its_source(source, ratio):
    width, height = size_of(Drawing(source), Archive({}))
    assert width / height == pytest.approx(ratio, rel=0.1)
