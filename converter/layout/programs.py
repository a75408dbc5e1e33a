"""Pseudocode and listings."""

import textwrap
from dataclasses import dataclass

from ..exhibits import Code, Pseudocode, Step
from .fit import Fit, best
from .metrics import CODE_WIDTH, text_height
from .page import GUTTER_SHARE, PADDING, Box, Size

SIZES = (Size.SMALL, Size.FOOTNOTE, Size.FLOOR)
# In em: one level of nesting, and how far a broken line hangs.
INDENT = 1.2
HANG = 1.8
DEEPEST_INDENT = 8
# One column a size smaller reads better than two.
TWO_COLUMN_PENALTY = 0.25
TAB_WIDTH = 4
LEAST_COLUMNS = 20


@dataclass(frozen=True, slots=True)
class StepsFit(Fit):
    columns: tuple[tuple[Step, ...], ...]
    size: Size


@dataclass(frozen=True, slots=True)
class CodeFit(Fit):
    code: Code
    size: Size


def fit_pseudocode(pseudocode: Pseudocode, box: Box) -> StepsFit:
    steps = tuple(Step(step.text, min(step.indent, DEEPEST_INDENT)) for step in pseudocode.steps)
    inner = box.less(2 * PADDING, 2 * PADDING)
    half = (len(steps) + 1) // 2
    halves = (steps[:half], steps[half:])
    return best(_steps_at(columns, size, inner) for columns in (halves, (steps,)) for size in SIZES)


def _steps_at(columns: tuple[tuple[Step, ...], ...], size: Size, box: Box) -> StepsFit:
    width = box.width * (1 - GUTTER_SHARE * (len(columns) - 1)) / len(columns)
    height = max(sum(_step_height(step, size, width) for step in column) for column in columns)
    merit = size.points / SIZES[0].points - TWO_COLUMN_PENALTY * (len(columns) - 1)
    return StepsFit(height <= box.height, merit, columns, size)


def _step_height(step: Step, size: Size, width: float) -> float:
    width -= step.indent * INDENT * size.points
    height = text_height(step.text, size, width)
    if height >= 2 * size.leading:
        height = text_height(step.text, size, width - HANG * size.points)
    return max(height, size.leading)


def code_lines(code: Code) -> tuple[str, ...]:
    source = textwrap.dedent(code.source.expandtabs(TAB_WIDTH)).strip("\n")
    return tuple(line.rstrip() for line in source.splitlines())


def fit_code(code: Code, box: Box) -> CodeFit:
    inner = box.less(2 * PADDING, 2 * PADDING)
    return best(_code_at(code, size, inner) for size in SIZES)


def _code_at(code: Code, size: Size, box: Box) -> CodeFit:
    """Lines are broken here, since verbatim text breaks none, but smaller type is always preferred to that."""
    columns = max(int(box.width / (CODE_WIDTH * size.points)), LEAST_COLUMNS)
    lines = code_lines(code)
    printed = [part for line in lines for part in _broken(line, columns)]
    merit = size.points / SIZES[0].points if len(printed) == len(lines) else len(lines) / len(printed) / 2
    fits = len(printed) * size.leading <= box.height and columns > LEAST_COLUMNS
    return CodeFit(fits, merit, Code("\n".join(printed), code.language), size)


def _broken(line: str, columns: int) -> list[str]:
    if len(line) <= columns:
        return [line]
    indent = min(len(line) - len(line.lstrip()) + TAB_WIDTH, columns // 2)
    return textwrap.wrap(line, columns, subsequent_indent=" " * indent, break_on_hyphens=False)
