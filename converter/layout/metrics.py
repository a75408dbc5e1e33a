"""How wide a text is and how it breaks into lines, from font metrics and without TeX or a browser."""

import json
import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from .. import maths
from ..text import PLACEHOLDER, Run, RunKind, Style, Text
from .page import Size

WIDTHS_FILE = Path(__file__).with_name("widths.json")
UNITS_PER_EM = 1000

# Helvetica is set a little under its nominal size, to match the maths beside it.
TEXT_SCALE = 0.95
# Widths err on the wide side: kerning, italic corrections and substitute fonts all differ by about this much.
TEXT_MARGIN = 1.02
# Maths is only estimated, and TeX's small sizes, in which inline maths is often set, are cut wider.
DISPLAY_MARGIN = 1.05
INLINE_MARGIN = 1.14
# Past this share of the line, something that holds maths is set in a box that cannot overflow.
SAFE_SHARE = 0.8
CODE_WIDTH = 0.53
SPACE_WIDTH = 0.278 * TEXT_SCALE * TEXT_MARGIN
SCRIPT_SCALE = 0.8
SMALL_CAPS_SCALE = 0.85
# Inline maths up to this height, in em, does not push the lines apart.
LINE_ROOM = 1.15
# MathJax spaces the rows of a matrix more widely than TeX.
TALL_MATHS_MARGIN = 1.45

_SPACES = re.compile(r"[ \t\n]+")


@dataclass(frozen=True, slots=True)
class Words:
    """A text as the pieces that cannot be broken, in em. `extra_height` is what its tall maths adds."""

    widths: tuple[float, ...]
    extra_height: float

    @property
    def width(self) -> float:
        """On one line."""
        return sum(self.widths) + SPACE_WIDTH * max(len(self.widths) - 1, 0)

    @property
    def widest(self) -> float:
        return max(self.widths, default=0)

    def lines(self, width: float) -> float:
        """The number of lines when set ragged right; infinite if one word is wider than the line."""
        if self.widest > width + 1e-6:
            return math.inf
        count, free = 0, -1.0
        for word in self.widths:
            free -= SPACE_WIDTH + word
            if free < -1e-6:
                count, free = count + 1, width - word
        return count

    def height(self, size: Size, width: float) -> float:
        """In points, at a width in points."""
        return self.lines(width / size.points) * size.leading + self.extra_height * size.points


def text_height(text: Text, size: Size, width: float, bold: bool = False) -> float:
    return measure(text, bold).height(size, width)


@lru_cache(maxsize=8192)
def measure(text: Text, bold: bool = False) -> Words:
    widths, extra_height = [0.0], 0.0
    for run in text:
        if run.kind is RunKind.MATHS:
            # A browser never breaks inline maths.
            width, height = maths_extent(run.text)
            widths[-1] += width
            extra_height += max(height - LINE_ROOM, 0) * TALL_MATHS_MARGIN
            continue
        printed = PLACEHOLDER if run.kind in (RunKind.UNREADABLE, RunKind.DISPLAY) else run.text
        first, *others = (_word_width(word, run, bold) for word in _SPACES.split(printed))
        widths[-1] += first
        widths += others
    return Words(tuple(filter(None, widths)), extra_height)


@lru_cache(maxsize=4096)
def maths_extent(source: str, display: bool = False) -> tuple[float, float]:
    """Width and height in em."""
    width, height = maths.extent(source, display)
    return width * (DISPLAY_MARGIN if display else INLINE_MARGIN), height


def _word_width(word: str, run: Run, bold: bool) -> float:
    if run.kind is RunKind.CODE:
        # A space in code is as wide as a letter.
        return len(word) * CODE_WIDTH + (CODE_WIDTH - SPACE_WIDTH if word and " " in run.text else 0)
    scale = TEXT_SCALE * TEXT_MARGIN
    if run.style:
        bold = bold or Style.BOLD in run.style
        if Style.SMALL_CAPS in run.style:
            word, scale = word.upper(), scale * (1 if word.isupper() else SMALL_CAPS_SCALE)
        if run.style & (Style.SUPERSCRIPT | Style.SUBSCRIPT):
            scale *= SCRIPT_SCALE
    widths = _character_widths("bold" if bold else "regular")
    return scale * sum(widths.get(character, 1) for character in word)


@cache
def _character_widths(weight: str) -> dict[str, float]:
    table: dict[str, str] = json.loads(WIDTHS_FILE.read_text(encoding="utf-8"))[weight]
    return {character: int(width) / UNITS_PER_EM for width, characters in table.items() for character in characters}
