"""An exhibit as the layout set it, turned into the values that its template is given."""

from dataclasses import replace

from ..layout.arrangement import BodyFit
from ..layout.figures import PanelFit, PictureFit
from ..layout.formulas import FormulaFit, StatementFit
from ..layout.programs import CodeFit, StepsFit
from ..layout.tables import CellFit, TableFit
from ..rendered import Asset
from ..text import Position, Style, Text, coalesce
from . import variables
from .assets import Assets
from .dialects import Dialect


class ExhibitWriter:
    """`line` is the width that the exhibit stands in. `assets` gathers the files that it shows."""

    def __init__(self, dialect: Dialect, placer: Assets, line: float, position: Position | None) -> None:
        self._dialect = dialect
        self._placer = placer
        self._line = line
        self._position = position
        self.assets: list[Asset] = []

    def write(self, body: BodyFit) -> tuple[str, variables.Exhibit]:
        """The name of the template, and its `exhibit`."""
        text = self._dialect.text
        match body:
            case PictureFit():
                return "figure", variables.Figure([[self._panel(panel) for panel in row] for row in body.rows])
            case TableFit():
                return "table", self._table(body)
            case FormulaFit():
                return "equation", self._equation(body)
            case StatementFit():
                parts = [self._equation(part) if isinstance(part, FormulaFit) else text(part) for part in body.parts]
                return "theorem", variables.Theorem(text(body.heading), list(filter(None, parts)), body.size.command)
            case StepsFit():
                columns = [[variables.Step(text(step.text), step.indent) for step in each] for each in body.columns]
                return "algorithm", variables.Algorithm(columns, body.size.command)
            case CodeFit():
                source, fragile = self._dialect.listing(body.code)
                return "listing", variables.Listing(source, fragile, body.size.command)

    def _equation(self, fit: FormulaFit) -> variables.Equation:
        return variables.Equation(self._dialect.formula(fit.formula.source), fit.size.command, fit.bounded)

    def _panel(self, fit: PanelFit) -> variables.Panel:
        dialect = self._dialect
        placed = self._placer.place(fit.panel.graphic, self._position)
        if placed:
            dialect.need(*placed.needs)
            self.assets += placed.assets
        return variables.Panel(
            path=placed.path if placed else "",
            options=placed.options if placed else "",
            drawing=placed.source if placed else "",
            width=dialect.width(fit.box.width, fit.slot if fit.panel.caption else self._line),
            height=dialect.height(fit.box.height),
            slot=dialect.width(fit.slot, self._line, digits=3),
            caption=dialect.text(fit.panel.caption),
        )

    def _table(self, fit: TableFit) -> variables.Table:
        columns = [
            variables.Column(align, self._width(width)) for align, width in zip(fit.alignments, fit.widths, strict=True)
        ]
        rows = [
            variables.Row(
                [self._cell(cell, row.header, fit.alignments) for cell in row.cells], row.header, row.rule_above
            )
            for row in fit.rows
        ]
        plain_cells = all(cell.columns == cell.rows == 1 and not cell.width for row in rows for cell in row.cells)
        simple = plain_cells and sum(row.header for row in rows) == 1
        return variables.Table(columns, rows, fit.size.command, simple, fit.bounded)

    def _cell(self, fit: CellFit, header: bool, alignments: str) -> variables.Cell:
        text = _without_bold(fit.text) if header else fit.text
        # A heading over some columns is centred. One across the whole table starts a group, at the left.
        centred = fit.columns > 1 and (fit.column > 0 or (header and fit.columns == len(alignments)))
        return variables.Cell(
            text=self._dialect.text(text, in_table=True),
            html=self._dialect.html(text),
            column=fit.column + 1,
            columns=fit.columns,
            rows=fit.rows,
            covered=fit.covered,
            align="c" if centred else alignments[fit.column],
            width=self._width(fit.width),
        )

    def _width(self, points: float | None) -> str:
        return "" if points is None else self._dialect.width(points, self._line, digits=3)


def _without_bold(text: Text) -> Text:
    """The templates set the whole header in bold."""
    return coalesce(replace(run, style=run.style & ~Style.BOLD) for run in text)
