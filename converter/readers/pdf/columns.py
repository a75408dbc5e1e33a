"""Finding the columns, and putting the lines of each page in reading order."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from .geometry import Box
from .lines import Line, mark_scripts
from .pages import Page

_PROSE_WORDS = 4
_LEAST_COLUMN_LINES = 12
_LEAST_COLUMN_SHARE = 0.12  # of all lines of prose: a long appendix in one column may hold the rest
_OVERHANG = 6.0  # points by which a line may pass the middle of a gutter
_GUTTER_COVER = (0.15, 0.3, 0.5)  # rows of wide tables run through the gutter
_WIDEST_SPACE = 1.6  # em
_WIDEST_PAGE = 5000
_MOST_SPANS = 300
_LONGEST_BAR = 120.0


def arrange(pages: Sequence[Page], body_size: float) -> None:
    """Facing pages may have different margins, so each side is measured apart if it has enough text."""
    prose = [line for page in pages for line in page.lines if line.word_count >= _PROSE_WORDS]
    prose = [line for line in prose if abs(line.size - body_size) < 0.15 * body_size] or prose
    for side in (0, 1):
        own = [line for line in prose if line.page % 2 == side]
        boxes = [line.box for line in (own if len(own) > 3 * _LEAST_COLUMN_LINES else prose)]
        whole = _margins(boxes) if boxes else pages[0].area
        columns = _columns(boxes, whole)
        for page in pages[1 - side :: 2]:
            page.lines = _ordered(page, columns, whole)
            bars = [rule for rule in page.rules if rule.width < _LONGEST_BAR]
            for line in page.lines:
                mark_scripts(line, bars)


def _margins(boxes: Sequence[Box]) -> Box:
    """The outermost edges that many lines keep."""
    lefts, rights = Counter(round(box.left) for box in boxes), Counter(round(box.right) for box in boxes)
    often = 0.25 * max(lefts.values())
    left = min(edge for edge, count in lefts.items() if count >= often)
    justified = [edge for edge, count in rights.items() if count + rights[edge - 1] >= max(3, 0.1 * len(boxes))]
    ragged = sorted(box.right for box in boxes)[int(0.95 * len(boxes))]
    return Box(left, 0, max(justified) if justified and max(justified) > ragged - 30 else ragged, 0)


def _columns(boxes: Sequence[Box], whole: Box) -> list[Box]:
    """Columns are equally wide stretches that many narrow lines cover, with few in between."""
    narrow = [box for box in boxes if 0.25 * whole.width < box.width < 0.52 * whole.width]
    if len(narrow) < max(2 * _LEAST_COLUMN_LINES, _LEAST_COLUMN_SHARE * len(boxes)):
        return [whole]
    cover = Counter(x for box in narrow for x in range(max(0, round(box.left)), min(round(box.right), _WIDEST_PAGE)))
    for share in _GUTTER_COVER if cover else ():
        least = max(_LEAST_COLUMN_LINES / 2, share * max(cover.values()))
        covered = [cover[x] >= least for x in range(max(cover) + 1)]
        stretches = [list(run) for is_covered, run in groupby(range(len(covered)), covered.__getitem__) if is_covered]
        members = [[box for box in narrow if run[0] <= box.centre <= run[-1]] for run in stretches if len(run) > 80]
        columns = [_margins(own) for own in members if own]
        if len(columns) > 1 and min(each.width for each in columns) > 0.8 * max(each.width for each in columns):
            return columns
    return [whole]


def _ordered(page: Page, columns: list[Box], whole: Box) -> list[Line]:
    """Lines and rules that cross a gutter cut the page into bands, and each band is read column by column."""
    whole = Box(min(whole.left, columns[0].left), 0, max(whole.right, columns[-1].right), 0)
    cuts = sorted(rule.middle for rule in page.rules if all(rule.shared_width(each) > 40 for each in columns))

    def band_of(line: Line) -> tuple[bool, int]:
        return line.column is whole, bisect(cuts, line.baseline)

    lines = list(_joined(page.lines, lambda first, second: _is_plain_space(first, second, columns)))
    for line in lines:
        line.column = (len(columns) > 1 and _column_of(line.box, columns)) or whole
    for band in [list(band) for _, band in groupby(sorted(lines, key=_height), band_of)]:
        if not _is_in_columns(band, whole):
            for line in band:
                line.column = whole
    rows = sorted(_joined(lines, lambda first, second: first.column is second.column), key=_height)
    return [line for _, band in groupby(rows, band_of) for line in sorted(band, key=lambda line: line.column.left)]


def _height(line: Line) -> tuple[int, float]:
    return round(line.baseline), line.box.left


def _column_of(box: Box, columns: list[Box]) -> Box | None:
    column = min(columns, key=lambda column: abs(column.centre - box.centre))
    others = (other for other in columns if other is not column)
    is_overfull = abs(box.left - column.left) < 25 and box.width < 1.12 * column.width
    crosses = any(other.shared_width(box) > -_OVERHANG / 2 and column.shared_width(box) > 0 for other in others)
    in_gutter = column.shared_width(box) <= 0 and columns[0].left < box.centre < columns[-1].right
    return None if (crosses and not is_overfull) or in_gutter else column


def _is_in_columns(band: list[Line], whole: Box) -> bool:
    """A short last line or a formula between lines of full width is not."""
    filled = sum(line.word_count >= _PROSE_WORDS and line.box.width > 0.75 * line.column.width for line in band)
    return band[0].column is not whole and (filled > 2 or band[-1].baseline - band[0].baseline > 150)


def _is_plain_space(first: Line, second: Line, columns: list[Box]) -> bool:
    """The space after a label or between stretched words, unless a column starts behind it."""
    is_gutter = any(first.box.right < column.left < second.box.left + 2 for column in columns[1:])
    return second.box.left - first.box.right < _WIDEST_SPACE * first.size and not is_gutter


def _joined(fragments: list[Line], may_join: Callable[[Line, Line], bool]) -> Iterator[Line]:
    """Join fragments that were drawn one after the other on one level."""
    current: Line | None = None
    for line in fragments:
        if current and _is_beside(current, line) and may_join(current, line):
            current = Line(current.spans + line.spans, line.column)
        else:
            if current:
                yield current
            current = line
    if current:
        yield current


def _is_beside(first: Line, second: Line) -> bool:
    """The parts of a stacked formula leave the baseline and step back, but overlap the line that they belong to."""
    size, step = max(first.size, second.size), second.box.left - first.box.right
    if len(first.spans) > _MOST_SPANS or first.box.right < first.column.left - 3 * first.size:
        return False
    if abs(first.baseline - second.baseline) < 0.4 * size and step > -size:
        return True
    is_stacked = first.spans[-1].size < 0.87 * size or second.spans[0].size < 0.87 * size
    overlaps = first.box.shared_height(second.box) > 0.2 * min(first.box.height, second.box.height)
    is_maths = bool(first.maths_share or second.maths_share)
    return is_stacked and overlaps and is_maths and -10 * size < step < size and second.box.left > first.box.left - size
