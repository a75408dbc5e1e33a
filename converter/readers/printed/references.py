"""Mentions of figures, tables, equations and sections."""

import re

from ...text import Run, RunKind, Text
from .labels import NUMBER, label
from .spans import substitute

_KINDS = {
    "fig": "figure",
    "tab": "table",
    "alg": "algorithm",
    "lis": "listing",
    "eq": "equation",
    "sec": "section",
    "sub": "section",
    "cha": "section",
    "app": "section",
    "§": "section",
}
_WORD = (
    r"\b(?:[Ff]igures?|[Ff]igs?\.?|FIG\.|[Tt]ables?|TABLE|Tabs?\.|Algorithms?|Alg\.|Listings?|[Ee]quations?|[Ee]qn?s?\.?"
    r"|(?:[Ss]ubs|[Ss])ections?|[Ss]ect?s?\.|Chapters?|[Aa]ppendix|Appendices|App\.)|§§?"
)
_PANELS = r"(?:[A-Za-z](?:[,–-][A-Za-z])*\b|\([a-z]\))?"
_ONE = rf"(?:\((?:{NUMBER})[a-z]?\)|(?:{NUMBER}){_PANELS})"
_OPENING = rf"(?P<extra>(?:Extended Data|Supplementary) )?(?P<word>{_WORD})"
_FIRST = rf"(?: ?(?=[\d(])| ){_ONE}"
# Only a plural takes a list: in "as in Table 2, 30 runs failed", 30 is no table.
_LIST = rf"(?:(?<=s)|(?<=s\.)){_FIRST}(?:(?:, |,? and | & | to |[–-]){_ONE}){{1,8}}"
_MENTION = re.compile(rf"{_OPENING}(?P<numbers>{_LIST}|{_FIRST}|(?<=ix) [A-Z]\b)")
_NUMBERS = re.compile(rf"{NUMBER}|(?<= )[A-Z]\b")


def mark_references(text: Text) -> Text:
    return substitute(text, _MENTION, _reference)


def _reference(match: re.Match[str]) -> Run:
    kind = next(kind for start, kind in _KINDS.items() if match["word"].lower().startswith(start))
    targets = tuple(label(kind, number, bool(match["extra"])) for number in _NUMBERS.findall(match["numbers"]))
    return Run(match[0], RunKind.REFERENCE, targets=targets)
