"""Slides that do not yet know their neighbours, and their ids."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass

from ..deck import Slide, SlideKind
from ..language import Document, Part
from ..text import Text, plain

LONGEST_SLUG = 40


@dataclass(frozen=True, slots=True)
class Draft:
    """`place` is the index of the sentence where the slide belongs. `other_titles` serve if its own is taken."""

    slide: Slide
    part: Part
    place: float
    other_titles: tuple[Text, ...] = ()


def slug(words: str) -> str:
    ascii_words = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode().lower()
    short = "-".join(re.findall("[a-z0-9]+", ascii_words))[:LONGEST_SLUG].strip("-")
    return short or hashlib.sha256(words.encode(errors="replace")).hexdigest()[:6]


def distinct(name: str, taken: set[str]) -> str:
    """The name, numbered if need be. It is added to `taken`."""
    unique, number = name, 1
    while unique in taken:
        number += 1
        unique = f"{name}-{number}"
    taken.add(unique)
    return unique


def part_ids(document: Document) -> list[str]:
    """By label where there is one, since a label outlasts a change of wording."""
    ids: list[str] = []
    taken: set[str] = set()
    headings = [slug(plain(part.section.title) or "opening") for part in document.parts]
    for part, heading in zip(document.parts, headings, strict=True):
        name = heading
        label = re.sub(r"^\w*sec\w*[:_.-]", "", part.section.labels[0]) if part.section.labels else ""
        if label and slug(label) != slug(part.section.number):  # a printed number is only a position
            name = slug(label)
        elif part.parent is not None and headings.count(heading) > 1:
            name = f"{headings[part.parent]}-{heading}"
        ids.append(distinct(f"section-{name}", taken))
    return ids


def blank(slide_id: str, title: Text, part: Part, kind: SlideKind = SlideKind.SECTION) -> Slide:
    position = part.section.position or next((each.source.position for each in part.sentences), None)
    return Slide(slide_id, kind, title, file=position.file if position else "", section=plain(part.section.title))
