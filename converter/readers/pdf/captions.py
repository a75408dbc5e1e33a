"""Finding the captions of figures, tables, algorithms and listings."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...exhibits import ExhibitKind
from ..printed.labels import Opening, caption_opening
from .geometry import Box, union
from .glyphs import Span
from .lines import Line, after, text_of
from .pages import Page
from .typography import Typography, has_cells, same_size

_CAPTION_LEADING = 1.5  # em


@dataclass(frozen=True, eq=False)
class Caption:
    opening: Opening
    lines: list[Line]

    @cached_property
    def box(self) -> Box:
        return union(line.box for line in self.lines)

    @property
    def rows(self) -> list[list[Span]]:
        """Its lines, without the opening."""
        rows = [after(self.lines[0].spans, self.opening.length), *(line.spans for line in self.lines[1:])]
        return [row for row in rows if row]


def find_captions(page: Page, typography: Typography) -> list[Caption]:
    page.lines = [part for line in page.lines for part in _side_by_side(line)]
    captions: list[Caption] = []
    for line in page.lines:
        opening = caption_opening(line.text)
        is_taken = any(line in caption.lines for caption in captions)
        if opening and not is_taken and _opens_caption(line, opening, page, typography):
            captions.append(Caption(opening, _lines_from(line, opening, page, typography)))
    return captions


def _side_by_side(line: Line) -> Iterator[Line]:
    """The captions of two floats in one row may have been joined."""
    start = 0
    for index in range(2, len(line.spans)) if caption_opening(line.text) else ():
        is_apart = line.spans[index].left - line.spans[index - 1].right > 0.9 * line.size
        if is_apart and (opening := caption_opening(text_of(line.spans[index : index + 4]))) and opening.marked:
            yield Line(line.spans[start:index], line.column)
            start = index
    yield Line(line.spans[start:], line.column) if start else line


def _opens_caption(line: Line, opening: Opening, page: Page, typography: Typography) -> bool:
    """A sentence may start or end with "Figure 3" too, but then in the type and the flow of its paragraph."""
    rest = after(line.spans, opening.length)
    if ". . ." in line.text or (rest and not opening.marked and rest[0].text[0] in ",;)"):
        return False
    is_set_off = line.spans[0].font.bold or line.spans[0].font.small_caps or line.text[:3].isupper()
    in_flow = any(
        typography.follows(above, line, 1.1)
        and same_size(above.size, line.size)
        and above.word_count > 3
        and above.box.right > line.box.right - 2 * line.size
        and abs(above.box.left - line.box.left) < 2.6 * line.size
        and not has_cells(above)
        for above in page.lines
    )
    if in_flow and not (is_set_off and line.spans[0].font != line.font):
        return False
    starts_sentence = not rest or not rest[0].text[0].islower()
    is_smaller = line.size < typography.size and not typography.has_size(line)
    return (
        opening.marked
        or (is_set_off and (starts_sentence or opening.kind is ExhibitKind.ALGORITHM))
        or (starts_sentence and (is_smaller or not rest))
    )


def _lines_from(first: Line, opening: Opening, page: Page, typography: Typography) -> list[Line]:
    lines, rules = [first], page.rules
    for line in sorted(page.lines, key=lambda line: line.baseline):
        last, box = lines[-1], union(each.box for each in lines)
        is_bare = len(lines) == 1 and opening.length >= len(first.text)
        if line.baseline < last.baseline + 0.6 * last.size or line.box.shared_width(box) <= 0:
            continue
        if line.size < 0.8 * last.size and len(line.text) < 8:
            continue
        reach = max(_CAPTION_LEADING, 1.08 * typography.leading) * last.size * (1.3 if is_bare else 1)
        is_ruled_off = any(
            last.baseline < rule.middle < line.box.top + 1 and rule.shared_width(box) > 0.8 * box.width
            for rule in rules
        )
        is_like = same_size(line.size, last.size) or (line.text.isupper() and last.text.isupper()) or is_bare
        has_ended = last.text.endswith(".") and last.box.right < box.right - 4 * last.size and line.word_count < 3
        if line.baseline - last.baseline > reach or is_ruled_off or not is_like or has_cells(line) or has_ended:
            break
        if (following := caption_opening(line.text)) and following.marked and last.text.endswith("."):
            break
        lines.append(line)
    return lines
