"""Cutting an exhibit that is too big to read down to a part that says so."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from ..deck import Slide
from ..exhibits import Body, Code, Grid, Picture, Pseudocode
from .arrangement import fits
from .canvas import Canvas
from .grids import select
from .key_cells import KeyCells
from .programs import code_lines

# An excerpt is there to be read, so it does not fill the slide to the brim; and a scrap is no use.
MOST_ROWS = 10
FAIR_ROWS = 5
LEAST_ROWS = 3
NARROW_TABLE = 3  # columns, of which none can be spared
MOST_LINES = 32
LEAST_LINES = 5
MOST_PANELS = 8


def fitted(slide: Slide, canvas: Canvas) -> Slide | None:
    """The slide as it is if it fits, or else with the largest excerpt of its exhibit that does."""
    if fits(slide, canvas):
        return slide
    if not (display := slide.display):
        return None

    def with_excerpt(body: Body, extent: str) -> Slide:
        exhibit = replace(display.exhibit, body=body)
        return replace(slide, display=replace(display, exhibit=exhibit, excerpt=f"Excerpt: {extent}"))

    if isinstance(body := display.exhibit.body, Grid):
        excerpts = _table_excerpts(body, lambda *excerpt: fits(with_excerpt(*excerpt), canvas))
    else:
        excerpts = _beginnings(body)
    return next((each for excerpt in excerpts if fits(each := with_excerpt(*excerpt), canvas)), None)


def _beginnings(body: Body | None) -> Iterator[tuple[Body, str]]:
    match body:
        case Pseudocode(steps):
            for count in range(min(len(steps) - 1, MOST_LINES), LEAST_LINES - 1, -1):
                yield Pseudocode(steps[:count]), f"first {count} of {len(steps)} lines"
        case Code(_, language):
            lines = code_lines(body)
            for count in range(min(len(lines) - 1, MOST_LINES), LEAST_LINES - 1, -1):
                yield Code("\n".join(lines[:count]), language), f"first {count} of {len(lines)} lines"
        case Picture(panels) if len(panels) > MOST_PANELS:
            for count in range(MOST_PANELS, 1, -2):
                yield Picture(panels[:count]), f"first {count} of {len(panels)} panels"


def _table_excerpts(grid: Grid, has_room: Callable[[Grid, str], bool]) -> Iterator[tuple[Body, str]]:
    """Ever fewer rows, of as many columns as leave room for a fair number of them."""
    keys = KeyCells(grid)
    total = len(keys.data_rows)

    def excerpt(count: int, columns: list[int]) -> tuple[Grid, str]:
        rows = keys.rows(count)
        parts = ((len(set(rows) & set(keys.data_rows)), total, "rows"), (len(columns), keys.width, "columns"))
        extent = ", ".join(f"{kept} of {of} {name}" for kept, of, name in parts if kept < of)
        return select(grid, rows, columns), extent

    choices = list(keys.column_choices()) if keys.width > NARROW_TABLE else []
    # Rows go before columns, since a table of prose that loses a column loses its point.
    attempts = [(LEAST_ROWS, list(range(keys.width))), *product((FAIR_ROWS, LEAST_ROWS), choices)]
    for wanted, columns in attempts:
        least = min(wanted, total)
        if has_room(*excerpt(least, columns)):
            yield from (excerpt(count, columns) for count in range(min(total, MOST_ROWS), least - 1, -1))
