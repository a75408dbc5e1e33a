"""Finding the lines that may be headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..printed.headings import BACK_MATTER, MAIN_PART, THEOREM
from ..printed.labels import caption_opening
from .glyphs import Span
from .lines import Line, after, text_of
from .typography import Typography, same_size

REFERENCES = re.compile(r"(?i)references?(?: and notes| cited)?|bibliography|(?:literature|works) cited")
_NUMBERED = re.compile(
    r"(?:(?P<appendix>(?i:appendix))(?: (?P<letter>[A-Z](?:\.\d+)*|\d))?\b[.:]? ?[—–-]?"
    r"|(?:(?i:chapter) |§ ?)?(?P<number>\d{1,2}(?:\.\d{1,2}){0,3}|[IVX]{1,5}|[A-Z](?:\.\d{1,2}){0,2})"
    r"(?:\.? \|? ?|\.(?=[A-Z][a-z])))"
)
_MOST_LINES = 3
_MOST_WORDS = 22

Look = tuple[str, float, bool]


@dataclass(frozen=True, eq=False)
class Heading:
    """`look` is the font, the size and whether it is in capitals. `rows` are its lines without the number."""

    lines: list[Line]
    rows: list[list[Span]]
    look: Look
    number: str = ""
    level: int = 1
    appendix: bool = False

    @property
    def words(self) -> str:
        return " ".join(map(text_of, self.rows)).rstrip(".: ")

    @property
    def is_references(self) -> bool:
        return bool(REFERENCES.fullmatch(self.words)) and "." not in self.number


def candidates(lines: Sequence[Line], typography: Typography) -> Iterator[Heading]:
    """Short stretches of lines that stand apart and look unlike the body."""
    index = 0
    while index < len(lines):
        end = index + 1
        if (look := _look(lines[index], typography)) and _starts_block(lines, index, typography):
            while end < len(lines) and _runs_on(lines[index:end], lines[end], look, typography):
                end += 1
            heading = _heading(list(lines[index:end]), look, typography)
            if _reads_as_heading(heading) and not _runs_into_text(lines, end, heading, typography):
                yield heading
        index = end


def _look(line: Line, typography: Typography) -> Look | None:
    opening = _NUMBERED.match(line.text)
    spans = (opening and after(line.spans, opening.end())) or line.spans
    worded = [span for span in spans if not span.font.is_maths and not span.is_script and span.text[:1].isalpha()]
    if not worded or line.size < 0.7 * typography.size or any(gap > 2 for gap in line.gaps[1:]):
        return None
    font = line.font if not line.font.is_maths and not line.font.monospaced else worded[0].font
    is_capitals = text_of(worded).isupper() and sum(len(span.text) for span in worded) > 3
    look = font.name, line.size, is_capitals
    if REFERENCES.fullmatch(line.text) or (line.size > typography.size and not typography.has_size(line)):
        return look
    if line.size < 0.78 * typography.size:
        return look if BACK_MATTER.fullmatch(line.text) else None
    is_emphatic = font.bold or font.italic or font.small_caps or line.size > 0.9 * typography.size
    is_other_font = is_emphatic and not font.monospaced and all(span.font != typography.font for span in worded)
    # Some classes set subsections in the type of the body.
    is_subsection = re.fullmatch(r"\d+(?:\.\d+)+\.? [A-Z][^.]*", line.text) and line.slack > 1
    return look if is_capitals or is_other_font or is_subsection else None


def _starts_block(lines: Sequence[Line], index: int, typography: Typography) -> bool:
    line, above = lines[index], lines[index - 1]
    return (
        not index
        or not typography.follows(above, line, 1.08)
        or not same_size(above.size, line.size)
        or (above.font != line.font and (above.slack > 2 or above.text.endswith(".")))
    )


def _runs_on(lines: Sequence[Line], line: Line, look: Look, typography: Typography) -> bool:
    last, own = lines[-1], _look(line, typography)
    is_bare = re.fullmatch(r"(?i)(?:chapter|appendix) \w{1,2}", last.text) and len(lines) == 1
    if is_bare and own and line.page == last.page and line.size >= 0.75 * last.size and not _NUMBERED.match(line.text):
        return True
    is_alike = own and own[0] == look[0] and (same_size(own[1], look[1]) or (own[2] and look[2] and own[1] < look[1]))
    is_numbered = re.match(r"(?:\d+|[A-Z])\.\d+\.? |[A-Z]\. ", line.text)
    is_close = typography.follows(last, line, max(1.15, 1.45 / typography.leading))
    return bool(is_alike and is_close and not is_numbered)


def _heading(lines: list[Line], look: Look, typography: Typography) -> Heading:
    opening = _NUMBERED.match(lines[0].text + " ")
    rows = [line.spans for line in lines]
    # "A Simple Model" starts with a word; a letter that numbers a heading has a stop or a wide space after it.
    is_word = opening and re.fullmatch(r"[AI] ", opening[0]) and lines[0].gaps and lines[0].gaps[0] < 0.45
    if not opening or is_word:
        return Heading(lines, rows, look)
    rest = [row for row in (after(rows[0], opening.end()), *rows[1:]) if row]
    number = opening["number"] or opening["letter"] or ""
    if len(rest) < len(rows) and rest:
        look = _look(lines[1], typography) or look
    return Heading(
        lines, rest or (rows if opening["appendix"] else []), look, number, appendix=bool(opening["appendix"])
    )


def _reads_as_heading(heading: Heading) -> bool:
    words = heading.words
    if len(heading.lines) > _MOST_LINES or len(words.split()) > _MOST_WORDS or sum(map(str.isalpha, words)) < 2:
        return False
    is_formula = heading.lines[0].maths_share > 0 and not any(line.word_count for line in heading.lines)
    if is_formula or ("=" in words and not heading.number):
        return False
    if caption_opening(heading.lines[0].text) or (THEOREM.match(words) and not heading.number) or ". . ." in words:
        return False
    return not words.endswith((",", ";")) and (
        bool(heading.number or MAIN_PART.fullmatch(words)) or not words[0].islower()
    )


def _runs_into_text(lines: Sequence[Line], end: int, heading: Heading, typography: Typography) -> bool:
    """Bold or italic opening words may fill a line."""
    last = heading.lines[-1]
    if end == len(lines) or last.slack > 1 or not typography.follows(last, lines[end], 1.05):
        return False
    return lines[end].spans[0].font == last.font or lines[end].text[0].islower()
