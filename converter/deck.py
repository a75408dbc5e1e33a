"""A talk, whatever format it will be written in."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from .exhibits import Exhibit
from .text import Position, Text


@dataclass(frozen=True, slots=True)
class Source:
    """The sentence, heading, item or cell that a bullet was cut from. `key` is a short digest of its words."""

    sentence: Text
    key: str
    position: Position | None = None


@dataclass(frozen=True, slots=True)
class Bullet:
    """Only the bullets of outline and references slides have no source. Children have no children."""

    text: Text
    source: Source | None = None
    children: tuple["Bullet", ...] = ()

    def __iter__(self) -> Iterator["Bullet"]:
        """The bullet, then its children."""
        yield self
        yield from self.children


class SlideKind(StrEnum):
    TITLE = "title"
    OUTLINE = "outline"
    TOPIC = "topic"
    SECTION = "section"
    REFERENCES = "references"
    BACKUP = "backup"


@dataclass(frozen=True, slots=True)
class Display:
    """An exhibit as one slide shows it."""

    exhibit: Exhibit
    caption: Text = ()  # printed small, under a figure or table
    lead_in: Text = ()  # printed above an equation
    legend: Text = ()  # printed below an equation: its "where" clause
    excerpt: str = ""  # what was cut to make it fit, printed with it: "Excerpt: 8 of 31 rows"


@dataclass(frozen=True, slots=True)
class Slide:
    """`id` holds only lower-case ASCII letters, digits and hyphens. `file` and `section` say where it came from."""

    id: str
    kind: SlideKind
    title: Text
    bullets: tuple[Bullet, ...] = ()
    display: Display | None = None
    notes: tuple[Text, ...] = ()
    topic: str | None = None
    file: str = ""
    section: str = ""

    @property
    def sentence_keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.source.key for bullet in self.bullets for each in bullet if each.source))


@dataclass(frozen=True, slots=True)
class Deck:
    title: Text
    slides: tuple[Slide, ...]
    short_title: Text = ()
    authors: tuple[str, ...] = ()
    affiliations: tuple[str, ...] = ()
    presenter: str = ""
    venue: str = ""
    date: str = ""
