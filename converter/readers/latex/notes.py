"""Recognising the macros with which co-authors leave notes for each other. A draft prints them; a talk must not."""

import re

from .macros import Macro
from .tokens import source_of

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


def is_note(name: str, macro: Macro) -> bool:
    if _NOTE_NAME.fullmatch(name):
        return bool(macro.parameters)  # without an argument it holds the place of a missing word
    if not macro.parameters or not _STANDS_OUT.search(source := source_of(macro.body)):
        return False
    words = " ".join(_FORMATTING.sub("", source).split())
    is_signed = _COLOURED.search(source) and (_SIGNED.fullmatch(words) or _REMARK_NAME.fullmatch(name))
    return bool(is_signed or _BRACKETED.fullmatch(words) or _SAYS_TO_DO.search(words))
