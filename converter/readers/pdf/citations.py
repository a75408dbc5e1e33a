"""Citations as they print, "[3, 5–7]" or "(Ng et al., 2020)", and the works that they stand for."""

import re
from collections.abc import Mapping

from ...paper import Work
from ...text import Run, RunKind, Text
from ...typed_citations import TYPED
from ..printed.citations import YEAR, citation_of, fitted
from ..printed.spans import substitute

_KEY = r"(?:[1-9]\d{0,2}|[A-Z][A-Za-z]{1,5}\+?\d\d[a-z]?)"
_BRACKETED = re.compile(rf"\[ ?{_KEY}(?:(?: ?[,;–-] ?|\] ?[,–-]? ?\[){_KEY}){{0,40}}(?:, [A-Z§p][^\[\]]{{0,24}})? ?\]")
_KEYS = re.compile(rf"({_KEY})(?:\]? ?[–-] ?\[?(\d{{1,3}}))?")
_LOCATOR = re.compile(r", (?:[§p]|[A-Z][a-z]*\.? )")
_CITED = re.compile(rf"([A-ZÀ-Ž][\w’'-]+)[^\d;]*({YEAR})")


class Citations:
    """Finds citations in prose. `works` holds the bibliography by what stands in its brackets."""

    def __init__(self, works: Mapping[str, Work]) -> None:
        self._works = works
        self._by_author = {found[0]: work for work in works.values() if (found := _CITED.findall(work.short))}

    def mark(self, text: Text) -> Text:
        text = substitute(text, TYPED, self._author_year)
        return fitted(substitute(text, _BRACKETED, lambda match: self.numbers(match[0])))

    def numbers(self, words: str) -> Run | None:
        """The citation for "3,5–7"; None unless the bibliography has every one of them."""
        keys: list[str] = []
        for first, last in _KEYS.findall(_LOCATOR.split(words)[0]):
            keys += map(str, range(int(first), int(last) + 1)) if last and first.isdecimal() else [first]
        if not keys or any(key not in self._works for key in keys):
            return None
        return citation_of(self._works[key] for key in keys if self._works[key].short)

    def _author_year(self, match: re.Match[str]) -> Run:
        found = (self._by_author.get(cited) for cited in _CITED.findall(match[0]))
        return Run(match[0], RunKind.CITATION, targets=tuple(work.key for work in found if work))
