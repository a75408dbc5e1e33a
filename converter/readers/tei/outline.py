"""Mending the flat list of divisions that GROBID gives: false headings go, and true ones get their levels."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..printed.headings import BACK_MATTER, MAIN_PART, THEOREM, level_of, recased
from ..printed.labels import caption_opening
from .markup import Element, words

_MERGED = re.compile(r"(?P<first>.+?) (?P<number>\d+\.1)\.? (?P<second>[A-Z].*)")
_APPENDIX = re.compile(r"(?:Appendix )?(?P<number>[A-Z](?:\.\d+)*)[.:]? (?P<title>[A-Z].*)")
_PAGE_HEADS = ("Article", "Extended", "Research Article", "Original Article")
_RUNNING_HEAD_COUNT = 4  # "Results" may well head a part of each of three experiments
_MOST_HEADING_WORDS = 25


@dataclass(frozen=True, slots=True)
class Division:
    """A heading with its paragraphs and formulas. A `lead_in` or no title continues the section before."""

    title: str
    number: str = ""
    content: list[Element] = field(default_factory=list)
    level: int = 1
    appendix: bool = False
    lead_in: str = ""


def mended(divisions: list[Division]) -> list[Division]:
    is_numbered = sum(bool(division.number) for division in divisions) >= 2
    counts = Counter(division.title for division in divisions if not division.number)
    running_heads = {title for title, count in counts.items() if count >= _RUNNING_HEAD_COUNT} | set(_PAGE_HEADS)
    parts = [part for division in divisions for part in _unmerged(division)]
    return [
        _judged(replace(division, title="") if division.title in running_heads else division, is_numbered)
        for division in (_with_appendices(parts) if is_numbered else parts)
        if not BACK_MATTER.match(division.title)
    ]


def with_levels(divisions: list[Division]) -> Iterator[Division]:
    """A heading with no number stands under the numbered one before it, or under Methods, Results and their like."""
    last_numbered = max((index for index, each in enumerate(divisions) if each.number), default=-1)
    parent = 0
    for index, division in enumerate(divisions):
        if division.number:
            parent = level = level_of(division.number)
        elif MAIN_PART.fullmatch(division.title) and index > last_numbered:
            level = 1
            parent = 0 if division.title.lower().startswith(("intro", "conclu")) else 1
        else:
            level = parent + 1
        yield replace(division, level=level)


def _unmerged(division: Division) -> list[Division]:
    """Split "2 Model 2.1 Overview"."""
    match = _MERGED.fullmatch(division.title)
    if not match or match["number"] != f"{division.number}.1":
        return [division]
    return [
        replace(division, title=match["first"], content=[]),
        replace(division, title=match["second"], number=match["number"]),
    ]


def _with_appendices(divisions: list[Division]) -> Iterator[Division]:
    """Appendices left in the body start with "A Title" after the last conclusion or numbered heading."""
    numbered = [index for index, each in enumerate(divisions) if each.number[:1].isdigit()]
    ends = [index for index in numbered if divisions[index].title.lower().startswith("conclu")] or numbered
    inside = False
    for index, division in enumerate(divisions):
        match = _APPENDIX.fullmatch(division.title) if ends and index > ends[-1] and not division.number else None
        is_counted_again = ends and index > ends[-1] and 0 < _top(division) < _top(divisions[ends[-1]])
        inside = inside or bool(is_counted_again or (match and match["number"] == "A"))
        if match and (inside or division.appendix):
            division = replace(division, title=match["title"], number=match["number"])
        yield replace(division, appendix=division.appendix or inside)


def _top(division: Division) -> int:
    digits = re.match(r"[0-9]{1,3}", division.number)
    return int(digits[0]) if digits else 0


def _judged(division: Division, is_numbered: bool) -> Division:
    title = recased(division.title)
    division = replace(division, content=[part for part in division.content if not _is_caption(part)])
    if division.number or not title:
        return replace(division, title=title)
    if opening := caption_opening(title):
        # Under a bare "Table 2", the first paragraph is the caption.
        return replace(division, title="", content=division.content[opening.length >= len(title) :])
    is_scrap = title[0].islower() or title.count("(") != title.count(")") or len(title.split()) > _MOST_HEADING_WORDS
    if is_scrap or THEOREM.match(title) or (is_numbered and not division.content):
        return replace(division, title="")
    if title.endswith((".", ":")):
        return replace(division, title="", lead_in=title[:-1])
    return replace(division, title=title)


def _is_caption(paragraph: Element) -> bool:
    """GROBID leaves some captions in the text. A full stop after the number may just end a sentence."""
    text = words(paragraph)
    opening = caption_opening(text)
    return bool(opening and text[: opening.length].rstrip().endswith((":", "|")))
