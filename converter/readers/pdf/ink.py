"""Tightening a crop to what shows: the box of an included picture holds its white margins too."""

import math

import pypdfium2 as pdfium

from .geometry import Box

_MARGIN = 2.0
_PAPER_WHITE = 245
_MOST_PIXELS = 400  # along the longer side: the ink only has to be found to within a point or two


def inked(page: pdfium.PdfPage, box: Box) -> Box | None:
    """The part of the box that is not blank, if any."""
    width, height = page.get_size()
    box = box.within(Box(0, 0, width, height))
    scale = min(1.0, _MOST_PIXELS / max(box.width, box.height, 1))
    if min(box.width, box.height) * scale < 4:
        return None
    cut = (box.left, height - box.bottom, width - box.right, box.top)
    bitmap = page.render(scale=scale, crop=cut, grayscale=True, draw_annots=False, may_draw_forms=False)
    found = bitmap.to_pil().point(lambda shade: 255 * (shade < _PAPER_WHITE)).getbbox()
    if not found:
        return None
    left, top, right, bottom = (edge / scale for edge in found)
    return Box(box.left + left, box.top + top, box.left + right, box.top + bottom)


def as_crop(box: Box, room: Box) -> tuple[float, float, float, float]:
    """With a little air, and in half points, so that the last digits of a float never reach a deck."""
    left, top, right, bottom = box.grown(_MARGIN).within(room)
    return math.ceil(2 * left) / 2, math.ceil(2 * top) / 2, math.floor(2 * right) / 2, math.floor(2 * bottom) / 2
