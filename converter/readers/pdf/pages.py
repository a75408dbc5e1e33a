"""A page as lines of text and the boxes of whatever else is drawn on it."""

from dataclasses import dataclass

import pypdfium2 as pdfium

from ...problems import InputError
from ...text import Position
from .drawings import Drawings
from .geometry import Box
from .glyphs import Glyphs, to_display
from .lines import Line, fragments

CHARACTER_LIMIT = 3_000_000  # a thesis of 300 pages has a quarter of this
_MOST_LINES = 2500  # on a page; only the labels of a map or a plot come to more, and they are the smallest
_RULE_THICKNESS = 3.0


@dataclass(eq=False)
class Page:
    """`area` is the page without its running heads. `pictures` are the graphics that were included as a whole."""

    number: int
    area: Box
    lines: list[Line]
    graphics: list[Box]
    pictures: list[Box]
    is_photograph: bool

    @property
    def rules(self) -> list[Box]:
        return [box for box in self.graphics if box.height < _RULE_THICKNESS < box.width]

    @property
    def uprights(self) -> list[Box]:
        return [box for box in self.graphics if box.width < _RULE_THICKNESS < box.height]


def read_pages(document: pdfium.PdfDocument, where: Position) -> list[Page]:
    pages: list[Page] = []
    characters = 0
    for number in range(1, len(document) + 1):
        page = document[number - 1]
        drawn = Drawings(page, to_display(page))
        glyphs = Glyphs(page, number, drawn.own_text)
        characters += glyphs.count
        if characters > CHARACTER_LIMIT:
            raise InputError(f"the PDF has over {CHARACTER_LIMIT:,} characters; cut out the part for the talk", where)
        area = Box(0, 0, *page.get_size())
        pages.append(Page(number, area, _lines(glyphs, area), drawn.graphics, drawn.pictures, drawn.is_photograph))
        page.close()
    return pages


def _lines(glyphs: Glyphs, area: Box) -> list[Line]:
    lines = [line for line in fragments(glyphs.spans()) if line.text and area.holds_centre_of(line.box)]
    if len(lines) <= _MOST_LINES:
        return lines
    kept = set(sorted(lines, key=lambda line: -line.size)[:_MOST_LINES])
    return [line for line in lines if line in kept]
