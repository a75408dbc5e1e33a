"""A paper as it prints, whatever it was read from."""

from dataclasses import dataclass, field

from .exhibits import Exhibit
from .text import Position, Steer, Text


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Prose or one list item."""

    text: Text
    lead_in: Text = ()  # a run-in heading: \paragraph, an item's label, or bold opening words with a stop or colon
    depth: int = 0  # 0 for prose, 1 for a list item, 2 for an item of an inner list
    sentence_starts: tuple[int, ...] = ()  # indices into `text`, where the input itself marks its sentences
    footnotes: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Section:
    """Sections form a flat list in reading order. Text before the first heading has an empty title."""

    title: Text
    paragraphs: tuple[Paragraph, ...] = ()
    level: int = 1
    number: str = ""  # empty if unnumbered
    appendix: bool = False
    labels: tuple[str, ...] = ()
    steer: Steer | None = None
    position: Position | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Work:
    """An entry of the bibliography. `short` is how a slide cites it: "Ng et al., 2020"."""

    key: str
    short: str
    title: Text = ()
    venue: str = ""


@dataclass(frozen=True, slots=True)
class Paper:
    """Fields with `compare=False`, here and below, say where something stands and not what it is."""

    title: Text
    authors: tuple[str, ...] = ()
    affiliations: tuple[str, ...] = ()
    abstract: tuple[Paragraph, ...] = ()
    sections: tuple[Section, ...] = ()
    exhibits: tuple[Exhibit, ...] = ()
    bibliography: tuple[Work, ...] = ()
    short_title: Text = ()
