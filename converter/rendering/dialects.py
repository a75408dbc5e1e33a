"""What differs between Beamer and Marp in the values that templates are given."""

import math
from abc import ABC, abstractmethod

from .. import maths
from ..exhibits import Code
from ..layout.page import Page
from ..text import RunKind, Text, has_kind, prose
from . import escaping


class Dialect(ABC):
    """One is made for each block, and gathers the preamble lines that it needs and the characters that it loses."""

    line_break: str

    def __init__(self, page: Page) -> None:
        self.page = page
        self.needs: dict[str, None] = {}
        self.unprintable = ""

    def need(self, *lines: str) -> str:
        """Templates call this too, so it prints nothing."""
        self.needs.update(dict.fromkeys(lines))
        return ""

    @abstractmethod
    def text(self, text: Text, in_table: bool = False) -> str: ...

    @abstractmethod
    def html(self, text: Text) -> str: ...

    @abstractmethod
    def unformatted(self, words: str) -> str: ...

    @abstractmethod
    def note(self, text: Text) -> str: ...

    @abstractmethod
    def formula(self, source: str) -> str: ...

    @abstractmethod
    def listing(self, code: Code) -> tuple[str, bool]:
        """Its source, and whether the frame must be fragile."""

    @abstractmethod
    def width(self, points: float, line: float, digits: int = 2) -> str: ...

    @abstractmethod
    def height(self, points: float) -> str: ...


class Beamer(Dialect):
    line_break = r"\\ "

    def text(self, text: Text, in_table: bool = False) -> str:
        self.unprintable += escaping.unprintable(text)
        return self.note(text)

    def html(self, text: Text) -> str:
        return ""

    def unformatted(self, words: str) -> str:
        return self.text(prose(words))

    def note(self, text: Text) -> str:
        source, needs = escaping.latex(text)
        self.need(*needs)
        return source

    def formula(self, source: str) -> str:
        written, needs = maths.for_beamer(source)
        self.need(*needs)
        return written

    def listing(self, code: Code) -> tuple[str, bool]:
        listing = escaping.latex_listing(code)
        self.need(*listing.needs)
        return listing.source, listing.fragile

    def width(self, points: float, line: float, digits: int = 2) -> str:
        """Relative lengths follow a theme with other margins."""
        return _share(points / line, digits) + r"\linewidth"

    def height(self, points: float) -> str:
        return _share(points / self.page.text_height, 2) + r"\textheight"


class Marp(Dialect):
    line_break = " <br>"

    def text(self, text: Text, in_table: bool = False) -> str:
        return escaping.markdown(text, in_table)

    def html(self, text: Text) -> str:
        """Markdown, which maths needs, is read between tags only if blank lines set it apart."""
        if has_kind(text, RunKind.MATHS):
            return f"\n\n{self.text(text)}\n\n"
        return escaping.html(text)

    def unformatted(self, words: str) -> str:
        return words

    def note(self, text: Text) -> str:
        return escaping.html_comment(text)

    def formula(self, source: str) -> str:
        return maths.for_marp(source)

    def listing(self, code: Code) -> tuple[str, bool]:
        return escaping.markdown_listing(code), False

    def width(self, points: float, line: float, digits: int = 2) -> str:
        return self.height(points)

    def height(self, points: float) -> str:
        return str(int(points * self.page.pixels_per_point))


def _share(fraction: float, digits: int) -> str:
    """Rounded down, so that shares never add up to more than the whole."""
    share = math.floor(fraction * 10**digits + 1e-6) / 10**digits
    return "" if share >= 1 else f"{max(share, 10**-digits):g}"
