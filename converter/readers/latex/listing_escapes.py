"""What a listing prints where it escapes to LaTeX, or where its `literate` setting replaces what was typed."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ... import maths
from ...text import Position, RunKind
from .context import Context
from .inline import typeset
from .notices import Notices

_GROUP = r"\{((?:\\.|[^{}\\]|\{(?:\\.|[^{}\\]|\{(?:\\.|[^{}\\])*\})*\})*)\}"
_DELIMITER = re.compile(rf"{_GROUP}|(\\?\S)")
_REPLACEMENT = re.compile(rf"{_GROUP}\s*{_GROUP}\s*\{{?\d")
_SCRIPT = re.compile(r"((?<!\\)[_^](?:\{[^{}]*\}|\\[a-zA-Z]+|\S))")
_LONGEST_ESCAPE = 500  # characters; a delimiter with no partner this near is part of the code


def printed(context: Context, source: str, settings: Mapping[str, str], position: Position) -> str:
    """What cannot be written in plain characters stays as it was typed."""
    literate = {_typed(old): new for old, new in _REPLACEMENT.findall(settings.get("literate", "")) if old}
    escapes = _escapes(settings)
    patterns = [*escapes, *map(re.escape, sorted(literate, key=len, reverse=True))]
    quiet = replace(context, notices=Notices())

    def words(found: re.Match[str]) -> str:
        latex = found[found.lastindex] if found.lastindex else literate[found[0]]
        text = _plain(quiet, latex, position)
        return found[0] if text is None else text

    return re.sub("|".join(patterns), words, source) if patterns else source


def _escapes(settings: Mapping[str, str]) -> list[str]:
    """Patterns, each with the LaTeX as its one group."""
    inside = f".{{0,{_LONGEST_ESCAPE}}}?"
    patterns = []
    pair = [_typed(braced or bare) for braced, bare in _DELIMITER.findall(settings.get("escapeinside", ""))]
    for delimiters in (pair, [_typed(settings.get("escapechar", ""))] * 2):
        if len(delimiters) == 2 and all(delimiters):
            patterns.append(f"{re.escape(delimiters[0])}({inside}){re.escape(delimiters[1])}")
    if settings.get("mathescape", "false") != "false":
        patterns.append(rf"(\${inside}\$)")
    if settings.get("commandchars") == r"\\\{\}":
        patterns.append(r"(\\(?:[a-zA-Z]+(?:\{[^{}\n]*\})*|[{}]))")
    return patterns


def _typed(setting: str) -> str:
    """In a setting, TeX's special characters have a backslash before them."""
    return re.sub(r"\\(\W|_)", r"\1", setting)


def _plain(context: Context, latex: str, position: Position) -> str | None:
    pieces = []
    for run in typeset(context, context.parse(latex, position)):
        piece = _plain_maths(run.text) if run.kind is RunKind.MATHS else run.text
        if piece is None or run.kind is RunKind.UNREADABLE:
            return None
        pieces.append(piece)
    return "".join(pieces)


def _plain_maths(source: str) -> str | None:
    """A script for which Unicode has no characters keeps its mark, as programmers write it: `x_i`."""
    pieces = []
    for part in filter(None, _SCRIPT.split(source)):
        piece = maths.as_unicode(part)
        if piece is None and _SCRIPT.fullmatch(part) and (script := maths.as_unicode(part[1:])):
            piece = part[0] + (script if script.isalnum() else f"({script})")
        if piece is None:
            return None
        pieces.append(piece)
    return "".join(pieces)
