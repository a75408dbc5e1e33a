"""Citations as they print, "[3, 5–7]" or "(Ng et al., 2020)", and the works that they stand for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ...paper import Work
from ...text import Run, RunKind, Text
from .spans import substitute

YEAR = r"(?:1[6-9]|20)\d\d[a-z]?"
_NAME = r"(?:(?:van|von|de|der|den|del|di|da|du|le|la|Van|De|Le) ){0,2}[A-ZÀ-ÞČŁŠŽ][\w’'-]{1,30}"
_AUTHORS = rf"{_NAME}(?:,? et al\.?|(?:, {_NAME}){{0,2}},? (?:and|&) {_NAME})?"
_YEARS = rf"{YEAR}(?:, ?(?:{YEAR}|[a-z]\b)){{0,5}}"
_CITED = re.compile(rf"({_AUTHORS}),? [(\[]?({YEAR})")
_ITEM = rf"{_NAME}[^()\[\];\d]{{0,60}} \(?{_YEARS}\)?(?:, (?:p|pp|ch)\. [\d–-]+)?"
_HINT = r"(?:(?:see|also|e\.g\.|cf\.|i\.e\.),? ){0,3}"
_AUTHOR_YEAR = re.compile(
    rf"[(\[]{_HINT}(?={_AUTHORS},? \(?{YEAR}|{_NAME} {_NAME}(?: et al\.|,)){_ITEM}(?:[;,] ?{_HINT}{_ITEM}){{0,20}}[)\]]"
    rf"|\b{_AUTHORS} [(\[]{_YEARS}[)\]]"
)
# "(March 2020)" is a date.
_DATE = re.compile(
    r"\((?:January|February|March|April|May|June|July|August|September|October|November|December|Spring|Summer"
    r"|Autumn|Fall|Winter) \d"
)
_KEY = r"(?:[1-9]\d{0,2}|[A-Z][A-Za-z]{1,5}\+?\d\d[a-z]?)"
_BRACKETED = re.compile(rf"\[{_KEY}(?:(?: ?[,;–-] ?|\] ?[,–-]? ?\[){_KEY}){{0,40}}(?:, (?:[A-Z§p])[^\[\]]{{0,24}})?\]")
_KEYS = re.compile(rf"({_KEY})(?:\]? ?[–-] ?\[?(\d+))?")
_NAMED_BEFORE = re.compile(rf"\b(?P<authors>{_AUTHORS}) ?$")
_NAME_REACH = 80


def short_form(surnames: Sequence[str], year: str) -> str:
    """How a slide cites a work; empty without an author."""
    if not surnames:
        return ""
    names = f"{surnames[0]} et al." if len(surnames) > 2 else " and ".join(surnames)
    return f"{names}, {year}" if year else names


def citation_of(works: Iterable[Work]) -> Run:
    cited = list(dict.fromkeys(works))
    words = "; ".join(work.short for work in cited if work.short)
    return Run(f"({words})" if words else "", RunKind.CITATION, targets=tuple(work.key for work in cited))


class Citations:
    """Finds citations in prose. `numbered` holds the works by what stands in their brackets."""

    def __init__(self, works: Iterable[Work] = (), numbered: Mapping[str, Work] | None = None) -> None:
        self._by_author = {_author_and_year(work.short): work for work in works}
        self._numbered = numbered or {}

    def mark(self, text: Text) -> Text:
        text = substitute(text, _AUTHOR_YEAR, self._author_year)
        return name_once(substitute(text, _BRACKETED, self._bracketed))

    def numbers(self, words: str) -> Run | None:
        """The citation for "3,5–7"; None unless the bibliography has every one of them."""
        keys: list[str] = []
        for first, last in _KEYS.findall(re.split(r", (?:[§p]|[A-Z][a-z]*\.? )", words)[0]):
            keys += map(str, range(int(first), int(last[:3]) + 1)) if last and first.isdecimal() else [first]
        if not keys or any(key not in self._numbered for key in keys):
            return None
        return citation_of(self._numbered[key] for key in keys)

    def _bracketed(self, match: re.Match[str]) -> Run | None:
        return self.numbers(match[0])

    def _author_year(self, match: re.Match[str]) -> Run | None:
        if _DATE.match(match[0]):
            return None
        found = (self._by_author.get(_author_and_year(f"{who}, {year}")) for who, year in _CITED.findall(match[0]))
        return Run(match[0], RunKind.CITATION, targets=tuple(work.key for work in found if work))


def _author_and_year(short: str) -> tuple[str, str]:
    names, _, year = short.rpartition(", ")
    return re.split(r",| et al| and | & ", names)[0].rpartition(" ")[2].casefold(), year


def name_once(text: Text) -> Text:
    """Turn "Ng et al. (Ng et al., 2020)", which a resolved number gives, into "Ng et al. (2020)"."""
    runs: list[Run] = []
    for run in text:
        follows_prose = run.kind is RunKind.CITATION and runs and runs[-1].kind is RunKind.TEXT
        named = _NAMED_BEFORE.search(runs[-1].text, max(0, len(runs[-1].text) - _NAME_REACH)) if follows_prose else None
        cited = re.fullmatch(rf"\({re.escape(named['authors'])}, ({YEAR})\)", run.text) if named else None
        if named and cited:
            before = runs.pop()
            if named.start():
                runs.append(replace(before, text=before.text[: named.start()]))
            run = replace(run, text=f"{named['authors']} ({cited[1]})")
        runs.append(run)
    return tuple(runs)
