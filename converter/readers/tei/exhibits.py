"""The figures, tables and formulas of a TEI document."""

import math
import re

from ...exhibits import Body, Cell, Exhibit, ExhibitKind, Grid, Image, Panel, Picture, Row
from ..printed.labels import NUMBER, Names, Opening, caption_opening, label
from .inline import Inline
from .markup import Element, words

_MARGIN = 2.0  # points: GROBID's boxes touch the ink
_LEAST_SIDE = 6.0
_MOST_COLUMNS = 50


class Exhibits:
    """Reads exhibits. `pdf` names the file to crop from, and `pages` gives the sizes of its pages."""

    def __init__(self, inline: Inline, pdf: str = "", pages: tuple[tuple[float, float], ...] = ()) -> None:
        self._inline = inline
        self._pdf = pdf
        self._pages = pages
        self._names = Names()

    def floats(self, root: Element) -> list[Exhibit]:
        """Whatever is marked as a figure but is not called one is stray prose. Of a continued table, the start."""
        found: dict[str, Exhibit] = {}
        for element in root.iterfind("text//figure"):
            opening, caption = _caption(element)
            if opening and opening.label not in found:
                text = self._inline.from_words(caption, element)
                found[opening.label] = Exhibit(
                    self._names.new(opening.kind, text or opening.number),
                    opening.kind,
                    self._body(element),
                    text,
                    (opening.label,),
                    opening.number,
                    position=self._inline.position(element),
                )
        return list(found.values())

    def formula(self, element: Element) -> Exhibit:
        """The text of a formula is garbled, so it can only be shown as a crop."""
        number = re.search(NUMBER, words(element.find("label")))
        return Exhibit(
            self._names.new(ExhibitKind.EQUATION, words(element)),
            ExhibitKind.EQUATION,
            self._crop([element]),
            labels=(label(ExhibitKind.EQUATION, number[0]),) if number else (),
            number=number[0] if number else "",
            position=self._inline.position(element),
        )

    def _body(self, element: Element) -> Body | None:
        """The box of the figure itself holds its caption too, so its graphics or its table are cropped."""
        crop = self._crop([*element.iterfind("graphic"), *element.iterfind("table")])
        return crop or self._grid(element.findall("table/row"))

    def _crop(self, elements: list[Element]) -> Picture | None:
        boxes = [box for element in elements for box in _boxes(element) if 1 <= box[0] <= len(self._pages)]
        if not boxes:
            return None
        page = int(boxes[0][0])
        boxes = [box for box in boxes if box[0] == page]
        width, height = self._pages[page - 1]
        left = max(0.0, min(box[1] for box in boxes) - _MARGIN)
        top = max(0.0, min(box[2] for box in boxes) - _MARGIN)
        right = min(width, max(box[1] + box[3] for box in boxes) + _MARGIN)
        bottom = min(height, max(box[2] + box[4] for box in boxes) + _MARGIN)
        if min(right - left, bottom - top) < _LEAST_SIDE:
            return None
        crop = round(left, 1), round(top, 1), round(right, 1), round(bottom, 1)
        return Picture((Panel(Image(self._pdf, page, crop)),))

    def _grid(self, elements: list[Element]) -> Grid | None:
        """GROBID omits empty cells. In a ragged table numbers would stand under the wrong heading, so it is unread."""
        rows = [[Cell(self._inline.text(cell), _span(cell)) for cell in row.iterfind("cell")] for row in elements]
        widths = [sum(cell.columns for cell in row) for row in rows]
        if len(rows) < 2 or not 2 <= widths[1] <= _MOST_COLUMNS or len(set(widths[1:])) > 1:
            return None
        if widths[0] == widths[1] - 1:
            rows[0].insert(0, Cell(()))
        elif widths[0] != widths[1]:
            return None
        ruled = tuple(Row(tuple(row), rule_above=index == 1) for index, row in enumerate(rows))
        return Grid(ruled, "l" + "c" * (widths[1] - 1))


def _caption(element: Element) -> tuple[Opening | None, str]:
    """The opening may stand in the head, the description or both, and the head may hold the first sentence."""
    head, description = words(element.find("head")), words(element.find("figDesc"))
    if opening := caption_opening(description):
        return opening, description[opening.length :]
    if opening := caption_opening(head):
        rest = head[opening.length :]
        return opening, f"{rest} {description}".strip() if len(rest) > 2 else description
    return None, ""


def _span(cell: Element) -> int:
    columns = cell.get("cols", "")
    return int(columns) if re.fullmatch(r"[1-9][0-9]?", columns) else 1


def _boxes(element: Element) -> list[list[float]]:
    """Page, left, top, width and height of each box."""
    try:
        boxes = [[float(number) for number in box.split(",")] for box in element.get("coords", "").split(";") if box]
    except ValueError:
        return []
    return [box for box in boxes if len(box) == 5 and box[0].is_integer() and all(map(math.isfinite, box))]
