"""The frames of a Beamer deck, for tracing TeX's complaints and for building a copy without a broken exhibit."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

_TITLE = re.compile(r"(?:\\begin\{frame\}(?:<[^>]*>)?(?:\[[^]]*\])*|\\frametitle)\{((?:[^{}]|\{[^{}]*\})*)\}")
_EXHIBIT = re.compile(
    r"""\\begin\{(adjustbox|tikzpicture|tabular[x*]?|beamercolorbox|block|lstlisting|verbatim|(?:equation|align)\*?)\}
        .*\\end\{\1\}
    | (?<!\\)\\\[ .*? (?<!\\)\\\]
    | \\includegraphics(?:\[[^]]*\])?\{[^}]*\}""",
    re.DOTALL | re.VERBOSE,
)
NOTE = r"\fbox{\scriptsize This exhibit does not compile}"
SIGNAL = "paper2beamer frame "


@dataclass(frozen=True, slots=True)
class Frame:
    """`number` and the lines count from 1. `start` and `end` are offsets in the deck."""

    number: int
    start: int
    end: int
    first_line: int
    last_line: int
    source: str

    @property
    def name(self) -> str:
        title = _TITLE.search(self.source)
        return f"slide {self.number}" + (f' ("{" ".join(title[1].split())}")' if title and title[1] else "")

    @property
    def has_exhibit(self) -> bool:
        return _EXHIBIT.search(self.source) is not None


def frames_of(deck: str) -> list[Frame]:
    """A frame in the preamble is part of a definition, and is not a slide."""
    frames: list[Frame] = []
    start = None
    in_document = False
    for found in re.finditer(r"\\(?:begin\{document\}|(?:begin|end)\{frame\})|\\.|%.*", deck):
        if found[0] == r"\begin{document}":
            in_document = True
        elif found[0] == r"\begin{frame}" and in_document and start is None:
            start = found.start()
        elif found[0] == r"\end{frame}" and start is not None:
            first, last = (deck.count("\n", 0, offset) + 1 for offset in (start, found.end()))
            frames.append(Frame(len(frames) + 1, start, found.end(), first, last, deck[start : found.end()]))
            start = None
    return frames


def copy_to_build(deck: str, frames: Sequence[Frame], broken: Collection[Frame]) -> str:
    """Each frame announces itself in the log, and the broken ones lose their exhibits. Line numbers stay the same."""
    for frame in reversed(frames):
        source = _EXHIBIT.sub(_note, frame.source) if frame in broken else frame.source
        deck = rf"{deck[: frame.start]}\typeout{{{SIGNAL}{frame.number}}}{source}{deck[frame.end :]}"
    return deck


def _note(exhibit: re.Match[str]) -> str:
    return NOTE + "%\n" * exhibit[0].count("\n")


def frame_at(log: str, offset: int, frames: Sequence[Frame]) -> Frame | None:
    """The frame that TeX had last begun at this place in its log."""
    numbers = re.findall(rf"^{SIGNAL}(\d+)$", log[:offset], re.MULTILINE)
    return frames[int(numbers[-1]) - 1] if numbers else None
