import io

import PIL.Image
import pypdfium2
import pytest

from paper2beamer.exhibits import Drawing, Image
from paper2beamer.reading import Folder
from paper2beamer.rendered import Asset
from paper2beamer.rendering.assets import Assets, tikz
from paper2beamer.store import NoStore
from tests.maths.programs import complaints, typeset
from tests.needs import needs
from tests.rendering.assets.pictures import BLUE, EPS, RED, SVG, Archive, saved

HALVES = Drawing(
    "\\begin{tikzpicture}\\fill[warm] (0,0) rectangle (4,4);\n\n\\fill[blue] (4,0) rectangle (8,4);\\end{tikzpicture}",
    (r"\definecolor{warm}{rgb}{1,0,0}",),
)


class Memory(dict):
    put = dict.__setitem__


def folder_with(root, members):
    for name, content in members.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return Folder(root)


def placer(members, to, store=None):
    return Assets(Archive(members), None, to, NoStore() if store is None else store)


def looks(placed):
    """The picture's ratio of width to height, and its colours towards the top left and the bottom right."""
    content = placed.assets[0].make()
    is_pdf = placed.path.endswith(".pdf")
    picture = pypdfium2.PdfDocument(content)[0].render().to_pil() if is_pdf else PIL.Image.open(io.BytesIO(content))
    width, height = picture.size
    colours = (picture.convert("RGB").getpixel((width * part // 4, height * part // 4)) for part in (1, 3))
    return round(width / height, 1), *(tuple(255 * (value > 127) for value in colour) for colour in colours)


@pytest.mark.parametrize("to", ["beamer", "marp"])
@pytest.mark.parametrize(
    ("deck", "path"),
    [("paper/talk.tex", "fig/a.png"), ("out/x/talk.tex", "../../paper/fig/a.png"), (None, "fig/a.png")],
)
def test_a_usable_file_is_shown_where_it_lies(tmp_path, to, deck, path):
    files = folder_with(tmp_path / "paper", {"fig/a.png": saved("PNG")})
    placed = Assets(files, deck and tmp_path / deck, to, NoStore()).place(Image("fig/a.png"))
    assert (placed.path, placed.assets) == (path, (Asset(path),))


def test_a_path_holds_from_a_folder_that_is_reached_by_a_link(tmp_path):
    files = folder_with(tmp_path, {"a.png": saved("PNG"), "deep/er/keep": b""})
    (tmp_path / "link").symlink_to(tmp_path / "deep/er")
    assert Assets(files, tmp_path / "link/talk.tex", "beamer", NoStore()).place(Image("a.png")).path == "../../a.png"


def test_a_bundle_gets_a_copy(tmp_path):
    files = folder_with(tmp_path, {"a.png": saved("PNG")})
    placed = Assets(files, tmp_path / "Névé (final).tex", "beamer", NoStore(), bundle=True).place(Image("a.png"))
    assert placed.path.startswith("Neve-final-figures/a-")
    assert placed.assets[0].make() == saved("PNG")


def test_an_awkward_name_is_copied_for_tex_and_encoded_for_marp(tmp_path):
    files = folder_with(tmp_path, {"50% é.png": saved("PNG")})
    beamer, marp = (
        Assets(files, tmp_path / "t.x", to, NoStore()).place(Image("50% é.png")) for to in ("beamer", "marp")
    )
    assert beamer.path.startswith("t-figures/50-e-")
    assert (marp.path, marp.assets) == ("50%25%20%C3%A9.png", (Asset("50% é.png"),))


def test_files_of_one_name_and_crops_of_one_file_stay_apart():
    assets = placer({"a/x.pdf": saved("PDF"), "b/x.pdf": saved("PDF")}, "marp")
    images = [Image("a/x.pdf"), Image("b/x.pdf"), Image("a/x.pdf", crop=(0, 0, 9, 9))]
    assert len({assets.place(image).path for image in images}) == 3


def test_page_and_trim_are_options_in_beamer():
    placed = placer({"a.pdf": saved("PDF")}, "beamer").place(Image("a.pdf", page=2, trim=(1, 2.5, 3, 4)))
    assert placed.options == "page=2, trim=1 2.5 3 4, clip"


@pytest.mark.parametrize("to", ["beamer", "marp"])
@pytest.mark.parametrize("kind", ["PDF", "PNG", "JPEG", "TIFF"])
@pytest.mark.parametrize(
    ("adjustments", "expected"),
    [
        ({"crop": (110, 0, 200, 30)}, (3, BLUE, BLUE)),
        ({"angle": 90}, (0.5, BLUE, RED)),
        ({"angle": 180, "trim": (0, 0, 100, 0)}, (1, RED, RED)),
    ],
)
def test_a_converted_picture_shows_the_right_part_the_right_way_up(to, kind, adjustments, expected):
    assert looks(placer({"a": saved(kind)}, to).place(Image("a", **adjustments))) == expected


def test_a_crop_follows_a_page_that_is_itself_turned():
    document, content = pypdfium2.PdfDocument(saved("PDF")), io.BytesIO()
    document[0].set_rotation(90)
    document.save(content)
    placed = placer({"a": content.getvalue()}, "beamer").place(Image("a", crop=(0, 0, 100, 90)))
    assert looks(placed) == (1.1, RED, RED)


def test_a_crop_is_measured_from_the_visible_part_of_a_page():
    document, content = pypdfium2.PdfDocument(saved("PDF")), io.BytesIO()
    document[0].set_cropbox(80, 20, 200, 100)
    document.save(content)
    placed = placer({"a": content.getvalue()}, "beamer").place(Image("a", crop=(0, 0, 40, 80)))
    assert looks(placed) == (0.5, RED, BLUE)


def test_a_browser_is_not_left_to_turn_a_photograph_that_tex_would_not():
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    placed = placer({"a.jpg": saved("JPEG", exif=exif)}, "marp").place(Image("a.jpg"))
    assert not PIL.Image.open(io.BytesIO(placed.assets[0].make())).getexif()


@pytest.mark.parametrize("to", ["beamer", "marp"])
@pytest.mark.parametrize(
    "content", [pytest.param(EPS, marks=needs("gs"), id="eps"), pytest.param(saved("PDF"), id="pdf")]
)
def test_a_conversion_gives_the_same_bytes_each_time(to, content):
    first, second = (placer({"a": content}, to).place(Image("a", angle=180)) for _ in range(2))
    assert looks(first) == (2, BLUE, RED)
    assert first.assets[0].make() == second.assets[0].make()
    assert b"(D:202" not in first.assets[0].make()


@needs("rsvg-convert")
def test_svg_becomes_pdf_for_beamer():
    assert looks(placer({"a.svg": SVG}, "beamer").place(Image("a.svg"))) == (2, RED, BLUE)


def test_without_a_converter_the_pdf_beside_the_file_is_used_or_the_user_is_told(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assets = placer({"a.svg": SVG, "a.pdf": saved("PDF"), "b.eps": EPS}, "beamer")
    assert assets.place(Image("a.svg")).path.endswith(".pdf")
    assert assets.place(Image("b.eps")) is None
    assert "b.eps is left out: EPS needs converting; install Ghostscript" in assets.notices[0].message


def test_a_broken_picture_is_left_out_with_one_warning():
    assets = placer({"a.png": b"words"}, "beamer")
    assert [assets.place(Image("a.png")) for _ in range(2)] == [None, None]
    assert ["a.png is left out: the file is damaged" in notice.message for notice in assets.notices] == [True]


def test_a_picture_that_breaks_while_it_is_converted_becomes_a_note():
    placed = placer({"a.bmp": saved("BMP")[:-900]}, "marp").place(Image("a.bmp"))
    assert looks(placed) == (1.8, (255, 255, 255), (255, 255, 255))


def test_without_tex_a_drawing_passes_to_beamer_and_is_left_out_of_marp(monkeypatch):
    monkeypatch.setenv("PATH", "")
    placed, marp = placer({}, "beamer").place(HALVES), placer({}, "marp")
    assert placed.source == HALVES.source.replace("\n\n", "\n")
    assert placed.needs == (r"\usepackage{tikz}", *HALVES.preamble)
    assert marp.place(HALVES) is None
    assert "install TeX" in marp.notices[0].message


@needs("pdflatex")
def test_a_drawing_is_typeset_once_for_marp(monkeypatch):
    store = Memory()
    assert looks(placer({}, "marp", store).place(HALVES)) == (2, RED, BLUE)
    monkeypatch.delattr(tikz, "run")
    assert looks(placer({}, "marp", store).place(HALVES)) == (2, RED, BLUE)


@needs("pdflatex")
def test_a_drawing_that_does_not_compile_is_left_out_with_the_cause():
    assets = placer({}, "beamer")
    assert assets.place(Drawing(r"\tikz\node{\mystery};")) is None
    assert r"(Undefined control sequence \mystery)" in assets.notices[0].message


@needs("pdflatex")
def test_a_drawing_cannot_run_a_command_or_run_for_ever(tmp_path, monkeypatch):
    placer({}, "beamer").place(Drawing(rf"\immediate\write18{{touch {tmp_path}/ran}}a"))
    assert not (tmp_path / "ran").exists()
    monkeypatch.setattr(tikz, "TRIAL_SECONDS", 1)
    assets = placer({}, "beamer")
    assert assets.place(Drawing(r"\def\again{\again}\again")) is None
    assert "did not finish" in assets.notices[0].message


@needs("pdflatex", "gs")
def test_whatever_is_placed_compiles_in_a_frame(tmp_path):
    members = {
        "a b#.PnG": saved("PNG"),
        "lie.jpg": saved("PNG"),
        "v1.2.pdf": saved("PDF"),
        "c.gif": saved("GIF"),
        "d.eps": EPS,
    }
    files = folder_with(tmp_path / "paper", members | {"data/points.dat": b"0 0\n1 1\n"})
    matrix = r"\tikz[dot/.style={fill=#1}]{\matrix{\node[dot=red]{a}; & \draw plot file {points.dat};\\};} % end"
    assets = Assets(files, tmp_path / "deck.tex", "beamer", NoStore())
    placed = [assets.place(each) for each in (*map(Image, members), Drawing(matrix, files=("data/points.dat",)))]
    folder_with(tmp_path, {asset.path: asset.make() for each in placed for asset in each.assets if asset.make})
    shown = "\n".join(each.source or rf"\includegraphics{{{each.path}}}" for each in placed)
    log = typeset(tmp_path, rf"\begin{{frame}}{shown}\end{{frame}}", placed[-1].needs)
    assert complaints(log) == []
    assert "not found" not in log


def test_a_colour_of_the_paper_does_not_repaint_the_deck(monkeypatch):
    monkeypatch.setenv("PATH", "")
    colours = (r"\definecolor{accent}{rgb}{1,0,0}", r"\colorlet{pale}{accent!20}")
    placed = placer({}, "beamer").place(Drawing(r"\tikz\fill[pale] circle (1);", colours))
    assert placed.needs == (r"\usepackage{tikz}",)
    assert placed.source.split("%\n") == ["{", *colours, r"\tikz\fill[pale] circle (1);", "}"]
