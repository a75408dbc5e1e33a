"""How the body of the paper is set, and which lines are set that way."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from .fonts import Font
from .lines import Line
from .pages import Page

_SIZE_TOLERANCE = 0.045
_SAMPLE_PAGES = 8  # later pages may be mostly references and appendices, in smaller type
_CELL_GAP = 1.6  # em


@dataclass(frozen=True, slots=True)
class Typography:
    """`leading` is the distance between baselines, in em."""

    font: Font
    size: float
    leading: float

    def has_size(self, line: Line) -> bool:
        return same_size(line.size, self.size)

    def follows(self, above: Line, below: Line, allowance: float = 1.2) -> bool:
        """Is one the line right under the other, with no extra space?"""
        step = below.baseline - above.baseline
        is_under = above.page == below.page and above.box.shared_width(below.box) > 0
        return is_under and 0 < step <= allowance * self.leading * max(above.size, below.size)


def same_size(first: float, second: float) -> bool:
    return abs(first - second) <= _SIZE_TOLERANCE * second


def measure(pages: Sequence[Page]) -> Typography:
    lines = [line for page in [page for page in pages if page.lines][:_SAMPLE_PAGES] for line in page.lines]
    weights: Counter[tuple[Font, float]] = Counter()
    for line in lines:
        is_reference = re.search(r"\b(?:19|20)\d\d\b|[A-Z]\.,", line.text)
        weights[line.font, line.size] += line.word_count if line.word_count > 3 and not is_reference else 0
    font, size = weights.most_common(1)[0][0]
    steps = [
        (below.baseline - above.baseline) / size
        for above, below in pairwise(lines)
        if above.size == below.size == size and 0.9 < (below.baseline - above.baseline) / size < 2.8
    ]
    return Typography(font, size, median(steps or [1.2]))


def has_cells(line: Line) -> bool:
    """Justified text stretches all its spaces alike; a table row has a few wide ones. A label may have one."""
    gaps = line.gaps
    wide = [index for index, gap in enumerate(gaps) if gap > _CELL_GAP]
    is_stretched = line.slack < 1 and line.word_count > 2 and len(gaps) > 1 and max(gaps) < min(2.5, 2 * min(gaps))
    return bool(wide) and not is_stretched


def running_text(page: Page, typography: Typography) -> set[Line]:
    """The lines that are surely part of a paragraph of the body, and so no part of a figure or a table."""
    sized = [line for line in page.lines if typography.has_size(line) and not has_cells(line)]
    uprights = page.uprights
    free = [line for line in sized if not any(line.box.grown(-1).holds_centre_of(rule) for rule in uprights)]
    found = {line for line in free if line.word_count >= 4 and line.slack < 1.5 and -1 < line.indent < 3.5}
    for above, below in pairwise(free):
        is_wordy = above.word_count >= 4 and above.box.width > 0.35 * above.column.width
        keeps_margin = abs(above.indent) < 2.6 or (abs(above.slack) < 0.3 and abs(below.slack) < 0.3)
        is_aligned = abs(above.box.left - below.box.left) < 2.6 * above.size
        if (above in found or (is_wordy and keeps_margin)) and is_aligned and typography.follows(above, below):
            found.update((above, below) if below.word_count or above in found else ())
    found.update(line for line in free if abs(line.indent) < 0.2 and line.word_count > 2 and line.text[-1] in ".:")
    return found


def remove_picture_text(pages: Sequence[Page], typography: Typography) -> None:
    """Some producers put parts of the paper itself into groups, so text in the paper's own settings stays."""
    lines = [line for page in pages for line in page.lines]
    own = {(line.font, line.size) for line in lines if not line.spans[0].is_included}
    own.add((typography.font, typography.size))
    if sum(line.word_count for line in lines if line.spans[0].is_included) < sum(line.word_count for line in lines) / 2:
        for page in pages:
            page.lines = [line for line in page.lines if (line.font, line.size) in own]
