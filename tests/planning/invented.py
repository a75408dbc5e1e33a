"""An invented paper of any size, and its plan."""

import io
from itertools import count, product

from PIL import Image as Bitmap

from paper2beamer.exhibits import Cell, Exhibit, ExhibitKind, Grid, Image, Panel, Picture, Row
from paper2beamer.paper import Paper, Paragraph, Section
from paper2beamer.planning import plan
from paper2beamer.settings import Settings
from paper2beamer.store import NoStore
from paper2beamer.text import Run, plain, prose

SUBJECTS = (
    "gauges",
    "sensors",
    "filters",
    "pumps",
    "valves",
    "cameras",
    "radios",
    "batteries",
    "meters",
    "probes",
    "dams",
)
QUALITIES = ("Cheap", "Heated", "Solar", "Rugged", "Shallow", "Portable", "Digital")
VERBS = (
    "reduce",
    "measure",
    "predict",
    "increase",
    "record",
    "prevent",
    "reveal",
    "delay",
    "control",
    "limit",
    "cause",
    "detect",
    "track",
)
OBJECTS = (
    "winter drift",
    "peak flow",
    "bank erosion",
    "signal noise",
    "power loss",
    "ice damage",
    "silt buildup",
    "false alarms",
    "tidal surges",
    "storm runoff",
    "water levels",
    "repair costs",
    "data gaps",
    "algae growth",
    "salt intrusion",
    "pipe leaks",
    "soil moisture",
)
PLACES = [
    f"{a} {b}"
    for a, b in product(("upland", "coastal", "urban", "frozen", "narrow"), ("valleys", "basins", "towns", "creeks"))
][:19]


def claims():
    """Plain statements that have few words in common, since the lists' lengths are coprime."""
    for n in count():
        quality, subject, verb, thing, place = (w[n % len(w)] for w in (QUALITIES, SUBJECTS, VERBS, OBJECTS, PLACES))
        yield f"{quality} {subject} can {verb} the {thing} in {place}."


def text(*parts):
    return tuple(Run(part) if isinstance(part, str) else part for part in parts)


def section(title, source, size=8, level=1, extra=(), **fields):
    paragraphs = [Paragraph(prose(" ".join(next(source) for _ in range(4)))) for _ in range(size // 4)]
    return Section(prose(title), (*paragraphs, *map(Paragraph, extra)), level, **fields)


def paper_of(*sections, **fields):
    abstract = "We propose a graph filter that shares readings between neighbouring river gauges."
    return Paper(prose("River Gauges"), abstract=(Paragraph(prose(abstract)),), sections=sections, **fields)


def article(**fields):
    source = claims()
    sizes = {"Introduction": 8, "The Filter": 40, "Experiments": 40, "Related Work": 40, "Conclusion": 4}
    sections = [section(title, source, size) for title, size in sizes.items()]
    return paper_of(*sections, section("Acknowledgements", source), **fields)


def figure(name, caption, section=1, **fields):
    body = Picture((Panel(Image("plot.png")),))
    return Exhibit(name, ExhibitKind.FIGURE, body, prose(caption), (name,), section=section, **fields)


def table(name, caption, section=2, cell=None):
    rows = (Row((Cell(prose("Method")), Cell(prose("Error")))), Row((Cell(cell or prose("Ours")), Cell(prose("1.5")))))
    return Exhibit(name, ExhibitKind.TABLE, Grid(rows, "lr"), prose(caption), (name,), section=section)


class OnePicture:
    def read(self, name):
        packed = io.BytesIO()
        Bitmap.new("RGB", (900, 400)).save(packed, "PNG")
        return packed.getvalue()

    def locate(self, name):
        return None


def planned(paper, withheld=None, **options):
    return plan(paper, OnePicture(), Settings(**options), NoStore(), withheld or {})


def spoken(paper, **options):
    """The slides that take time."""
    return [slide for slide in planned(paper, **options).deck.slides if slide.kind not in ("backup", "references")]


def titles(slides):
    return [plain(slide.title) for slide in slides]


def lines(slide):
    return [plain(each.text) for bullet in slide.bullets for each in bullet]
