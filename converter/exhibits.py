"""The parts of a paper that are shown rather than said: figures, tables, equations, theorems and code."""

from dataclasses import dataclass, field
from enum import StrEnum

from .text import Position, Steer, Text


class ExhibitKind(StrEnum):
    FIGURE = "figure"
    TABLE = "table"
    EQUATION = "equation"
    THEOREM = "theorem"
    ALGORITHM = "algorithm"
    LISTING = "listing"


@dataclass(frozen=True, slots=True)
class Image:
    """A picture file that exists, or a part of one page of a PDF. `path` is relative to the main file's folder."""

    path: str
    page: int = 1
    crop: tuple[float, float, float, float] | None = None  # left, top, right, bottom: points from the top left
    trim: tuple[float, float, float, float] | None = None  # left, bottom, right, top: points cut off, as in graphicx
    angle: int = 0  # anticlockwise


@dataclass(frozen=True, slots=True)
class Drawing:
    """Raw TikZ or pgfplots, macros expanded, with the preamble lines and the data files that it needs."""

    source: str
    preamble: tuple[str, ...] = ()
    files: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Panel:
    graphic: Image | Drawing
    caption: Text = ()


@dataclass(frozen=True, slots=True)
class Picture:
    """The body of a figure, and of a table or equation that was cropped from a PDF."""

    panels: tuple[Panel, ...]


@dataclass(frozen=True, slots=True)
class Cell:
    text: Text
    columns: int = 1
    rows: int = 1


@dataclass(frozen=True, slots=True)
class Row:
    """As in LaTeX, a place covered from above holds an empty cell, so the cells' `columns` add up to the width."""

    cells: tuple[Cell, ...]
    rule_above: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    rows: tuple[Row, ...]
    alignments: str  # l, c or r for each column
    header_rows: int = 1


@dataclass(frozen=True, slots=True)
class Formula:
    """Checked LaTeX that is valid between `\\[` and `\\]`: several lines stand in `aligned` or `gathered`."""

    source: str


@dataclass(frozen=True, slots=True)
class Statement:
    """A theorem or its like. `name` is the printed word: Theorem, Lemma, Definition."""

    name: str
    parts: tuple[Text | Formula, ...]


@dataclass(frozen=True, slots=True)
class Step:
    text: Text
    indent: int = 0


@dataclass(frozen=True, slots=True)
class Pseudocode:
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Code:
    source: str
    language: str = ""


Body = Picture | Grid | Formula | Statement | Pseudocode | Code


@dataclass(frozen=True, slots=True)
class Exhibit:
    """`id` is unique in the paper, and comes from the label, caption or content, never from the position.

    `body` is None where it could not be read. `section` indexes `Paper.sections`.
    """

    id: str
    kind: ExhibitKind
    body: Body | None
    caption: Text = ()
    labels: tuple[str, ...] = ()
    number: str = ""
    section: int | None = None
    steer: Steer | None = None
    position: Position | None = field(default=None, compare=False)

    @property
    def files(self) -> tuple[str, ...]:
        panels = self.body.panels if isinstance(self.body, Picture) else ()
        return tuple(panel.graphic.path for panel in panels if isinstance(panel.graphic, Image))
