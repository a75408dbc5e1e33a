"""Finding headings by their type and their numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..printed.headings import BACK_MATTER, MAIN_PART, THEOREM, level_of
from ..printed.labels import caption_opening
from .glyphs import Span
from .lines import Line, after, text_of
from .typography import Typography, same_size

REFERENCES = re.compile(r"(?i)references?(?: and notes| cited)?|bibliography|(?:literature|works) cited")
_NUMBERED = re.compile(
    r"(?:(?P<appendix>(?i:appendix))(?: (?P<letter>[A-Z](?:\.\d+)*|\d))?\b[.:]? ?[—–-]?"
    r"|(?:(?i:chapter) |§ ?)?(?P<number>\d{1,2}(?:\.\d{1,2}){0,3}|[IVX]{1,5}|[A-Z](?:\.\d{1,2}){0,2})(?:\.? \|? ?|\.(?=[A-Z][a-z])))"
)
_ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split()  # noqa: SIM905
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
        return bool(REFERENCES.fullmatch(self.words))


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
    if not worded or line.size < 0.78 * typography.size or any(gap > 2 for gap in line.gaps[1:]):
        return None
    font = line.font if not line.font.is_maths and not line.font.monospaced else worded[0].font
    is_capitals = text_of(worded).isupper() and sum(len(span.text) for span in worded) > 3
    is_larger = line.size > typography.size and not typography.has_size(line)
    plain = [span for span in worded if span.font == typography.font]
    is_other_font = (
        not plain
        and not font.monospaced
        and (font.bold or font.italic or font.small_caps or line.size >= typography.size)
    )
    return (font.name, line.size, is_capitals) if is_larger or is_capitals or is_other_font else None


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


def outline(found: Sequence[Heading], typography: Typography) -> list[Heading]:
    """The true headings among the candidates, with their levels."""
    chain = _main_chain(found)
    if not chain:
        return _unnumbered_outline(found, typography)
    top_look = Counter(heading.look for heading in chain).most_common(1)[0][0]
    is_roman = chain[0].number in _ROMAN
    counts = Counter(heading.look for heading in found if not heading.number)
    headings: list[Heading] = []
    current, level, in_appendix, is_past = "", 0, False, False
    for heading in found:
        is_top = _looks_like(heading.look, top_look)
        first, number = heading.number.partition(".")[0], heading.number
        is_lettered = len(first) == 1 and first.isalpha() and heading not in chain
        if heading in chain:
            current, level = number, 1
        elif is_past and (heading.appendix or (is_lettered and first == number and is_top)):
            current, level, in_appendix = number, 1, True
        elif "." in number and first == current:
            level = level_of(number)
        elif is_lettered and first == number and is_roman and current:
            level = 2
        elif number and not (is_top and is_past):
            continue
        elif is_top or heading.is_references or (is_past and BACK_MATTER.match(heading.words)):
            level = 1
        else:
            if current and counts[heading.look] > 1 and _is_prominent(heading, typography):
                headings.append(replace(heading, level=level + 1, appendix=in_appendix))
            continue
        is_past = is_past or heading is chain[-1]
        headings.append(replace(heading, level=level, appendix=in_appendix))
        in_appendix = in_appendix or (is_past and heading.is_references)
    return headings


def _looks_like(look: Look, other: Look) -> bool:
    return look[0] == other[0] and same_size(look[1], other[1]) and (look[2] or not other[2])


def _value(number: str) -> int | None:
    return int(number) if number.isdecimal() else _ROMAN.index(number) + 1 if number in _ROMAN else None


def _main_chain(found: Sequence[Heading]) -> list[Heading]:
    """The best run of headings that look alike and count upwards: a numbered list is short, or in smaller type."""
    groups: dict[tuple[str, int, bool], list[Heading]] = defaultdict(list)
    for heading in found:
        if _value(heading.number) is not None and not heading.appendix:
            groups[heading.look[0], round(heading.look[1]), heading.number.isdecimal()].append(heading)
    chains = [chain for chain in map(_longest_count, groups.values()) if len(chain) > 1]
    best = max(chains, key=_merit, default=[])
    named = sum(bool(MAIN_PART.fullmatch(heading.words)) for heading in found if not heading.number)
    is_list = named > 2 and not any(MAIN_PART.fullmatch(heading.words) for heading in best)
    return [] if is_list else best


def _merit(chain: list[Heading]) -> tuple[bool, float]:
    is_named = any(MAIN_PART.fullmatch(heading.words) for heading in chain)
    return is_named, len({heading.lines[0].page for heading in chain}) + len(chain) + chain[0].look[1]


def _longest_count(headings: list[Heading]) -> list[Heading]:
    """One number may be missing. Of two equal runs the later wins, since the earlier is a table of contents."""
    best: dict[int, list[Heading]] = {}
    for heading in headings:
        value = _value(heading.number) or 0
        before = max((best.get(value - step, []) for step in (1, 2)), key=len)
        if (before or value <= 2) and len(before) + 1 >= len(best.get(value, [])):
            is_restart = value in best and value + 1 not in best and len(before) + 1 == len(best[value])
            if not (is_restart and before and before[-1] is best[value][-2]):
                best[value] = [*before, heading]
    return max(best.values(), key=len, default=[])


def _is_prominent(heading: Heading, typography: Typography) -> bool:
    line = heading.lines[0]
    is_placed = abs(line.indent) < 1.6 or abs(line.indent - line.slack) < 1.5
    is_sentence = heading.lines[-1].text.endswith((".", ":"))
    is_strong = line.font.bold or line.size > 1.08 * typography.size or not (line.font.italic or heading.look[2])
    return (
        is_placed
        and is_strong
        and not is_sentence
        and line.size > 0.88 * typography.size
        and not line.maths_share > 0.3
    )


def _unnumbered_outline(found: Sequence[Heading], typography: Typography) -> list[Heading]:
    """The top level has the look of "Introduction" and "Results", or else the largest look that recurs."""
    named = [each for each in found if MAIN_PART.fullmatch(each.words) or each.is_references]
    fit = [each for each in found if each in named or _is_prominent(each, typography)]
    counts = Counter(heading.look for heading in fit)
    looks = {look for look, count in counts.items() if count > 1} | {heading.look for heading in named}
    if not looks:
        return []
    votes = Counter(heading.look for heading in named)
    top = max(sorted(looks), key=lambda look: (min(votes[look], 2), look[1], look[2]))
    headings: list[Heading] = []
    in_appendix = False
    for heading in fit:
        if heading.look in looks or _looks_like(heading.look, top):
            is_top = _looks_like(heading.look, top) or heading.look[1] > top[1] or heading.is_references
            in_appendix = (in_appendix or heading.appendix) and not MAIN_PART.fullmatch(heading.words)
            headings.append(replace(heading, level=1 if is_top else 2, appendix=in_appendix))
            in_appendix = in_appendix or heading.is_references
    return headings


def in_small_capitals(rows: list[list[Span]]) -> list[list[Span]]:
    """Give the smaller of two sizes of capitals their lower case back."""
    spans = [span for row in rows for span in row if not span.font.is_maths and not span.is_script]
    is_mixed = any(not b.spaced and b.size < 0.9 * a.size and b.text[0].isalpha() for a, b in pairwise(spans))
    if not is_mixed or not text_of(spans).isupper():
        return rows
    full = max(span.size for span in spans)
    return [[replace(s, text=s.text.lower()) if s in spans and s.size < 0.9 * full else s for s in row] for row in rows]
