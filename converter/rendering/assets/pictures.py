"""Cutting, turning and converting pictures. The same picture always gives the same bytes."""

import io
import math
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from ...layout.graphics import Sheet, Window, turned
from .programs import ConversionError, run

if TYPE_CHECKING:
    import PIL.Image

# Sharp on a full-HD projector, where a figure takes at most the slide less its title and margins.
RENDER_BOX = (1700, 900)
PNG_EFFORT = 3  # of 9: a third of the time of the default, for a slightly larger file
JPEG_QUALITY = 92
CONVERSION_SECONDS = 30
# For each format the programs that turn it into PDF, their arguments, and what to install.
CONVERTERS = {
    "eps": (
        ("gs", "gswin64c"),
        ("-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", "-dEPSCrop", "-dAutoRotatePages=/None", "-dPDFSETTINGS=/prepress",
         "-sDEVICE=pdfwrite", "-sOutputFile=out.pdf"),
        "Ghostscript",
    ),
    "svg": (("rsvg-convert",), ("--format=pdf", "--output=out.pdf"), "rsvg-convert (librsvg)"),
}  # fmt: skip
# PDFium stamps each file with the time and a random name. Digits of the same length leave its offsets right.
STAMPS = re.compile(rb"(?<=/CreationDate\(D:)\d{14}|(?<=/ID\[<)[0-9A-F]{32}><[0-9A-F]{32}")


def as_pdf(content: bytes, kind: str) -> bytes:
    """An EPS or SVG picture as PDF."""
    names, arguments, package = CONVERTERS[kind]
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        raise ConversionError(f"{kind.upper()} needs converting; install {package}, or put a PDF of it beside it")
    with TemporaryDirectory(prefix="paper2beamer-") as name:
        folder = Path(name)
        (folder / f"in.{kind}").write_bytes(content)
        try:
            # Even in its safe mode Ghostscript may touch the temporary folder, so it gets one of its own.
            outcome = run([program, *arguments, f"in.{kind}"], folder, CONVERSION_SECONDS, {"TMPDIR": name})
        except TimeoutError as error:
            raise ConversionError(str(error)) from error
        if not outcome.succeeded or not (folder / "out.pdf").exists():
            raise ConversionError(f"{package} cannot read it; export it again, or put a PDF of it beside it")
        return (folder / "out.pdf").read_bytes()


def cut_pdf(content: bytes, page: int, window: Window, angle: int) -> bytes:
    """One page that shows just the window, still as vectors."""
    import pypdfium2

    left, bottom, right, top = window
    width, height = turned((right - left, top - bottom), angle)
    matrix = pypdfium2.PdfMatrix().translate(-(left + right) / 2, -(bottom + top) / 2).rotate(angle, ccw=True)
    with pypdfium2.PdfDocument(content) as source, pypdfium2.PdfDocument.new() as target:
        form = source.page_as_xobject(page - 1, target).as_pageobject()
        form.transform(matrix.translate(width / 2, height / 2))
        sheet = target.new_page(width, height)
        sheet.insert_obj(form)
        sheet.gen_content()
        saved = io.BytesIO()
        target.save(saved, version=15)  # TeX warns of anything newer
    return STAMPS.sub(_fixed_stamp, saved.getvalue())


def _fixed_stamp(found: re.Match[bytes]) -> bytes:
    return re.sub(rb"\w", b"0", found[0]) if b"<" in found[0] else b"20000101000000"


def render_pdf(content: bytes) -> bytes:
    """The first page as PNG, on white."""
    import pypdfium2

    with pypdfium2.PdfDocument(content) as document:
        page = document[0]
        scale = min(pixels / points for pixels, points in zip(RENDER_BOX, page.get_size(), strict=True))
        return _saved(page.render(scale=scale).to_pil(), "png")


def cut_raster(content: bytes, sheet: Sheet, window: Window, angle: int, kind: str) -> bytes:
    """The window of a picture in pixels, as PNG or JPEG."""
    import PIL.Image

    with PIL.Image.open(io.BytesIO(content)) as source:
        across, down = source.width / sheet.width, source.height / sheet.height
        left, bottom, right, top = window
        corners = (left * across, (sheet.height - top) * down, right * across, (sheet.height - bottom) * down)
        box = (math.floor(corners[0] + 0.5), math.floor(corners[1] + 0.5), round(corners[2]), round(corners[3]))
        picture = source.convert("RGB" if kind == "jpg" else "RGBA")
    picture = picture.crop((box[0], box[1], max(box[2], box[0] + 1), max(box[3], box[1] + 1)))
    return _saved(picture.rotate(angle, PIL.Image.Resampling.BICUBIC, expand=True, fillcolor="white"), kind)


def stand_in(kind: str) -> bytes:
    """A note in the place of a picture that proved to be damaged only when it was unpacked."""
    import PIL.Image
    import PIL.ImageDraw

    picture = PIL.Image.new("RGB", (640, 360), "whitesmoke")
    PIL.ImageDraw.Draw(picture).text((320, 180), "This picture's file is damaged", "black", anchor="mm", font_size=32)
    return _saved(picture, kind)


def _saved(picture: "PIL.Image.Image", kind: str) -> bytes:
    saved = io.BytesIO()
    picture.info.clear()
    if kind == "jpg":
        picture.save(saved, "JPEG", quality=JPEG_QUALITY)
    elif kind == "pdf":
        picture.save(saved, "PDF", creationDate=None, modDate=None)
    else:
        picture.save(saved, "PNG", compress_level=PNG_EFFORT)
    return saved.getvalue()
