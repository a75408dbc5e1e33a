"""Printed numbers as labels ("figure-3"), the openings of captions, and the ids of exhibits."""

import re
from collections import Counter
from dataclasses import dataclass

from ...exhibits import ExhibitKind
from ...text import Text, plain

NUMBER = r"(?:[A-Z]\.?)?\d{1,3}(?:\.\d{1,3}){0,3}(?!\d)|[IVX]{1,6}\b"
_KINDS = {
    "fig": ExhibitKind.FIGURE,
    "tab": ExhibitKind.TABLE,
    "alg": ExhibitKind.ALGORITHM,
    "lis": ExhibitKind.LISTING,
}
_OPENING = re.compile(
    r"(?P<extra>(?:Extended Data|Supplementary|Appendix) )?"
    rf"(?P<word>(?i:figure|fig\.?|table|tab\.|algorithm|listing)) ?(?P<number>{NUMBER})(?: ?(?P<mark>[.:|—–]|- ))? ?"
)
_ID_WORDS = 5


@dataclass(frozen=True, slots=True)
class Opening:
    """The "Figure 3:" of a caption. `marked` is whether punctuation closes it."""

    kind: ExhibitKind
    number: str
    length: int
    marked: bool
    supplementary: bool

    @property
    def label(self) -> str:
        return label(self.kind, self.number, self.supplementary)


def label(kind: str, number: str, supplementary: bool = False) -> str:
    return f"{'supplementary-' if supplementary else ''}{kind}-{number}"


def caption_opening(words: str) -> Opening | None:
    match = _OPENING.match(words)
    if not match:
        return None
    kind = _KINDS[match["word"][:3].lower()]
    return Opening(kind, match["number"], match.end(), bool(match["mark"]), bool(match["extra"]))


class Names:
    """Hands out exhibit ids, which come from the words so that they survive renumbering."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def new(self, kind: ExhibitKind, words: Text | str) -> str:
        source = words if isinstance(words, str) else plain(words)
        name = "-".join([kind, *re.findall(r"[a-z0-9]+", source.lower())[:_ID_WORDS]])
        self._uses[name] += 1
        return name if self._uses[name] == 1 else f"{name}--{self._uses[name]}"
