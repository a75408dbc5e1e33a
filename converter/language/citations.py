"""Citations: finding those that were typed as prose, and telling which are part of the grammar."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..text import Run, RunKind, Text
from ..typed_citations import TYPED, TYPED_OR_NUMBERED

# After one of these words a bracketed citation is a noun: "as proposed in [3]".
_GOVERNOR = re.compile(
    r"(?:\b(?:in|by|of|from|to|with|on|than|as|see|like|unlike|following|follow|follows|whereas|while|"
    r"we (?:use|extend|adopt|reproduce)|e\.g\.,?|cf\.|refs?\.)|[(\[])\s*$",
    re.IGNORECASE,
)
_CLAUSE_START = re.compile(r"(?:^|[.!?;,]\s)\s*$")


def mark_typed_citations(text: Text, numbered: bool) -> Text:
    """Make runs of citations such as "(Ng, 2020)", and with `numbered` also "[3]", that stand in plain prose."""
    pattern = TYPED_OR_NUMBERED if numbered else TYPED
    return tuple(piece for run in text for piece in _split(run, pattern))


def _split(run: Run, pattern: re.Pattern[str]) -> Iterator[Run]:
    if run.kind is not RunKind.TEXT or not ("(" in run.text or "[" in run.text):
        yield run
        return
    done = 0
    for match in pattern.finditer(run.text):
        if match.start() > done:
            yield replace(run, text=run.text[done : match.start()], steer=None if done else run.steer)
        yield replace(run, text=match[0], kind=RunKind.CITATION, steer=None if match.start() else run.steer)
        done = match.end()
    if done < len(run.text):
        yield replace(run, text=run.text[done:], steer=None) if done else run


def is_grammatical(citation: Run, before: str, after: str) -> bool:
    """Would the sentence lose a noun without this citation?"""
    if citation.text[:1].isalpha():
        return True
    starts_clause = _CLAUSE_START.search(before) and re.match(r"\s+(?!and\b|or\b|which\b|but\b)[a-z]", after)
    return bool(starts_clause or _GOVERNOR.search(before))
