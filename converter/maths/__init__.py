"""Checks maths against tables of known commands, measures it, and writes it for Beamer and for Marp."""

import re
from functools import lru_cache

from .commands import COMMANDS
from .measure import DISPLAY, TEXT, measure
from .parser import STRUCTURE, SYNONYMS, parse
from .plain import plain
from .tree import MathsError, Nodes
from .words import FONTS
from .writer import Writer

__all__ = ["as_unicode", "extent", "fault", "for_beamer", "for_marp", "is_command"]

# What is shown for maths with a fault, so that its source can never reach a deck.
PLACEHOLDER = r"[\ldots]"


def fault(source: str, display: bool = False) -> str | None:
    """Why the maths cannot be shown, or None if it is safe and prints in both formats."""
    return _read(source, display)[1]


def is_command(name: str) -> bool:
    """Is this a maths command that we know? The backslash may be left out."""
    token = name if name.startswith("\\") and len(name) > 1 else f"\\{name}"
    return any(token in table for table in (COMMANDS, STRUCTURE, SYNONYMS, FONTS))


def for_beamer(source: str) -> tuple[str, tuple[str, ...]]:
    """The maths without delimiters, and the preamble lines that it needs."""
    writer = Writer(for_marp=False)
    written = writer.formula(_read(source)[0])
    return written, tuple(rf"\usepackage{{{package}}}" for package in sorted(writer.packages) if package)


def for_marp(source: str) -> str:
    """The maths without delimiters, on one line."""
    written = Writer(for_marp=True).formula(_read(source)[0])
    # Spaces mean nothing to MathJax, and keep a formula from ever reading as an HTML tag or the end of a comment.
    return re.sub(r"(?<=<)(?=[A-Za-z/!?])|(?<=--)(?=!?>)", " ", written)


def extent(source: str, display: bool = False) -> tuple[float, float]:
    """The estimated width and height in em."""
    box = measure(_read(source)[0], DISPLAY if display else TEXT)
    return max(box.width, 0), box.height


def as_unicode(source: str) -> str | None:
    """Trivial maths such as `\\alpha` or `10^3` as plain characters, and None for anything more."""
    nodes, cause = _read(source)
    text = None if cause else plain(nodes)
    return None if text is None else " ".join(text.split())


@lru_cache(maxsize=4096)
def _read(source: str, display: bool = False) -> tuple[Nodes, str | None]:
    try:
        return parse(source, display), None
    except MathsError as error:
        return parse(PLACEHOLDER), str(error)
