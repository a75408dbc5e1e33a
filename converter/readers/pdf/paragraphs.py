"""From the lines of a section to paragraphs and list items."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from ...paper import Paragraph
from ...text import Run, RunKind, Text, strip
from .displays import Display, with_displays
from .glyphs import Span
from .inline import Inline
from .lead_ins import split_lead_in
from .lines import Line, after
from .typography import Typography, has_cells, same_size

_BULLET = re.compile(r"[•◦▪‣●■▶►∙·∗\ufffd] ?|[–—*-] ")
_COUNTER = re.compile(r"(?:\d{1,2}[.)]|\((?:\d{1,2}|[a-h]|[ivx]{1,4})\)|(?:[a-h]|[ivx]{1,4})[.)]) ")
_STOP = re.compile(r"[.?!:][”’\")\]]*(?: ?\[?[\d,–*∗†]{1,9}\]?)?$|[□∎]$")


@dataclass
class _Draft:
    """`margin` is the indent of a list item's marker. Each part is a line, a display, or something unreadable."""

    parts: list[Line | Run] = field(default_factory=list)
    depth: int = 0
    margin: float = 0.0


def read_paragraphs(
    lines: Sequence[Line], typography: Typography, inline: Inline, place: Callable[[Display], Run]
) -> list[Paragraph]:
    """`place` makes an exhibit of a display, and gives the run that stands for it."""
    drafts: list[_Draft] = []
    last: Line | None = None
    for item in with_displays(lines, typography):
        if isinstance(item, Display) or _is_set_off(item, last, typography):
            if drafts:
                _interrupt(drafts[-1], place(item) if isinstance(item, Display) else _unreadable(item, inline))
        elif same_size(item.size, typography.size):
            if marker := _marker(item, last, drafts[-1] if drafts else None, typography):
                content = Line(after(item.spans, marker), item.column)
                drafts.append(_Draft([content], _depth(item, drafts), item.indent))
            elif not last or _starts_paragraph(item, last, drafts[-1], typography):
                drafts.append(_Draft([item]))
            else:
                drafts[-1].parts.append(item)
            last = item
    return [paragraph for draft in drafts if (paragraph := _paragraph(draft, inline)).text]


def _is_set_off(line: Line, above: Line | None, typography: Typography) -> bool:
    """Code, or a table with no caption."""
    if above and above.slack < 1.5 and not above.text.endswith((":", ".")) and typography.follows(above, line, 1.1):
        return False
    is_code = all(span.font.monospaced or span.font.is_maths for span in line.spans[1:] or line.spans)
    is_code = is_code and line.font.monospaced and not typography.font.monospaced
    is_row = has_cells(line) and max(line.gaps[1:], default=0) > 1.6 and line.text[-1] not in "□∎"
    return (is_code and "http" not in line.text) or (is_row and typography.has_size(line))


def _unreadable(line: Line, inline: Inline) -> Run:
    return Run(line.text, RunKind.UNREADABLE, position=inline.position(line.page))


def _interrupt(draft: _Draft, run: Run) -> None:
    """What cannot be read leaves a gap only in a sentence that is under way."""
    last = draft.parts[-1]
    if run.kind is RunKind.DISPLAY or (isinstance(last, Line) and not last.text.endswith(".")):
        draft.parts.append(run)


def _marker(line: Line, above: Line | None, draft: _Draft | None, typography: Typography) -> int:
    """The length of the bullet or number with which the line starts a list item."""
    match = _BULLET.match(line.text) or _COUNTER.match(line.text)
    if not match or not after(line.spans, match.end()):
        return 0
    if line.text[0] in "•◦▪‣●■" or not above or not draft:
        return match.end()
    is_apart = not typography.follows(above, line, 1.1) and above.page == line.page and above.column is line.column
    is_next = draft.depth and abs(line.indent - draft.margin) < 0.6
    has_paused = above.text.endswith((":", ";")) or _STOP.search(above.text)
    is_new = _has_room(above, line) or is_apart or is_next or (has_paused and line.indent > above.indent + 0.3)
    return match.end() if is_new else 0


def _depth(line: Line, drafts: list[_Draft]) -> int:
    outer = next((draft for draft in reversed(drafts) if draft.depth < 2), None)
    return 2 if outer and outer.depth and line.indent > outer.margin + 0.7 else 1


def _has_room(above: Line, line: Line) -> bool:
    """Would the first word of the line have fitted on the line above?"""
    first = line.spans[0]
    return above.slack > (first.right - first.left) / line.size + 1


def _starts_paragraph(line: Line, above: Line, draft: _Draft, typography: Typography) -> bool:
    """Layout alone does not end a paragraph in the middle of a sentence, unless it leaves no doubt."""
    if isinstance(draft.parts[-1], Run):
        return line.text[0].isupper()
    if line.text[0].islower() or _is_label(draft):
        return False
    is_same_column = above.page == line.page and above.column is line.column
    is_apart = is_same_column and not typography.follows(above, line, 1.14)
    in_item = draft.depth and line.indent > draft.margin + 0.3
    has_left_list = draft.depth and not in_item and len(draft.parts) > 1 and line.indent < above.indent - 0.5
    if not _STOP.search(above.text):
        is_half_empty = above.slack * above.size > above.column.width / 2
        is_cut = _has_room(above, line) and (is_apart or is_half_empty or _is_strong(line.spans[0]))
        return bool(line.text[0].isupper() and (is_cut or has_left_list))
    is_indented = not in_item and line.indent - (above.indent if is_same_column else 0) > 0.6
    is_narrow = is_same_column and abs(above.box.right - line.box.right) < 1  # as in an abstract, or beside a figure
    return bool(is_apart or is_indented or has_left_list or (_has_room(above, line) and not is_narrow))


def _is_strong(span: Span) -> bool:
    return span.font.bold and not span.font.is_maths


def _is_label(draft: _Draft) -> bool:
    """Bold words on a line of their own lead in to the next line."""
    first = draft.parts[0]
    return (
        len(draft.parts) == 1 and isinstance(first, Line) and all(map(_is_strong, first.spans)) and len(first.spans) < 9
    )


def _paragraph(draft: _Draft, inline: Inline) -> Paragraph:
    runs: list[Run] = []
    lead_in: Text = ()
    for is_text, group in groupby(draft.parts, lambda part: isinstance(part, Line)):
        parts = list(group)
        rows = [part.spans for part in parts if isinstance(part, Line)]
        if is_text and not runs:
            opening, rows = split_lead_in(rows)
            lead_in = inline.label(opening)
        made = inline.text(rows) if is_text else tuple(part for part in parts if isinstance(part, Run))
        runs += [Run(" ", position=runs[-1].position), *made] if runs else made
    return Paragraph(strip(runs), lead_in, draft.depth)
