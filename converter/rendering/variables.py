"""What templates are given. Users' templates rely on these names, so they may be added to but never changed.

Every string is already escaped for the format. A size is the name of a LaTeX command and of a class in Marp.
A length is LaTeX's (`0.5\\linewidth`), or a number of pixels for Marp.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Deck:
    title: str
    plain_title: str
    short_title: str
    title_size: str
    authors: list[str]
    short_authors: str
    author_size: str
    affiliations: list[str]
    occasion: str


@dataclass(frozen=True, slots=True)
class Bullet:
    text: str
    children: list[str]


@dataclass(frozen=True, slots=True)
class Slide:
    title: str
    source: str
    backup: bool
    bullets: list[Bullet]
    size: str
    text_share: int
    lead_in: str
    legend: str
    caption: str
    notes: list[str]


@dataclass(frozen=True, slots=True)
class Panel:
    """It has a `path` or a `drawing`, or neither if it cannot be shown. `slot` is the width with its caption."""

    path: str
    options: str
    drawing: str
    width: str
    height: str
    slot: str
    caption: str


@dataclass(frozen=True, slots=True)
class Figure:
    rows: list[list[Panel]]


@dataclass(frozen=True, slots=True)
class Column:
    align: str
    width: str


@dataclass(frozen=True, slots=True)
class Cell:
    """`column` counts from 1. `html` is the text for use between tags."""

    text: str
    html: str
    column: int
    columns: int
    rows: int
    covered: bool
    align: str
    width: str


@dataclass(frozen=True, slots=True)
class Row:
    cells: list[Cell]
    header: bool
    rule_above: bool


@dataclass(frozen=True, slots=True)
class Table:
    """A `simple` table has one header row, and no cell that is merged or wraps. A `wide` one may need scaling."""

    columns: list[Column]
    rows: list[Row]
    size: str
    simple: bool
    wide: bool


@dataclass(frozen=True, slots=True)
class Equation:
    """A `wide` one may have to be scaled down to the line."""

    maths: str
    size: str
    wide: bool


@dataclass(frozen=True, slots=True)
class Theorem:
    heading: str
    parts: list[str | Equation]
    size: str


@dataclass(frozen=True, slots=True)
class Step:
    text: str
    indent: int


@dataclass(frozen=True, slots=True)
class Algorithm:
    columns: list[list[Step]]
    size: str


@dataclass(frozen=True, slots=True)
class Listing:
    """`source` is the whole environment or fenced block, which must not be indented."""

    source: str
    fragile: bool
    size: str


Exhibit = Figure | Table | Equation | Theorem | Algorithm | Listing
