"""Recognising the notes that co-authors leave for each other. A draft prints them; a talk must not."""

import re
from collections.abc import Sequence

from .macros import Macro
from .nodes import Node, string
from .tokens import Token, source_of

_NOTE_NAME = re.compile(r"(?i)[a-z]{0,12}(?:todo|fixme)s?|todo[a-z]{0,12}|tbd|xxx")
_REMARK_NAME = re.compile(r"(?i)[a-z]{0,12}(?:comment|note)s?")  # a note only if it is in colour
_STANDS_OUT = re.compile(r"\\(?:text)?color|\\hl\b|\\marginpar|\\textbf|\\bf")
_COLOURED = re.compile(r"\\(?:text)?color|\\hl\b")
_FORMATTING = re.compile(r"\\(?:textcolor|colorbox|color)(?:\[\w*\])?\{[^{}]*\}|\\[a-zA-Z@]+|[{}~$]")
# "[Ada: #1]" or "[[#1 --AB]]"
_BRACKETED = re.compile(r"[\[<(]+ ?(?:[\w .#]{1,20}: ?#\d|#\d ?--+ ?[\w #]{1,20}) ?[\]>)]+")
# "AB: #1" or "[#1]", which are notes only in colour
_SIGNED = re.compile(r"(?:[A-Za-z .]{1,20}: ?#\d|\[+ ?#\d ?\]+)")
_SAYS_TO_DO = re.compile(r"\b(?:TO ?DO|FIXME)\b", re.IGNORECASE)
# "TODO: cite", "TODO fix this" or "[AB: really?]", but not the word alone, which a paper may be about
_WRITTEN_NOTE = re.compile(r"[\s\[(]*(?:TO ?DO|FIXME)(?::|\s+\w|\])|\[[A-Z]{2,3}: [^\]]*\]$")
_OPENING_NODES = 6  # enough for a font, a bracket and the words


def is_note(name: str, macro: Macro) -> bool:
    if _NOTE_NAME.fullmatch(name):
        return bool(macro.parameters)  # without an argument it holds the place of a missing word
    if not macro.parameters or not _STANDS_OUT.search(source := source_of(macro.body)):
        return False
    words = " ".join(_FORMATTING.sub("", source).split())
    is_signed = _COLOURED.search(source) and (_SIGNED.fullmatch(words) or _REMARK_NAME.fullmatch(name))
    return bool(is_signed or _BRACKETED.fullmatch(words) or _SAYS_TO_DO.search(words))


def is_written_note(nodes: Sequence[Node]) -> bool:
    """Whether what stands in a colour, a box or braces is a note that was typed out, with no macro."""
    opening = [node for node in nodes[:_OPENING_NODES] if isinstance(node, Token)]
    return bool(_WRITTEN_NOTE.match(string(opening)))
