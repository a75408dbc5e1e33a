"""Invented slides for the tests of the layout and the renderers."""

import io
import re

import PIL.Image
import PIL.ImageDraw

from paper2beamer.deck import Bullet, Display, Slide, SlideKind
from paper2beamer.exhibits import (
    Cell,
    Code,
    Exhibit,
    ExhibitKind,
    Formula,
    Grid,
    Image,
    Panel,
    Picture,
    Pseudocode,
    Row,
    Statement,
)
from paper2beamer.text import Run, RunKind, Style, prose

KINDS = {
    Picture: ExhibitKind.FIGURE,
    Grid: ExhibitKind.TABLE,
    Formula: ExhibitKind.EQUATION,
    Statement: ExhibitKind.THEOREM,
    Pseudocode: ExhibitKind.ALGORITHM,
    Code: ExhibitKind.LISTING,
}
CLAIM = "Moss on the north wall stays damp for three days after rain"


class Pictures:
    """Files in which `300x100.png` is a picture of that size, and nothing else exists."""

    def read(self, name):
        if not (found := re.fullmatch(r"(\d+)x(\d+)\.png", name)):
            raise FileNotFoundError(name)
        width, height = map(int, found.groups())
        picture = PIL.Image.new("RGB", (width, height), "wheat")
        PIL.ImageDraw.Draw(picture).ellipse((0, 0, width, height), "teal")
        content = io.BytesIO()
        picture.save(content, "PNG")
        return content.getvalue()

    def locate(self, name):
        return None


def text(source):
    """`$x$` is maths and `*x*` is bold."""
    kinds = {"$": {"kind": RunKind.MATHS}, "*": {"style": Style.BOLD}}
    pieces = filter(None, re.split(r"(\$[^$]+\$|\*[^*]+\*)", source))
    return tuple(Run(piece[1:-1], **kinds[piece[0]]) if piece[0] in kinds else Run(piece) for piece in pieces)


def bullet(source, *children):
    return Bullet(text(source), children=tuple(map(bullet, children)))


def slide(*bullets, body=None, title="Damp walls", kind=SlideKind.SECTION, exhibit_kind=None, notes=(), **parts):
    """`parts` are the display's caption, lead-in and legend."""
    display = None
    if body is not None:
        exhibit = Exhibit("shown", exhibit_kind or KINDS[type(body)], body, number="2")
        display = Display(exhibit, **{name: text(source) for name, source in parts.items()})
    items = tuple(bullet(each) if isinstance(each, str) else each for each in bullets)
    return Slide("walls", kind, text(title), items, display, tuple(map(prose, notes)), file="main.tex", section="Walls")


def picture(*sizes, caption=""):
    return Picture(tuple(Panel(Image(f"{size}.png"), text(caption)) for size in sizes))


def grid(*rows, header_rows=1, rules=(), alignments=None):
    """A row is a list of cells, or their sources with `|` between them."""
    cells = [[Cell(text(each.strip())) for each in row.split("|")] if isinstance(row, str) else row for row in rows]
    width = sum(cell.columns for cell in cells[0])
    made = tuple(Row(tuple(row), number in rules) for number, row in enumerate(cells))
    return Grid(made, alignments or "l" + "r" * (width - 1), header_rows)


def scores(rows, columns):
    """Methods 0, 1 … by sets 0, 1 …"""
    header = "|".join(["Method", *(f"Set {column}" for column in range(columns))])
    return [header, *("|".join([f"Method {row}", *["12.34"] * columns]) for row in range(rows))]
