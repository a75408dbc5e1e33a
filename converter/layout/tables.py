"""Tables: the size of type, and which columns wrap at what width."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import groupby

from ..exhibits import Grid
from ..text import RunKind, Text, has_kind
from .fit import Fit, best
from .grids import Placed, owners
from .metrics import SAFE_SHARE, Words, measure
from .page import Box, Size

SIZES = (Size.NORMAL, Size.SMALL, Size.FOOTNOTE, Size.FLOOR)
CELL_PADDING = 5
ROW_STRETCH = 1.1
RULE_HEIGHT = 6
# In em. A number or a name up to this width is never broken, and no column of prose is narrower.
UNBROKEN_WIDTH = 9
UNBROKEN_HEADER_WIDTH = 4
MOST_HEADER_LINES = 2.5
# What it costs, in merit, to wrap at all (a little more than one size of type), and to double the height by it.
WRAP_PENALTY = 0.1
GROWTH_PENALTY = 0.3


@dataclass(frozen=True, slots=True)
class CellFit:
    """`width` is that of a cell that wraps. A `covered` cell only keeps the place under a merged one."""

    text: Text
    column: int
    columns: int
    rows: int
    covered: bool
    width: float | None


@dataclass(frozen=True, slots=True)
class RowFit:
    cells: tuple[CellFit, ...]
    header: bool
    rule_above: bool


@dataclass(frozen=True, slots=True)
class TableFit(Fit):
    """`widths` holds a width for each column that wraps."""

    rows: tuple[RowFit, ...]
    alignments: str
    widths: tuple[float | None, ...]
    size: Size
    bounded: bool


class _Claim(IntEnum):
    """Which cells are set on one line. A header or a cell over several rows loses least by wrapping."""

    NONE = 0
    BODY = 1
    ALL = 2


@dataclass(frozen=True, slots=True)
class _Entry:
    """A measured cell: in em, on one line and at its narrowest."""

    text: Text
    column: int
    columns: int
    rows: int
    covered: bool
    words: Words
    width: float
    least: float
    claim: _Claim


@dataclass(frozen=True, slots=True, eq=False)
class _Table:
    rows: tuple[tuple[_Entry, ...], ...]
    rules: frozenset[int]
    header_rows: int
    alignments: str
    has_maths: bool


@dataclass(frozen=True, slots=True)
class _Setting(Fit):
    size: Size
    widths: list[float]


def fit_table(grid: Grid, box: Box) -> TableFit:
    table = _measured(grid)
    chosen = best(_setting(table, size, box) for size in SIZES)
    size, widths = chosen.size, chosen.widths
    wrapping = {
        entry.column
        for row in table.rows
        for entry in row
        if entry.columns == 1 and _wraps(entry, _room(entry, widths), size)
    }
    rows = tuple(
        RowFit(
            tuple(_cell(entry, widths, wrapping, size) for entry in row),
            number < table.header_rows,
            number in table.rules,
        )
        for number, row in enumerate(table.rows)
    )
    column_widths = tuple(width if column in wrapping else None for column, width in enumerate(widths))
    bounded = table.has_maths and sum(widths) + 2 * CELL_PADDING * len(widths) > SAFE_SHARE * box.width
    return TableFit(chosen.fits and bool(widths), chosen.merit, rows, table.alignments, column_widths, size, bounded)


def _cell(entry: _Entry, widths: Sequence[float], wrapping: set[int], size: Size) -> CellFit:
    room = _room(entry, widths)
    wraps = entry.column in wrapping if entry.columns == 1 else _wraps(entry, room, size)
    return CellFit(entry.text, entry.column, entry.columns, entry.rows, entry.covered, room if wraps else None)


@lru_cache(maxsize=64)
def _measured(grid: Grid) -> _Table:
    table = owners(grid)
    header_rows = grid.header_rows if grid.header_rows < len(table) else 0
    rows = [tuple(_entries(table, number, number < header_rows)) for number in range(len(table))]
    width = len(table[0]) if table else 0
    alignments = grid.alignments.ljust(width, "l")[:width]
    has_maths = any(has_kind(entry.text, RunKind.MATHS) for row in rows for entry in row)
    return _Table(tuple(rows), _rules(grid, rows, header_rows), header_rows, alignments, has_maths)


def _entries(table: list[list[Placed]], row: int, in_header: bool) -> Iterator[_Entry]:
    column = 0
    for owner, group in groupby(table[row]):
        columns = len(list(group))
        rows = sum(below[column] is owner for below in table[row : row + owner.cell.rows])
        covered = owner.row < row
        text = () if covered else owner.cell.text
        words = measure(text, in_header)
        claim = _Claim.ALL if in_header or rows > 1 else _Claim.BODY
        yield _Entry(text, column, columns, rows, covered, words, words.width, _least(words, rows, in_header), claim)
        column += columns


def _least(words: Words, rows: int, in_header: bool) -> float:
    """A cell that spans rows is kept on no more lines than it has rows."""
    most_lines = rows - 0.5 if rows > 1 else MOST_HEADER_LINES if in_header else math.inf
    unbroken = UNBROKEN_HEADER_WIDTH if in_header else UNBROKEN_WIDTH
    return max(words.widest, words.width / most_lines, min(words.width, unbroken))


def _rules(grid: Grid, rows: Sequence[Sequence[_Entry]], header_rows: int) -> frozenset[int]:
    """The rows with a rule above: the first of the body, and the first of each group. A full lattice is dropped."""
    body = range(header_rows + 1, len(rows))
    groups = [row for row in body if grid.rows[row].rule_above and not any(entry.covered for entry in rows[row])]
    if len(groups) > max(len(body) / 2, 2):
        groups = []
    return frozenset([*groups, header_rows]) - {0}


def _setting(table: _Table, size: Size, box: Box) -> _Setting:
    room = box.width - 2 * CELL_PADDING * len(table.alignments)
    widths, wraps = _shared_out(table, size, room)
    if sum(widths) > room + 1e-6 or len(table.rows) * size.leading * ROW_STRETCH > box.height:
        return _Setting(False, 0, size, widths)
    heights = _row_heights(table, size, widths)
    spanned_rules = sum(any(entry.columns > 1 for entry in row) for row in table.rows[: max(table.header_rows - 1, 0)])
    rules = RULE_HEIGHT * (len(table.rules) + spanned_rules + 1.5)
    height = sum(heights) + len(heights) * (ROW_STRETCH - 1) * size.leading + rules
    growth = sum(heights) / max(len(heights) * size.leading, 1) - 1
    merit = size.points / SIZES[0].points - WRAP_PENALTY * wraps - GROWTH_PENALTY * min(growth, 1)
    return _Setting(height <= box.height and _merged_cells_fit(table, size, widths), merit, size, widths)


def _shared_out(table: _Table, size: Size, room: float) -> tuple[list[float], bool]:
    """The columns' widths, and whether any wraps. Each claim is met in full before the next gets a share."""
    least, *claims = (_column_widths(table, size, claim) for claim in _Claim)
    widths = list(least)
    for claim in claims:
        wanted = [max(high - low, 0) for low, high in zip(widths, claim, strict=True)]
        share = min(max(room - sum(widths), 0) / sum(wanted), 1) if any(wanted) else 1
        widths = [low + share * more for low, more in zip(widths, wanted, strict=True)]
        if share < 1:
            return widths, True
    return widths, False


@lru_cache(maxsize=64)
def _column_widths(table: _Table, size: Size, claim: _Claim) -> Sequence[float]:
    """As in TeX, what a merged cell needs beyond its columns goes to the last of them."""
    widths = [0.0] * len(table.alignments)
    for entry in sorted((entry for row in table.rows for entry in row), key=lambda entry: entry.columns):
        shortfall = (entry.width if entry.claim <= claim else entry.least) * size.points - _room(entry, widths)
        widths[entry.column + entry.columns - 1] += max(shortfall, 0)
    return widths


def _room(entry: _Entry, widths: Sequence[float]) -> float:
    if entry.columns == 1:
        return widths[entry.column]
    return sum(widths[entry.column : entry.column + entry.columns]) + 2 * CELL_PADDING * (entry.columns - 1)


def _wraps(entry: _Entry, room: float, size: Size) -> bool:
    return entry.width * size.points > room + 1e-6


def _height(entry: _Entry, size: Size, widths: Sequence[float]) -> float:
    room = _room(entry, widths)
    if _wraps(entry, room, size):
        return entry.words.height(size, room)
    return size.leading + entry.words.extra_height * size.points


def _row_heights(table: _Table, size: Size, widths: Sequence[float]) -> list[float]:
    return [
        max((_height(entry, size, widths) for entry in row if entry.rows == 1), default=size.leading)
        for row in table.rows
    ]


def _merged_cells_fit(table: _Table, size: Size, widths: Sequence[float]) -> bool:
    """LaTeX does not make rows taller for a cell that spans them."""
    merged = (entry for row in table.rows for entry in row if entry.rows > 1)
    return all(_height(entry, size, widths) <= entry.rows * size.leading * ROW_STRETCH for entry in merged)
