"""What is drawn on a page besides its own text."""

import ctypes
from collections.abc import Iterator
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from .geometry import Box, union

_WRAPPER_SHARE = 0.6  # a group that covers this much of a page is the page itself
_SCAN_SHARE = 0.85
_MOST_GRAPHICS = 2000  # beyond this, the marks of a plot are taken together
_MOST_DEPTH = 3
_FEW = 4  # objects in a group that only trims another; corners of a clipping path


class Drawings:
    """`pictures` were included as a whole. `own_text` holds the addresses of the text objects outside them."""

    def __init__(self, page: pdfium.PdfPage, display: pdfium.PdfMatrix) -> None:
        self.graphics: list[Box] = []
        self.pictures: list[Box] = []
        self.own_text: set[int] = set()
        self.is_photograph = False
        self._area = Box(0, 0, *page.get_size())
        self._add((raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page))), display, 0)
        if len(self.graphics) > _MOST_GRAPHICS:
            step = len(self.graphics) // _MOST_GRAPHICS + 1
            self.graphics = [union(self.graphics[at : at + step]) for at in range(0, len(self.graphics), step)]
        del self.pictures[_MOST_GRAPHICS:]

    def _add(self, objects: Iterator[Any], matrix: pdfium.PdfMatrix, depth: int) -> None:
        for each in objects:
            kind = raw.FPDFPageObj_GetType(each)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.own_text.add(ctypes.addressof(each.contents))
                continue
            is_whole = kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM)
            box = (_visible(each, matrix, 0) if is_whole else _bounds(each, matrix)).within(self._area)
            if not (box.width >= 0 and box.height >= 0):
                continue
            share = box.width * box.height / max(self._area.width * self._area.height, 1)
            if share < (_SCAN_SHARE if kind == raw.FPDF_PAGEOBJ_IMAGE else _WRAPPER_SHARE):
                self.graphics.append(box)
                if is_whole:
                    self.pictures.append(box)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self.is_photograph = True
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _MOST_DEPTH:
                self._add(_members(each), _inner_matrix(each, matrix), depth + 1)


def _members(group: Any) -> Iterator[Any]:
    return (raw.FPDFFormObj_GetObject(group, index) for index in range(raw.FPDFFormObj_CountObjects(group)))


def _inner_matrix(group: Any, outer: pdfium.PdfMatrix) -> pdfium.PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(group, own)
    return pdfium.PdfMatrix.from_raw(own).multiply(outer)


def _bounds(drawn: Any, matrix: pdfium.PdfMatrix) -> Box:
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(drawn, *edges)
    return Box(*matrix.on_rect(*(edge.value for edge in edges)))


def _visible(drawn: Any, matrix: pdfium.PdfMatrix, depth: int) -> Box:
    """An object's bounds take no notice of clipping, which is how a picture is trimmed."""
    box = _bounds(drawn, matrix)
    is_group = raw.FPDFPageObj_GetType(drawn) == raw.FPDF_PAGEOBJ_FORM
    if is_group and depth < _MOST_DEPTH and 0 < raw.FPDFFormObj_CountObjects(drawn) <= _FEW:
        box = union(_visible(member, _inner_matrix(drawn, matrix), depth + 1) for member in _members(drawn))
    clip, x, y = raw.FPDFPageObj_GetClipPath(drawn), ctypes.c_float(), ctypes.c_float()
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        corners = []
        for index in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
            corners.append(Box(*2 * matrix.on_point(x.value, y.value)))
        box = box.within(union(corners)) if len(corners) >= _FEW else box
    return box
