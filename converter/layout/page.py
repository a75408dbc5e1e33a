"""The geometry of the default design, in TeX points. The two design templates state the same lengths."""

from dataclasses import dataclass
from enum import Enum

from ..settings import Aspect

MARGIN = 28
TITLE_TOP = 14
TITLE_GAP = 10
FOOTER = 20
EXHIBIT_GAP = 11  # between bullets and the exhibit under them
GUTTER_SHARE = 0.04  # between columns, of their joint width
PADDING = 7  # inside a tinted box
# Kept free at the foot of each slide, for what the measurements miss and for a browser's substitute font.
RESERVE = 5


class Size(Enum):
    """A size of type. `command` is its name in LaTeX, and its class in Marp."""

    DISPLAY = ("huge", 20.74, 27.5)
    HEADLINE = ("LARGE", 17.28, 24.2)
    TITLE = ("Large", 14.4, 19.8)
    LARGE = ("large", 12, 15.5)
    NORMAL = ("normalsize", 10.95, 15)
    SMALL = ("small", 10, 13.2)
    FOOTNOTE = ("footnotesize", 9, 12.1)
    FLOOR = ("scriptsize", 8, 10.5)  # 16 points on an ordinary 13-inch slide: the least that a hall can read

    def __init__(self, command: str, points: float, leading: float) -> None:
        self.command = command
        self.points = points
        self.leading = leading


@dataclass(frozen=True, slots=True)
class Box:
    width: float
    height: float

    def less(self, width: float = 0, height: float = 0) -> "Box":
        return Box(self.width - width, self.height - height)


@dataclass(frozen=True, slots=True)
class Page:
    width: float
    height: float

    @property
    def text_width(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def text_height(self) -> float:
        """Beamer's `\\textheight`: all but the footer."""
        return self.height - FOOTER

    @property
    def pixels_per_point(self) -> float:
        """Marp's slides are 720 pixels high in both shapes."""
        return 720 / self.height


PAGES: dict[Aspect, Page] = {"16:9": Page(455.24, 256.07), "4:3": Page(364.19, 273.14)}
