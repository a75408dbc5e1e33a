"""Work on a table's cells that has nothing to do with their size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ..exhibits import Cell, Grid, Row


@dataclass(frozen=True, slots=True, eq=False)
class Placed:
    """A cell with its top left corner."""

    cell: Cell
    row: int
    column: int


def owners(grid: Grid) -> list[list[Placed]]:
    """For each place of the table, the cell that covers it.

    Short rows are filled up, and a merged cell ends where it would hide another's text.
    """
    width = max((sum(cell.columns for cell in row.cells) for row in grid.rows), default=0)
    table: list[list[Placed]] = []
    for number, row in enumerate(grid.rows):
        places: list[Placed] = []
        for cell in row.cells:
            places += [Placed(cell, number, len(places))] * cell.columns
        places += [Placed(Cell(()), number, column) for column in range(len(places), width)]
        for above in dict.fromkeys(table[-1] if table else ()):
            span = slice(above.column, above.column + above.cell.columns)
            if above.row + above.cell.rows > number and not any(each.cell.text for each in places[span]):
                places[span] = [above] * above.cell.columns
        table.append(places)
    return table


def select(grid: Grid, rows: Sequence[int], columns: Sequence[int]) -> Grid:
    """The table with only some rows and columns. A merged cell that loses a part keeps its text in the rest."""
    table = owners(grid)
    kept = [[table[row][column] for column in columns] for row in rows]
    selected = []
    for index, row in enumerate(rows):
        since = rows[index - 1] + 1 if index else row
        ruled = any(each.rule_above for each in grid.rows[since : row + 1])
        selected.append(Row(tuple(_cells(kept, index)), ruled))
    alignments = "".join(grid.alignments[column : column + 1] or "l" for column in columns)
    return Grid(tuple(selected), alignments, sum(row < grid.header_rows for row in rows))


def _cells(table: list[list[Placed]], row: int) -> Iterator[Cell]:
    column = 0
    for owner, group in groupby(table[row]):
        columns = len(list(group))
        if row and table[row - 1][column] is owner:
            yield Cell((), columns)
        else:
            rows = sum(below[column] is owner for below in table[row : row + owner.cell.rows])
            yield replace(owner.cell, columns=columns, rows=rows)
        column += columns
