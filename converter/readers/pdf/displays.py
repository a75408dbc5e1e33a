"""Finding the formulas that are set on lines of their own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..printed.labels import NUMBER
from .geometry import Box, union
from .lines import Line, text_of
from .typography import Typography

_TAG = re.compile(rf"[(ð] ?({NUMBER})[a-z]? ?[)Þ]")  # some publishers' fonts have their brackets at these letters
_RELATION = re.compile("[=≤≥<>≈∼∈←→≡∝∑∫\ufffd\U0001d400-\U0001d7ff]")
_PROSE_WORD = re.compile(r"(?!(?:log|exp|max|min|arg|lim|sup|inf|det|sin|cos)\b)[A-Za-z][a-z]+,? (?!=)")
_LEAST_INDENT = 1.7  # em: more than a paragraph's
_LEAST_WIDTH = 2.0  # em: anything narrower is the end of a proof, or a scrap
_GRAZE = 2.5  # points by which the boxes of lines may overlap though their ink does not
_GREATEST_GAP = 1.3  # em between the parts of one display


@dataclass(frozen=True, eq=False)
class Display:
    """`box` leaves out the equation's number. It is None where a crop would show a scrap or cut through text."""

    lines: list[Line]
    box: Box | None
    numbers: list[str]

    @property
    def page(self) -> int:
        return self.lines[0].page

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


def with_displays(lines: Sequence[Line], typography: Typography) -> Iterator[Line | Display]:
    """The lines in order, with those of each display taken together."""
    group: list[Line] = []
    above: Line | None = None
    for line in lines:
        is_part = _may_be_part(line, above, typography)
        if group and not (is_part and _adjoins(group, line, typography)):
            yield from _display(group, [above, line], typography)
            group = []
        if is_part:
            group.append(line)
        else:
            above = line
            yield line
    yield from _display(group, [above], typography)


def _tag(line: Line) -> tuple[str, int] | None:
    """The number at the right margin, and the index of the span with which it starts."""
    for start in range(len(line.spans) - 1, max(-1, len(line.spans) - 4), -1):
        match = _TAG.fullmatch(text_of(line.spans[start:]))
        is_apart = not start or line.spans[start].left - line.spans[start - 1].right > 0.45 * line.size
        if match and is_apart and (line.slack < 1.5 or (not start and abs(line.indent) < 0.5)):
            return match[1], start
    return None


def _may_be_part(line: Line, above: Line | None, typography: Typography) -> bool:
    if _tag(line) and (line.word_count < 7 or line.maths_share > 0.2):
        return True
    if line.font.monospaced and line.maths_share < 0.3:
        return False
    indent = (line.box.left - line.column.left) / typography.size
    is_wordy = line.word_count > 3 and line.word_count > 0.4 * len(line.text.split()) and line.maths_share < 0.3
    hangs = above and typography.follows(above, line, 1.15) and above.slack < 1.5 and typography.has_size(line)
    if hangs and above and line.box.left < above.box.left + 2.6 * typography.size:
        return False
    if abs(indent) < 0.3 and not line.spans[0].font.is_maths and _PROSE_WORD.match(line.text):
        return False
    if re.match(r"(?:[•◦–]|\(?\w{1,3}[.)]) ", line.text) and indent < 4:
        return False
    return not is_wordy and (indent > _LEAST_INDENT or (line.word_count < 3 and line.maths_share > 0.3))


def _adjoins(group: list[Line], line: Line, typography: Typography) -> bool:
    last = group[-1]
    gap = line.box.top - max(each.box.bottom for each in group[-20:])
    return line.page == last.page and line.column is last.column and gap < _GREATEST_GAP * typography.size


def _display(group: list[Line], around: list[Line | None], typography: Typography) -> Iterator[Line | Display]:
    tags = [_tag(line) for line in group]
    spans = [span for line, tag in zip(group, tags, strict=True) for span in line.spans[: tag[1] if tag else None]]
    numbers = [tag[0] for tag in tags if tag]
    has_maths = any(span.font.is_maths for span in spans) or any(_RELATION.search(line.text) for line in group)
    has_size = any(span.size > 0.85 * typography.size for span in spans)
    if spans and has_size and (numbers or has_maths):
        box = union(Box(span.left, span.top, span.right, span.bottom) for span in spans)
        near = (line.box for line in around if line and line.page == group[0].page)
        is_clear = not any(min(box.shared_height(other), box.shared_width(other)) > _GRAZE for other in near)
        yield Display(group, box if is_clear and box.width > _LEAST_WIDTH * typography.size else None, numbers)
    else:
        yield from group
