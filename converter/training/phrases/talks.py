"""Papers with the bullets that their authors wrote."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from ...language import Document
from ...language.terms import terms
from ..corpus import Record, document_of, records

Terms = tuple[str, ...]
Cluster = tuple[Terms, ...]  # a first-level bullet, then its children

TRAINING_SPLITS = ("sciduet-train", "beamer-train")
_MATHS = re.compile(r"\$\$.+?\$\$|(?<!\\)\$.+?(?<!\\)\$", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Talk:
    record: Record

    @cached_property
    def document(self) -> Document:
        return document_of(self.record)

    @property
    def is_nested(self) -> bool:
        """SciDuet's slides have lost their levels."""
        return any("bullets" in slide for slide in self.record["slides"])

    @cached_property
    def families(self) -> list[list[str]]:
        """Each first-level bullet with its children. Deeper levels are left out."""
        families: list[list[str]] = []
        for slide in self.record["slides"]:
            family: list[str] | None = None
            for bullet in slide.get("bullets") or [{"level": 1, "text": line} for line in slide.get("lines", [])]:
                text = _MATHS.sub(" ", bullet["text"])
                if bullet["level"] == 1:
                    family = [text] if terms(text) else None
                    families += [family] if family else []
                elif bullet["level"] == 2 and family and terms(text):
                    family.append(text)
        return families

    @cached_property
    def clusters(self) -> list[Cluster]:
        return [tuple(map(terms, family)) for family in self.families]


def talks_of(data: Path, *splits: str) -> list[Talk]:
    """The talks of splits such as `sciduet-train`, less those whose slides have no text."""
    talks = (Talk(record) for split in splits for record in records(data, f"talks/{split}"))
    return [talk for talk in talks if talk.families]


def ngrams(sequence: Terms, n: int) -> Counter[object]:
    return Counter(sequence if n == 1 else pairwise(sequence))


class Matcher:
    """ROUGE-1 or ROUGE-2 F1 of any text against each of many, by an index of their n-grams."""

    def __init__(self, texts: Sequence[Terms], n: int) -> None:
        self._n = n
        self._sizes = [len(text) - n + 1 for text in texts]
        self._holders: dict[object, list[tuple[int, int]]] = {}
        for number, text in enumerate(texts):
            for ngram, count in ngrams(text, n).items():
                self._holders.setdefault(ngram, []).append((number, count))

    def scores(self, text: Terms) -> Iterator[tuple[int, float]]:
        """The number and score of each text that shares an n-gram with this one."""
        shared: Counter[int] = Counter()
        for ngram, count in ngrams(text, self._n).items():
            for number, other_count in self._holders.get(ngram, ()):
                shared[number] += min(count, other_count)
        size = len(text) - self._n + 1
        return ((number, 2 * count / (size + self._sizes[number])) for number, count in shared.items())

    def best(self, text: Terms) -> float:
        return max((score for _, score in self.scores(text)), default=0.0)
