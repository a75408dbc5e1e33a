"""Where the text speaks of each exhibit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..exhibits import Exhibit, ExhibitKind
from ..language import Document, Part, Sentence
from ..text import RunKind, Steer

_TYPED = re.compile(r"\b(Fig(?:ure)?s?|Tab(?:le)?s?)\.?\s?(\d+)(?:[a-z]?(?:,| and) (\d+)\b)?")


@dataclass(frozen=True, slots=True)
class Mentioned:
    """An exhibit, the sentences of the body that refer to it, and the section that it belongs with.

    For an equation, `host` is the sentence that it stands in.
    """

    exhibit: Exhibit
    part: Part
    sentences: tuple[Sentence, ...] = ()
    host: Sentence | None = None

    @property
    def place(self) -> float:
        """Just after the sentence that brings it up, or else after its section."""
        first = self.host or next((each for each in self.sentences if each.part == self.part.index), None)
        return (first or self.part.sentences[-1]).index + 0.5 if self.part.sentences else 0.5


def find_mentions(document: Document) -> list[Mentioned]:
    """Every exhibit that can be shown and that the author has not excluded, in the paper's order."""
    exhibits = document.paper.exhibits
    by_name = {label: each.id for each in exhibits for label in each.labels}
    by_name |= {f"{each.kind} {each.number}": each.id for each in reversed(exhibits) if each.number}
    referring: dict[str, dict[Sentence, None]] = {}
    hosts: dict[str, Sentence] = {}
    for sentence in document.sentences:
        hosts |= {name: sentence for run in sentence.text if run.kind is RunKind.DISPLAY for name in run.targets}
        if document.parts[sentence.part].is_body:
            for name in filter(by_name.__contains__, _names(sentence)):
                referring.setdefault(by_name[name], {})[sentence] = None

    found = []
    for exhibit in exhibits:
        sentences, host = tuple(referring.get(exhibit.id, ())), hosts.get(exhibit.id)
        part = document.parts[host.part] if host else _home(document, exhibit, sentences)
        if exhibit.body and (exhibit.steer or part.steer) is not Steer.EXCLUDE:
            found.append(Mentioned(exhibit, part, sentences, host))
    return found


def _names(sentence: Sentence) -> Iterator[str]:
    for run in sentence.text:
        if run.kind is RunKind.REFERENCE:
            yield from run.targets
        elif run.kind is RunKind.TEXT:
            for word, *numbers in _TYPED.findall(run.text):
                kind = ExhibitKind.FIGURE if word.startswith("F") else ExhibitKind.TABLE
                yield from (f"{kind} {number}" for number in numbers if number)


def _home(document: Document, exhibit: Exhibit, sentences: tuple[Sentence, ...]) -> Part:
    """Floats drift, so the section that mentions one most is a better guide than where it stands."""
    stands = document.parts[0 if exhibit.section is None else exhibit.section + 1]
    floats = exhibit.kind in (ExhibitKind.FIGURE, ExhibitKind.TABLE)
    if not sentences or not floats or not stands.is_body:
        return stands
    parts = [each.part for each in sentences]
    if stands.index in parts:
        return stands
    return document.parts[max(parts, key=lambda index: (parts.count(index), -abs(index - stands.index)))]
