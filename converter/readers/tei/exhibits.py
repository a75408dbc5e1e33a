"""The figures, tables and formulas of a TEI document."""

import re
from dataclasses import replace

from ...exhibits import Body, Cell, Exhibit, ExhibitKind, Grid, Image, Panel, Picture, Row
from ..printed.labels import NUMBER, Names, Opening, caption_opening, label
from .inline import Inline
from .markup import Element, words
from .original import Original

_PART_TO_WHOLE = 1.5
_MOST_COLUMNS = 50


class Exhibits:
    """Reads exhibits, and crops them from the original if there is one."""

    def __init__(self, inline: Inline, original: Original | None) -> None:
        self._inline = inline
        self._original = original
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
        for seen in self._original.floats if self._original else ():
            name = seen.labels[0]
            if name not in found:
                found[name] = replace(seen, id=self._names.new(seen.kind, seen.caption or seen.number), section=None)
            elif _is_better(seen.body, found[name].body):
                found[name] = replace(found[name], body=seen.body, caption=found[name].caption or seen.caption)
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
        image = self._original.crop([each.get("coords", "") for each in elements]) if self._original else None
        return Picture((Panel(image),)) if image else None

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


def _is_better(seen: Body | None, stated: Body | None) -> bool:
    """GROBID gives boxes for bitmaps only, which may be a small part of a drawn figure."""
    return _area(seen) > _PART_TO_WHOLE * _area(stated)


def _area(body: Body | None) -> float:
    graphic = body.panels[0].graphic if isinstance(body, Picture) else None
    left, top, right, bottom = graphic.crop if isinstance(graphic, Image) and graphic.crop else (0, 0, 0, 0)
    return (right - left) * (bottom - top)
