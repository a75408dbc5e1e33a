"""Headings that run in at the start of a paragraph."""

import re

from ..printed.headings import THEOREM
from .fonts import Font
from .glyphs import Span
from .lines import Line, text_of

Rows = list[list[Span]]

_MOST_WORDS = 12
_WIDE_SPACE = 0.75  # em
_SUBSECTION = re.compile(r"\d+(?:\.\d+)+\.?")


def split_lead_in(rows: Rows) -> tuple[Rows, Rows]:
    """Split off opening words in another type that end with a stop or colon, or have a wide space after them."""
    is_numbered = len(rows[0]) > 1 and _SUBSECTION.fullmatch(rows[0][0].text)
    words = [rows[0][1:], *rows[1:]] if is_numbered else rows
    place = _end_of_opening(words)
    if not place:
        return [], rows
    row, index = place
    opening, rest = [each for each in (*words[:row], words[row][:index]) if each], words[row][index:]
    text = " ".join(map(text_of, opening))
    is_wide = not index or rest[0].left - words[row][index - 1].right > _WIDE_SPACE * rest[0].size
    is_closed = text.endswith((".", ":")) or (is_wide and rest[0].text[0].isupper()) or THEOREM.match(text)
    return (opening, [rest, *words[row + 1 :]]) if is_closed and len(text.split()) <= _MOST_WORDS else ([], rows)


def _end_of_opening(rows: Rows) -> tuple[int, int] | None:
    """The row and the index of the first span that is not set like the opening word."""
    first = rows[0][0].font
    if first.is_maths or first.monospaced or not (any(_emphasis(first)) or first != Line(rows[-1]).font):
        return None
    for row, spans in enumerate(rows[:2]):
        for index, span in enumerate(spans):
            is_alike = _emphasis(span.font) == _emphasis(first) if any(_emphasis(first)) else span.font == first
            if not (is_alike or span.font.is_maths or (not span.spaced and span.text in (".", ":"))):
                return row, index
    return None


def _emphasis(font: Font) -> tuple[bool, bool, bool]:
    return font.bold, font.italic, font.small_caps
