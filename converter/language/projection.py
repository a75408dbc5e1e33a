"""The plain string that the parser sees, and the way back from it to runs."""

import re
from dataclasses import dataclass, replace

from ..text import Run, RunKind, Text
from .citations import is_grammatical

SYMBOL = "X"
AUTHOR = "Smith"
_SPACES = str.maketrans(dict.fromkeys("\t\n\r\u00a0\u2002\u2003\u2009\u200a\u202f", " "))
_QUANTITY = re.compile(r"(?:[-+~<>\d.,{}\s^]|\\[%,]|\\(?:times|sim|approx|pm|cdot)\b)*")
_CONTEXT = 24  # characters: enough to see the word before a citation


@dataclass(frozen=True, slots=True)
class Piece:
    """The characters that stand for one run. A citation that is no part of the grammar has none."""

    start: int
    end: int
    run: Run


@dataclass(frozen=True, slots=True)
class Projection:
    string: str
    pieces: tuple[Piece, ...]

    def cut(self, start: int, end: int, citations: bool = True) -> Text:
        """The runs behind `string[start:end]`; with `citations`, also the bracketed ones in it or right after it."""
        runs: list[Run] = []
        for piece in self.pieces:
            if piece.start > end:
                break
            run = piece.run
            if piece.start == piece.end:
                if citations and piece.start > start and run.text:
                    runs += (Run(" ", position=run.position), run)
            elif piece.start < end and piece.end > start:
                runs.append(_slice(piece, start, end) if run.kind is RunKind.TEXT else run)
        return tuple(runs)


def _slice(piece: Piece, start: int, end: int) -> Run:
    run = piece.run
    if start <= piece.start and piece.end <= end:
        return run
    skipped = max(start - piece.start, 0)
    steer = None if run.text[:skipped].strip() else run.steer
    return Run(run.text[skipped : end - piece.start], run.kind, run.style, run.targets, steer, run.position)


def project(text: Text) -> Projection:
    """Prose stays as it is, but for doubled spaces; every other run becomes one placeholder word."""
    pieces: list[Piece] = []
    string = ""
    for index, run in enumerate(text):
        if run.kind is RunKind.TEXT:
            words = re.sub("  +", " ", run.text.translate(_SPACES))
            # Text from a PDF often has a space between a citation and its comma or full stop.
            stray = index and text[index - 1].kind is RunKind.CITATION and re.match(r" [,.;:)]", words)
            words = words.lstrip(" ") if stray or string[-1:] in ("", " ") else words
            if not words:
                continue
            run = run if words == run.text else replace(run, text=words)
        elif run.kind is RunKind.CITATION:
            after = "".join(each.text for each in text[index + 1 : index + 3])
            words = AUTHOR if is_grammatical(run, string[-_CONTEXT:], after) else ""
            if not words and string.endswith(" "):
                string = string[:-1]
                _drop_last_space(pieces)
        else:
            words = _placeholder(run)
        pieces.append(Piece(len(string), len(string) + len(words), run))
        string += words
    return Projection(string, tuple(pieces))


def _drop_last_space(pieces: list[Piece]) -> None:
    last = pieces.pop()
    if last.end - last.start > 1:
        pieces.append(Piece(last.start, last.end - 1, replace(last.run, text=last.run.text[:-1])))


def _placeholder(run: Run) -> str:
    if run.kind is RunKind.REFERENCE:
        return "Figure" if re.match(r"[^\W\d]{3}|Eq", run.text) else "1"
    if run.kind is RunKind.MATHS and _QUANTITY.fullmatch(run.text) and re.search(r"\d", run.text):
        return "10"
    return SYMBOL
