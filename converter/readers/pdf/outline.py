"""Choosing the true headings among the candidates, by their numbers and by their likeness to each other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..printed.headings import BACK_MATTER, MAIN_PART, level_of
from .headings import Heading, Look
from .typography import Typography, same_size

_ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split()  # noqa: SIM905


def outline(found: Sequence[Heading], typography: Typography) -> list[Heading]:
    """The true headings among the candidates, with their levels."""
    # A supplement after the references may count from 1 again.
    end = next((index for index, each in enumerate(found) if each.is_references), len(found))
    chain = _main_chain(found[: end + 1]) or _main_chain(found)
    return list(_numbered_outline(found, chain, typography)) if chain else _unnumbered_outline(found, typography)


def _numbered_outline(found: Sequence[Heading], chain: list[Heading], typography: Typography) -> Iterator[Heading]:
    """The others are judged by the `chain` of main headings: by its look, and by the number of the current section."""
    top_look = Counter(heading.look for heading in chain).most_common(1)[0][0]
    counts = Counter(heading.look for heading in found if not heading.number)
    section, level, in_appendix, is_past = "", 0, False, False
    for heading in found:
        is_top, number = _looks_like(heading.look, top_look), heading.number
        is_appendix = is_past and (heading.appendix or (is_top and _is_letter(number))) and heading not in chain
        if heading in chain or is_appendix:
            section, level, in_appendix = number, 1, is_appendix
        elif depth := _subsection_level(number, section):
            level = depth
        elif number and not (is_top and is_past):
            continue
        elif is_top or heading.is_references or (is_past and BACK_MATTER.match(heading.words)):
            level = 1
        else:
            if section and counts[heading.look] > 1 and _is_prominent(heading, typography):
                yield replace(heading, level=level + 1, appendix=in_appendix)
            continue
        yield replace(heading, level=level, appendix=in_appendix)
        is_past = is_past or heading is chain[-1]
        in_appendix = in_appendix or (is_past and heading.is_references)


def _is_letter(number: str) -> bool:
    return len(number) == 1 and number.isalpha()


def _subsection_level(number: str, section: str) -> int:
    """Number 3.2 stands under 3, and B under III; 0 for a number that does not belong to the section."""
    if number.startswith(f"{section}."):
        return level_of(number)
    return 2 if _is_letter(number) and section in _ROMAN else 0


def _looks_like(look: Look, other: Look) -> bool:
    return look[0] == other[0] and same_size(look[1], other[1]) and (look[2] or not other[2])


def _value(number: str) -> int | None:
    return int(number) if number.isdecimal() else _ROMAN.index(number) + 1 if number in _ROMAN else None


def _main_chain(found: Sequence[Heading]) -> list[Heading]:
    """The best run of headings that look alike and count upwards: a numbered list is short, or in smaller type."""
    groups: dict[tuple[str, int, bool], list[Heading]] = defaultdict(list)
    for heading in found:
        if _value(heading.number) is not None and not heading.appendix:
            first = heading.lines[0].spans[0]  # the words may be in any font, but the numbers are all alike
            groups[first.font.name, round(first.size), heading.number.isdecimal()].append(heading)
    chains = [chain for chain in map(_longest_count, groups.values()) if len(chain) > 1]
    best = max(chains, key=_merit, default=[])
    named = sum(bool(MAIN_PART.fullmatch(heading.words)) for heading in found if not heading.number)
    is_list = named > 2 and not any(MAIN_PART.fullmatch(heading.words) for heading in best)
    return [] if is_list else best


def _merit(chain: list[Heading]) -> tuple[bool, float]:
    """Sections have well-known names, spread over many pages, and are in large type."""
    is_named = any(MAIN_PART.fullmatch(heading.words) for heading in chain)
    return is_named, len({heading.lines[0].page for heading in chain}) + len(chain) + chain[0].look[1]


def _longest_count(headings: list[Heading]) -> list[Heading]:
    """Two numbers may be missing. Of two equal runs the later wins, since the earlier is a table of contents."""
    best: dict[int, list[Heading]] = {}
    for heading in headings:
        value = _value(heading.number) or 0
        before = max((best.get(value - step, []) for step in (1, 2, 3)), key=len)
        if (before or value <= 2) and len(before) + 1 >= len(best.get(value, [])):
            best[value] = [*before, heading]
    return max(best.values(), key=len, default=[])


def _is_prominent(heading: Heading, typography: Typography) -> bool:
    line = heading.lines[0]
    is_placed = abs(line.indent) < 1.6 or abs(line.indent - line.slack) < 1.5
    is_sentence = heading.lines[-1].text.endswith((".", ":"))
    is_strong = line.font.bold or line.size > 1.08 * typography.size or not (line.font.italic or heading.look[2])
    is_legible = line.size > 0.88 * typography.size and line.maths_share <= 0.3
    return is_placed and is_strong and is_legible and not is_sentence


def _is_italic_label(heading: Heading) -> bool:
    line = heading.lines[0]
    is_short = len(heading.lines) == 1 and line.slack > 2 and line.text[-1].isalpha() and line.word_count > 0
    return is_short and line.font.italic and abs(line.indent) < 0.2 and not line.maths_share and "," not in line.text


def _unnumbered_outline(found: Sequence[Heading], typography: Typography) -> list[Heading]:
    """The top level has the look of "Introduction" and "Results", or else the largest look that recurs."""
    named = [each for each in found if MAIN_PART.fullmatch(each.words) or each.is_references]
    fit = [each for each in found if each in named or _is_prominent(each, typography) or _is_italic_label(each)]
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
            is_top = _looks_like(heading.look, top) or heading.is_references or BACK_MATTER.match(heading.words)
            in_appendix = (in_appendix or heading.appendix) and not MAIN_PART.fullmatch(heading.words)
            headings.append(replace(heading, level=1 if is_top else 2, appendix=in_appendix))
            in_appendix = in_appendix or heading.is_references
    return headings
