"""A page as lines of text and the boxes of whatever else is drawn on it."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ...problems import InputError
from ...text import Position
from .geometry import Box, union
from .glyphs import Glyphs, to_display
from .lines import Line, fragments

CHARACTER_LIMIT = 3_000_000  # a thesis of 300 pages has a quarter of this
_MOST_LINES = 2500  # on a page; only the labels of a map or a plot come to more, and they are the smallest
_RULE_THICKNESS = 3.0
_WRAPPER_SHARE = 0.6  # a group that covers this much of a page is the page itself
_SCAN_SHARE = 0.85
_MOST_GRAPHICS = 2000  # beyond this, the marks of a plot are taken together
_MOST_DEPTH = 3


@dataclass(eq=False)
class Page:
    """`area` is the page without its running heads. `pictures` are the graphics that were included as a whole."""

    number: int
    area: Box
    lines: list[Line]
    graphics: list[Box]
    pictures: list[Box]
    is_photograph: bool

    @cached_property
    def rules(self) -> list[Box]:
        return [box for box in self.graphics if box.height < _RULE_THICKNESS < box.width]


def read_pages(document: pdfium.PdfDocument, where: Position) -> list[Page]:
    pages: list[Page] = []
    characters = 0
    for index in range(len(document)):
        page = document[index]
        glyphs = Glyphs(page, index + 1)
        characters += glyphs.count
        if characters > CHARACTER_LIMIT:
            raise InputError(f"the PDF has over {CHARACTER_LIMIT:,} characters; cut out the part for the talk", where)
        pages.append(_read_page(page, glyphs, index + 1))
        page.close()
    return pages


def _read_page(page: pdfium.PdfPage, glyphs: Glyphs, number: int) -> Page:
    area = Box(0, 0, *page.get_size())
    lines = [line for line in fragments(glyphs.spans()) if line.text and area.holds_centre_of(line.box)]
    if len(lines) > _MOST_LINES:
        kept = set(sorted(lines, key=lambda line: -line.size)[:_MOST_LINES])
        lines = [line for line in lines if line in kept]
    objects = (raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page)))
    drawn = list(_drawn(objects, to_display(page), area, 0))
    shown = [(box, is_whole) for box, is_whole in drawn if _share(box, area) < _SCAN_SHARE]
    graphics = [box for box, _ in shown]
    if len(graphics) > _MOST_GRAPHICS:
        step = len(graphics) // _MOST_GRAPHICS + 1
        graphics = [union(graphics[start : start + step]) for start in range(0, len(graphics), step)]
    pictures = [box for box, is_whole in shown if is_whole][:_MOST_GRAPHICS]
    return Page(number, area, lines, graphics, pictures, is_photograph=len(shown) < len(drawn))


def _share(box: Box, area: Box) -> float:
    return box.width * box.height / max(area.width * area.height, 1)


def _drawn(objects: Iterator[Any], matrix: pdfium.PdfMatrix, area: Box, depth: int) -> Iterator[tuple[Box, bool]]:
    """The box of each graphic, and whether it is an image or a group."""
    edges = [ctypes.c_float() for _ in range(4)]
    for each in objects:
        kind = raw.FPDFPageObj_GetType(each)
        if kind == raw.FPDF_PAGEOBJ_TEXT or not raw.FPDFPageObj_GetBounds(each, *edges):
            continue
        box = Box(*matrix.on_rect(*(edge.value for edge in edges))).within(area)
        if not (box.width >= 0 and box.height >= 0):
            continue
        if kind == raw.FPDF_PAGEOBJ_IMAGE or _share(box, area) < _WRAPPER_SHARE:
            yield box, kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM)
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _MOST_DEPTH:
            own = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(each, own)
            inner = (raw.FPDFFormObj_GetObject(each, index) for index in range(raw.FPDFFormObj_CountObjects(each)))
            yield from _drawn(inner, pdfium.PdfMatrix.from_raw(own).multiply(matrix), area, depth + 1)
