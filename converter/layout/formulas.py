"""Display equations, alone and inside theorems."""

from dataclasses import dataclass

from ..deck import Display
from ..exhibits import Formula, Statement
from ..text import Text, prose
from .fit import Fit, best
from .metrics import SAFE_SHARE, maths_extent, text_height
from .page import PADDING, Box, Size

EQUATION_SIZES = (Size.TITLE, Size.LARGE, Size.NORMAL, Size.SMALL, Size.FOOTNOTE, Size.FLOOR)
STATEMENT_SIZES = (Size.NORMAL, Size.SMALL, Size.FOOTNOTE)
# The space above and below a display together, in em.
DISPLAY_SKIPS = 2.2
HEIGHT_MARGIN = 1.1
HEADING_GAP = 4


@dataclass(frozen=True, slots=True)
class FormulaFit(Fit):
    formula: Formula
    size: Size
    height: float
    bounded: bool


@dataclass(frozen=True, slots=True)
class StatementFit(Fit):
    heading: Text
    parts: tuple[Text | FormulaFit, ...]
    size: Size


def fit_formula(formula: Formula, box: Box) -> FormulaFit:
    """The largest size at which it needs no scaling."""
    choices = [_formula_at(formula, size, box) for size in EQUATION_SIZES]
    ems_wide, _ = maths_extent(formula.source, display=True)
    return next((each for each in choices if each.fits and ems_wide * each.size.points <= box.width), choices[-1])


def _formula_at(formula: Formula, size: Size, box: Box) -> FormulaFit:
    ems_wide, ems_high = maths_extent(formula.source, display=True)
    width = max(ems_wide, 1) * size.points
    points = size.points * min(box.width / width, 1)
    # A browser narrows a formula that is too wide, but keeps its height.
    height = (ems_high * HEIGHT_MARGIN + DISPLAY_SKIPS) * size.points
    fits = points >= Size.FLOOR.points and height <= box.height
    return FormulaFit(fits, min(points / Size.LARGE.points, 1), formula, size, height, width > SAFE_SHARE * box.width)


def fit_statement(statement: Statement, display: Display, box: Box) -> StatementFit:
    heading = prose(f"{statement.name} {display.exhibit.number}".strip())
    if display.caption:
        heading += (*prose(" ("), *display.caption, *prose(")"))
    inner = box.less(2 * PADDING, 2 * PADDING + HEADING_GAP)
    return best(_statement_at(statement, heading, size, inner) for size in STATEMENT_SIZES)


def _statement_at(statement: Statement, heading: Text, size: Size, box: Box) -> StatementFit:
    parts = tuple(_formula_at(part, size, box) if isinstance(part, Formula) else part for part in statement.parts)
    height = text_height(heading, size, box.width, bold=True)
    for part in parts:
        height += part.height if isinstance(part, FormulaFit) else text_height(part, size, box.width) + HEADING_GAP
    fits = height <= box.height and all(part.fits for part in parts if isinstance(part, FormulaFit))
    return StatementFit(fits, size.points / Size.NORMAL.points, heading, parts, size)
