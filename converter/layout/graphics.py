"""The natural sizes of pictures, in points. No TeX is needed, so the answer is the same on every machine."""

import io
import math
import re
import warnings
from dataclasses import dataclass

from ..exhibits import Drawing, Image
from ..reading import Files
from .drawings import estimate

Extent = tuple[float, float]
Window = tuple[float, float, float, float]  # left, bottom, right, top: points from the bottom left

RASTER_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")
DEFAULT_DPI = 72
EXIF_ORIENTATION = 0x0112
# A PDF's header may follow this much other matter, and an SVG's root element a prologue.
PDF_HEADER_ROOM, SVG_HEADER_ROOM = 1024, 8192
EPS_SIGNATURES = (b"%!PS", b"\xc5\xd0\xd3\xc6")
BOUNDING_BOX = re.compile(rb"%%BoundingBox:" + rb"\s*(-?\d+(?:\.\d*)?)" * 4)
POINTS_PER_SVG_UNIT = {"": 0.75, "px": 0.75, "pt": 1, "pc": 12, "mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72}


@dataclass(frozen=True, slots=True)
class Sheet:
    """A whole picture or page. `kind` is the usual extension for its content, whatever the file is called."""

    kind: str
    width: float
    height: float
    turned_by_exif: bool = False  # browsers obey that, and TeX does not


def size_of(graphic: Image | Drawing, files: Files) -> Extent | None:
    """Width and height after cropping and turning, or None if the graphic cannot be shown."""
    if isinstance(graphic, Drawing):
        return estimate(graphic.source)
    try:
        sheet = examine(files.read(graphic.path), graphic.page)
    except OSError:
        return None
    if not sheet or not (window := window_of(graphic, sheet)):
        return None
    return turned((window[2] - window[0], window[3] - window[1]), graphic.angle)


def window_of(image: Image, sheet: Sheet) -> Window | None:
    """The part of the sheet that shows, or None if nothing is left."""
    left, bottom, right, top = 0.0, 0.0, sheet.width, sheet.height
    if image.crop:
        left, right = max(image.crop[0], 0), min(image.crop[2], sheet.width)
        bottom, top = max(sheet.height - image.crop[3], 0), min(sheet.height - image.crop[1], sheet.height)
    if image.trim:
        left, bottom = left + image.trim[0], bottom + image.trim[1]
        right, top = right - image.trim[2], top - image.trim[3]
    return (left, bottom, right, top) if right > left and top > bottom else None


def turned(extent: Extent, angle: int) -> Extent:
    cosine, sine = (round(abs(function(math.radians(angle))), 9) for function in (math.cos, math.sin))
    return extent[0] * cosine + extent[1] * sine, extent[0] * sine + extent[1] * cosine


def examine(content: bytes, page: int = 1) -> Sheet | None:
    """None for a broken file, an unknown format, or a page that the file does not have."""
    if content.startswith(EPS_SIGNATURES):
        sheet = _eps(content)
    elif b"%PDF-" in content[:PDF_HEADER_ROOM]:
        sheet = _pdf(content, page)
    elif content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        sheet = _svg(content)
    else:
        sheet = _raster(content)
    return sheet if sheet and 0 < sheet.width < math.inf and 0 < sheet.height < math.inf else None


def _pdf(content: bytes, page: int) -> Sheet | None:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(content) as document:
            return Sheet("pdf", *document.get_page_size(page - 1))
    except pypdfium2.PdfiumError:
        return None


def _eps(content: bytes) -> Sheet | None:
    if not (found := BOUNDING_BOX.search(content)):
        return None
    left, bottom, right, top = map(float, found.groups())
    return Sheet("eps", right - left, top - bottom)


def _svg(content: bytes) -> Sheet | None:
    if not (root := re.search(r"<svg\b[^>]*>", content[:SVG_HEADER_ROOM].decode(errors="replace"))):
        return None
    attributes = dict(re.findall(r"""([\w:-]+)\s*=\s*["']([^"']*)""", root[0]))
    lengths = [re.fullmatch(r"(\d*\.?\d+)\s*([a-z]*)", attributes.get(name, "")) for name in ("width", "height")]
    points = [float(found[1]) * POINTS_PER_SVG_UNIT.get(found[2], 0) for found in lengths if found]
    if len(points) < 2 or not all(points):
        view = re.findall(r"-?\d*\.?\d+(?:[eE][-+]?\d+)?", attributes.get("viewBox", ""))
        points = [float(number) * POINTS_PER_SVG_UNIT[""] for number in view[2:]]
    return Sheet("svg", points[0], points[1]) if len(points) == 2 else None


def _raster(content: bytes) -> Sheet | None:
    import PIL.Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            PIL.Image.open(io.BytesIO(content), "r", RASTER_FORMATS) as image,
        ):
            kind = "jpg" if image.format in ("JPEG", "MPO") else str(image.format).lower()
            stated = (round(float(dots)) for dots in image.info.get("dpi", (0, 0)))
            across, down = (dots if dots > 1 else DEFAULT_DPI for dots in stated)  # 0 and 1 mean "not known"
            is_turned = kind == "jpg" and image.getexif().get(EXIF_ORIENTATION, 1) != 1
            # A PNG that was cut short stops TeX. This checks its chunks without unpacking them.
            image.verify()
            return Sheet(kind, image.width * 72 / across, image.height * 72 / down, is_turned)
    except (OSError, SyntaxError, ValueError, IndexError, PIL.Image.DecompressionBombError):
        return None
