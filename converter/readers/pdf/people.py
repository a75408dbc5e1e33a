"""The authors and their institutions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from .lines import Line, text_of

_INSTITUTION = re.compile(
    r"(?i)universi|institu|college|school|laborator|\blabs?\b|academy|cent(?:er|re)\b|hospital|observator|polytech"
    r"|\b(?:inc|ltd|corp|corporation|gmbh|research|google|microsoft|ecole|école|cnrs|inria|eth|epfl|mit)\b"
)
_NOT_NAME = re.compile(
    r"(?i)depart|dept|faculty|division|group|science|engineering|anonymous|submission|paper|member|fellow|ieee"
    r"|received|accepted|version|author|independent|united|\busa\b|editor|e-?mail|january|february|september"
    r"|scientist|student|professor|draft|data\b|article|info\b"
    r"|october|november|december|\b(?:the|of|for|in)\b"
)
_NAME = re.compile(
    r"(?:(?:(?:d[’'])?[A-ZÀ-ÞĀ-Ž][^\W\d_]*(?:[.’'-]{1,2}[^\W\d_]+)*\.?"
    r"|van|von|de[rnl]?|d[aiu]|dos|l[ae]|te[rn]|bin|al)(?: |$)){2,5}"
)
_MOST_AFFILIATIONS = 8


@dataclass(frozen=True, slots=True)
class _Item:
    """`setting` is the font and size. `is_place` marks what follows an institution, as "New York" may."""

    words: str
    setting: tuple[str, int]
    is_place: bool


def read_people(byline: Sequence[Line]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The authors are all set like the first thing that reads as a name."""
    items = _items(byline)
    institutions = [item.words for item in items if _is_institution(item.words)]
    names = [item for item in items if _is_name(item.words) and not item.is_place]
    authors = (
        name.words.title() if name.words.isupper() else name.words for name in names if name.setting == names[0].setting
    )
    return tuple(dict.fromkeys(authors)), tuple(dict.fromkeys(institutions))[:_MOST_AFFILIATIONS]


def _is_institution(words: str) -> bool:
    is_whole = words[0].isupper() and not re.search(r"@|\b(?:of|for|and|was|is|at)$|\b(?:was|is)\b|Anonym", words)
    return bool(_INSTITUTION.search(words)) and is_whole and len(words.split()) < 10


def _is_name(words: str) -> bool:
    return bool(_NAME.fullmatch(words)) and not _NOT_NAME.search(words) and not _INSTITUTION.search(words)


def _items(byline: Sequence[Line]) -> list[_Item]:
    """Half a name at the end of a line is joined to its other half."""
    items: list[_Item] = []
    for line in byline:
        own = list(_line_items(line))
        if items and own and items[-1].setting == own[0].setting and not items[-1].is_place:
            halves = items[-1].words, own[0].words
            if any(" " not in half or re.search(r" [A-Z]\.$", half) for half in halves) and _is_name(" ".join(halves)):
                own[0] = replace(items.pop(), words=" ".join(halves))
        items += own
    return items


def _line_items(line: Line) -> Iterator[_Item]:
    groups = [[line.spans[0]]]
    for before, span in pairwise(line.spans):
        is_marked = before.is_script or span.is_script or before.font.is_maths or span.font.is_maths
        if is_marked or span.left - before.right > 0.8 * line.size or (span.spaced and span.font != before.font):
            groups.append([])
        groups[-1].append(span)
    is_place = False
    for group in groups:
        if not group[0].is_script and not group[0].font.is_maths:
            setting = group[0].font.name, round(max(span.size for span in group))
            for words in _split(text_of(group)):
                yield _Item(words, setting, is_place)
                is_place = is_place or bool(_INSTITUTION.search(words))


def _split(text: str) -> Iterator[str]:
    for part in re.split(r"[;·•|]|,(?! (?:Inc|Ltd)\b)", re.sub(r" ?\([^()]*\)", "", text)):
        for words in [part] if _INSTITUTION.search(part) else re.split(r"(?:^| )(?:and|AND|&|[Bb]y)(?: |$)", part):
            if cleaned := words.strip(" *∗†‡§¶0123456789()\ufffd"):
                yield cleaned
