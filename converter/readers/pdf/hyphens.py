"""Joining lines, and telling a hyphen that breaks a word from one that belongs to it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from ..printed.symbols import tidy
from .glyphs import Span
from .lines import Line

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
# Words in their own right that are more often a part of another.
_PREFIXES = frozenset("over under with there where some more further never through back frame work data every".split())  # noqa: SIM905
_SUFFIXES = frozenset("able ability less ness ment ally ship wise ever ward work works line lines fore".split())  # noqa: SIM905
_COMPOUNDING = re.compile(
    r"(?:self|well|state|high|low|long|short|large|small|real|fine|two|three)-.{4,}|.{3,}-(?:based|specific|level|like|free|driven|dimensional|aware|scale)"
)


class Vocabulary:
    """The paper's own spelling decides."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._counts: Counter[str] = Counter()
        self._capitals: Counter[str] = Counter()
        is_broken = False
        for line in lines:
            if line.word_count > 3 and not line.text.isupper():
                self._capitals.update(re.findall(r"\b[A-Z]{2,}\b", line.text))
            words = _WORD.findall(line.text.lower())
            ends_broken = line.text.endswith("-")
            self._counts.update(words[is_broken : len(words) - ends_broken])
            is_broken = ends_broken
        for word in [word for word in self._counts if word.count("-") > 1]:
            parts = word.split("-")
            self._counts.update(f"{parts[at]}-{parts[at + 1]}" for at in range(len(parts) - 1))

    @cached_property
    def _first_parts(self) -> frozenset[str]:
        """What the paper puts before a hyphen in other words, such as "cross" and "multi"."""
        return frozenset(word.partition("-")[0] for word in self._counts if "-" in word) - _PREFIXES

    @cached_property
    def acronyms(self) -> frozenset[str]:
        return frozenset(word for word, count in self._capitals.items() if 2 * count > self._counts[word.lower()])

    def joined(self, rows: Iterable[Sequence[Span]]) -> list[Span]:
        spans: list[Span] = []
        for row in rows:
            first = row[0]
            end = spans[-1].text if spans else ""
            is_attached = bool(spans) and (len(end) > 1 or not spans[-1].spaced)
            if is_attached and end.endswith("-") and not re.fullmatch(r"and|or|to", first.text):
                if len(end) > 1 and self._breaks_word(tidy(end[:-1]), tidy(first.text)):
                    spans[-1] = replace(spans[-1], text=end[:-1])
                first = replace(first, spaced=False)
            elif is_attached and (
                end.endswith(("–", "—", "/"))
                or (re.match(r"https?:|www\.", end) and end[-1] in ".:_" and not first.text[0].isupper())
            ):
                first = replace(first, spaced=False)
            spans += [first, *row[1:]]
        return spans

    def _breaks_word(self, before: str, after: str) -> bool:
        head, tail = re.search(r"[^\W\d_]+$", before[-40:]), re.match(r"[^\W\d_]+", after)
        if not head or not tail or "/" in before[:8]:
            return False
        start, end = head[0].lower(), tail[0].lower()
        whole, hyphenated = self._counts[start + end], self._counts[f"{start}-{end}"]
        if whole or hyphenated:
            return whole >= hyphenated
        if tail[0][0].isupper() != head[0].isupper() or _COMPOUNDING.fullmatch(f"{start}-{end}"):
            return False
        if self._counts[end] and len(end) > 3 and (len(start) > 3 or start == "non") and start in self._first_parts:
            return False
        are_words = all(len(part) > 3 and self._counts[part] for part in (start, end))
        is_compound = "-" in before or after[tail.end() :].startswith("-")
        is_compound = is_compound and all(self._counts[part] for part in (start, end))
        return not is_compound and (not are_words or start in _PREFIXES or end in _SUFFIXES)
