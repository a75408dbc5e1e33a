"""Tabular environments as grids of cells."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from ...exhibits import Cell, Grid, Row
from ...text import plain, prose
from .. import limits
from .commands import Role
from .context import Context
from .environments import Setting
from .inline import typeset
from .nodes import Command, Environment, Group, Maths, Node, has_role, is_blank, is_tab, options, string
from .table_columns import Column, count, read_columns
from .tokens import SPECIAL, Token

_WITHIN_CELL = ("newline", "linebreak")
_MOST_HEADER_ROWS = 3
_NUMERIC = re.compile(r"[\s$\\(<>~−+-]*\d*\.\d")


@dataclass(slots=True)
class _Line:
    cells: list[list[Node]] = field(default_factory=lambda: [[]])
    full_rule: bool = False
    partial_rule: bool = False


def read_grid(context: Context, tabular: Environment) -> Grid | None:
    columns = read_columns(string(tabular.argument(0)), in_maths=tabular.name == "array")
    lines, rows = [], []
    ruled = False
    for line in _printed_lines(_body(tabular.body), len(columns)):
        cells = _cells(context, line, columns)
        ruled = ruled or line.full_rule
        if any(cell.text for cell in cells):
            lines.append(replace(line, full_rule=ruled))
            rows.append(cells)
            ruled = False
    width = max((sum(cell.columns for cell in cells) for cells in rows), default=0)
    if not 0 < width <= limits.TABLE_COLUMNS:
        return None
    _settle_row_spans(rows)
    padded = [(*cells, *[Cell(())] * (width - sum(cell.columns for cell in cells))) for cells in rows]
    return Grid(
        tuple(Row(cells, line.full_rule) for cells, line in zip(padded, lines, strict=True)),
        "".join(column.alignment for column in columns if not column.joint).ljust(width, "c")[:width],
        _header_rows(lines, rows),
    )


def _body(nodes: Iterable[Node]) -> list[Node]:
    """The rows in printed order, without the repeated heads and the feet of a long table."""
    kept: list[Node] = []
    part: list[Node] = []
    for node in nodes:
        if isinstance(node, Environment) and node.setting is Setting.OWN and any(map(is_tab, node.body)):
            part += node.body
        elif not isinstance(node, Command) or node.role is not Role.TABLE_PART:
            part.append(node)
        elif node.name == "tablehead":
            kept += [*node.last, *(Command("", role, node.position) for role in (Role.LINE_BREAK, Role.RULE))]
        else:
            is_kept = node.name in ("endfirsthead", "enddata") or (node.name == "endhead" and not kept)
            kept += [*part, Command("", Role.LINE_BREAK, node.position)] if is_kept else []
            part = []
    return kept + part


def _printed_lines(nodes: list[Node], width: int) -> list[_Line]:
    """After `\\centering`, `\\\\` breaks the line within a cell, and authors end the row with `\\tabularnewline`."""
    if any(isinstance(node, Command) and node.name == "tabularnewline" for node in nodes):
        lines = _lines(nodes, (*_WITHIN_CELL, "\\"))
        if all(len(line.cells) <= width for line in lines):
            return lines
    return _lines(nodes)


def _lines(nodes: Iterable[Node], within_cell: tuple[str, ...] = _WITHIN_CELL) -> list[_Line]:
    lines = [_Line()]
    for node in nodes:
        if is_tab(node):
            lines[-1].cells.append([])
        elif isinstance(node, Command) and node.role is Role.LINE_BREAK and node.name not in within_cell:
            lines.append(_Line())
        elif isinstance(node, Command) and node.role is Role.RULE:
            lines[-1].partial_rule |= bool(node.arguments)
            lines[-1].full_rule |= not node.arguments
        else:
            lines[-1].cells[-1].append(node)
    return lines


def cells_of(tabular: Environment) -> list[list[list[Node]]]:
    return [line.cells for line in _lines(tabular.body)]


def _cells(context: Context, line: _Line, columns: list[Column]) -> list[Cell]:
    """Columns that hold the parts of one value, such as a mean and its error, become one."""
    cells: list[Cell] = []
    start = 0
    # Unlike \multicolumn, tabularray's \SetCell leaves the cells that it covers in the source.
    keeps_covered = any(has_role(node, Role.CELL_SETTING) for nodes in line.cells for node in nodes)
    for index, nodes in enumerate(line.cells):
        if index < start and keeps_covered:
            continue
        column = columns[start] if start < len(columns) else Column()
        cell = _cell(context, nodes, column)
        joined = sum(bool(each.joint) for each in columns[start : start + cell.columns])
        start += cell.columns
        cell = replace(cell, columns=cell.columns - joined)
        if column.joint:
            left = cells.pop()
            joint = prose(column.joint) if left.text and cell.text else ()
            cell = replace(left, text=(*left.text, *joint, *cell.text), columns=left.columns + cell.columns)
        cells.append(cell)
    return cells


def _cell(context: Context, nodes: list[Node], column: Column) -> Cell:
    spans = {direction: size for span in _outer_spans(nodes) for direction, size in _extent(span).items()}
    visible = [node for node in nodes if not is_blank(node)]
    # A column type of the paper's own may be in maths too; a bare ^ or _ gives it away.
    has_script = any(isinstance(node, Token) and node.kind is SPECIAL and node.text in "^_" for node in visible)
    if visible and not spans and (has_script or column.in_maths):
        nodes = [Maths(nodes, visible[0].position)]
    return Cell(typeset(context, nodes), max(spans.get("c", 1), 1), spans.get("r", 1) or 1)


def _extent(span: Command) -> dict[str, int]:
    """The number of columns under "c", and of rows under "r"."""
    if span.role is Role.CELL_SETTING:
        return {key: count(string(value)) for key, value in options(span.argument(0)).items()}
    return {"c" if span.name == "multicolumn" else "r": count(string(span.argument(0)))}


def _outer_spans(nodes: Iterable[Node]) -> Iterator[Command]:
    """Those of this cell, and not of a table inside it."""
    for node in nodes:
        if isinstance(node, Group):
            yield from _outer_spans(node.body)
        elif isinstance(node, Command):
            yield from [node] if node.role in (Role.SPAN, Role.CELL_SETTING) else []
            yield from _outer_spans(node.last)


def _places(cells: list[Cell]) -> dict[int, int]:
    """The index of the cell that starts in each column."""
    starts, column = {}, 0
    for index, cell in enumerate(cells):
        starts[column] = index
        column += cell.columns
    return starts


def _settle_row_spans(rows: list[list[Cell]]) -> None:
    """Make every span start at its top, and cover only empty cells: authors also use `\\multirow` as a nudge."""
    places = [_places(cells) for cells in rows]
    covered: set[tuple[int, int]] = set()
    for number, cells in enumerate(rows):
        for column, index in places[number].items():
            cell = cells[index]
            if cell.rows == 1:
                continue
            step = 1 if cell.rows > 0 else -1
            reach = number
            while abs(reach - number) + 1 < abs(cell.rows) and 0 <= reach + step < len(rows):
                other = places[reach + step].get(column)
                if other is None or rows[reach + step][other].text or (reach + step, column) in covered:
                    break
                reach += step
            top, bottom = sorted((number, reach))
            covered |= {(row, column) for row in range(top, bottom + 1)}
            if rows[top][places[top][column]].columns != cell.columns:
                top = number
            cells[index] = Cell((), cell.columns)
            rows[top][places[top][column]] = replace(cell, rows=bottom - top + 1)


def _header_rows(lines: list[_Line], rows: list[list[Cell]]) -> int:
    """The rows above the first rule, or as many as the spans of the first row call for."""
    ruled = next((index for index, line in enumerate(lines) if index and line.full_rule), len(lines))
    spanned = max(max(cell.rows for cell in rows[0]), 1 + (len(rows) > 2 and lines[1].partial_rule))
    is_data = [any(_NUMERIC.match(plain(cell.text)) for cell in cells) for cells in rows[: _MOST_HEADER_ROWS + 1]]
    if ruled < len(lines) and ruled <= _MOST_HEADER_ROWS and not any(is_data[1:ruled]):
        spanned = max(spanned, ruled)
    return min(spanned, _MOST_HEADER_ROWS, len(rows) - 1)
