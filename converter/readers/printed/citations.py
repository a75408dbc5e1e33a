"""The words with which a slide cites a work."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...paper import Work
from ...text import Run, RunKind, Text, prose

YEAR = r"(?:1[6-9]|20)\d\d[a-z]?"
_NAME = r"(?:(?:van|von|de|der|den|del|di|da|du|le|la|Van|De|Le) ){0,2}[A-ZÀ-ÞČŁŠŽ][\w’'-]{1,30}"
_AUTHORS = rf"{_NAME}(?:,? et al\.?|(?:, {_NAME}){{0,2}},? (?:and|&) {_NAME})?"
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


def fitted(text: Text) -> Text:
    """Fit citations that were numbers into their sentences, now that they are words."""
    return _named_once(_before_stops(_upright_et_al(text)))


def _upright_et_al(text: Text) -> Text:
    """In italics it would be a run of its own, apart from the name."""
    runs: list[Run] = []
    for run in text:
        last = runs[-1] if runs else None
        is_piece = run.kind is RunKind.TEXT and run.text.strip(". ") in ("et al", "")
        if last and last.kind is RunKind.TEXT and is_piece and (last.text + run.text).rstrip(". ").endswith(" et al"):
            runs[-1] = replace(last, text=last.text + run.text)
        else:
            runs.append(run)
    return tuple(runs)


def _before_stops(text: Text) -> Text:
    """A raised number follows its word or its full stop with no space; "(Ng, 2020)" must not."""
    runs: list[Run] = []
    for run in text:
        last = runs[-1] if runs else None
        is_tight = last and last.kind is RunKind.TEXT and last.text[-1] not in " ([" and not run.text[:1].isalpha()
        if last and is_tight and run.kind is RunKind.CITATION:
            words = last.text if last.text.endswith("et al.") else last.text.rstrip(".,;")
            stop = last.text[len(words) :]
            runs[-1:] = [replace(last, text=f"{words} "), run, *prose(stop, last.position)]
        else:
            runs.append(run)
    return tuple(runs)


def _named_once(text: Text) -> Text:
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
