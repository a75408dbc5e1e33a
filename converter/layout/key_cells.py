"""Which rows and columns of a table an excerpt must not lose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ..exhibits import Grid
from ..text import Style, Text, plain
from .grids import Placed, owners

_OURS = re.compile(r"\b(ours?|proposed|this (work|paper|study))\b", re.IGNORECASE)
_SUMMARY = re.compile(r"\b(avg|average|mean|overall|total|all)\b", re.IGNORECASE)
_BOLD_MATHS = re.compile(r"\\(mathbf|boldsymbol|bm|textbf)\b")
_WORD = re.compile(r"(?<![\\\w])[^\W\d]{2}")
# Key rows leave this share of an excerpt to the rows that they are compared with.
RIVALS_SHARE = 1 / 3
MOST_LABEL_COLUMNS = 2


class KeyCells:
    """A table's rows and columns in the order in which an excerpt takes them."""

    def __init__(self, grid: Grid) -> None:
        self._table = owners(grid)
        self._header = range(grid.header_rows)
        self._body = range(grid.header_rows, len(self._table))
        self.width = len(self._table[0]) if self._table else 0
        self.data_rows = [row for row in self._body if not self._is_heading(row)]
        weights = {row: self._weight(row) for row in self.data_rows}
        self._key_rows = sorted((row for row in self.data_rows if weights[row]), key=lambda row: -weights[row])

    def rows(self, count: int) -> list[int]:
        """The header and `count` rows of data, with the rows that say what group they belong to."""
        keys = self._key_rows[: count - int(count * RIVALS_SHARE)]
        # The strongest rival usually stands just above the authors' own row.
        rivals = [row - 1 for row in keys if row - 1 in self.data_rows]
        chosen = list(dict.fromkeys([*keys, *rivals, *self._key_rows, *self.data_rows]))[:count]
        return sorted({*self._header, *chosen, *(label for row in chosen for label in self._labels(row))})

    def column_choices(self) -> Iterator[list[int]]:
        """Ever fewer columns: first without whole groups under one heading, then without single columns."""
        labels = self._label_columns()
        data = range(labels, self.width)
        groups = [list(group) for _, group in groupby(data, lambda column: self._table[0][column])]
        groups.sort(key=lambda group: -max(map(self._column_weight, group)))
        for count in range(len(groups), 1, -1):
            yield sorted([*range(labels), *(column for group in groups[:count] for column in group)])
        last = sorted(groups[0], key=lambda column: -self._column_weight(column)) if groups else []
        for count in range(len(last), 0, -1):
            yield sorted([*range(labels), *last[:count]])

    def _is_heading(self, row: int) -> bool:
        filled = [each for each in dict.fromkeys(self._table[row]) if each.cell.text]
        return self.width > 2 and len(filled) == 1 and (filled[0].column == 0 or filled[0].cell.columns > 1)

    def _labels(self, row: int) -> Iterator[int]:
        """The heading above a row, and the row that holds its first cell where the author left that blank."""
        above = range(row - 1, self._body.start - 1, -1)
        yield from [each for each in above if self._is_heading(each)][:1]
        if not self._table[row][0].cell.text:
            yield from [each for each in above if self._table[each][0].cell.text][:1]

    def _weight(self, row: int) -> float:
        cells = self._table[row]
        names = _words(cells[: MOST_LABEL_COLUMNS + 1])
        bold = sum(_is_bold(each.cell.text) for each in cells if each.cell.rows == 1) / self.width
        return 2 * bool(_OURS.search(names)) + bold + 0.5 * bool(_SUMMARY.match(names))

    def _column_weight(self, column: int) -> int:
        heading = _words(self._table[row][column] for row in self._header)
        return 2 * bool(_OURS.search(heading)) + bool(_SUMMARY.search(heading))

    def _label_columns(self) -> int:
        """The first column, and the second too if it names the rows rather than measures them."""
        if self.width <= MOST_LABEL_COLUMNS + 1:
            return min(self.width, 1)
        second = [self._table[row][1] for row in self.data_rows]
        return MOST_LABEL_COLUMNS if _mostly_words(second) else 1


def _words(cells: Iterable[Placed]) -> str:
    return " ".join(plain(each.cell.text) for each in cells).strip()


def _mostly_words(cells: Sequence[Placed]) -> bool:
    return 2 * sum(bool(_WORD.search(plain(each.cell.text))) for each in cells) > len(cells)


def _is_bold(text: Text) -> bool:
    return any(Style.BOLD in run.style or _BOLD_MATHS.search(run.text) for run in text)
