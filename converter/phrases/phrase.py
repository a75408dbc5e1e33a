"""A candidate for a bullet."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from ..deck import Bullet, Source
from ..language import Sentence
from ..language.sentence import source_of
from ..language.terms import terms_of
from ..text import Run, RunKind, Text, coalesce, plain, strip


class Kind(IntEnum):
    NOUN = 0
    VERB = 1
    CLAUSE = 2
    LEAD_IN = 3  # the run-in heading of the sentence's paragraph


@dataclass(frozen=True, eq=False)
class Phrase:
    """Some of a sentence's tokens. `clarity`, from 0 to 1, is how well they read away from the paper."""

    sentence: Sentence
    kept: tuple[int, ...]
    kind: Kind
    citations: bool = False
    clarity: float = 1.0
    needs_parent: bool = False
    needs_child: bool = False

    @cached_property
    def text(self) -> Text:
        if self.kind is Kind.LEAD_IN:
            runs = coalesce(self.sentence.paragraph.lead_in)
        else:
            runs = self.sentence.excerpt(self.kept, self.citations) if self.kept else coalesce(self.sentence.text)
        return _capitalised(_without_final_stop(tuple(map(_first_work, runs))))

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return terms_of(self.text)

    @cached_property
    def word_count(self) -> int:
        return len(plain(self.text).split())

    @property
    def order(self) -> tuple[int, int]:
        return self.sentence.index, self.kept[0] if self.kept else -1

    @property
    def source(self) -> Source:
        return source_of(self.sentence.paragraph.lead_in) if self.kind is Kind.LEAD_IN else self.sentence.source

    def overlaps(self, other: "Phrase") -> bool:
        return self.sentence is other.sentence and not set(self.kept).isdisjoint(other.kept)

    def as_bullet(self, children: tuple[Bullet, ...] = ()) -> Bullet:
        return Bullet(self.text, self.source, children)


def _first_work(run: Run) -> Run:
    """One work is enough to show whose claim it is."""
    if run.kind is not RunKind.CITATION or ";" not in run.text or run.text[0] != "(":
        return run
    first, *rest = run.text.split(";")
    if run.targets and len(run.targets) != len(rest) + 1:
        return run
    return replace(run, text=first.rstrip() + ")", targets=run.targets[:1])


def _without_final_stop(text: Text) -> Text:
    text = strip(text, ",;:")
    if re.search(r"\b(?:etc|al)\.$", text[-1].text if text else ""):
        return text
    if text and text[-1].kind is RunKind.MATHS and re.search(r"(?<![\\.]|ht)[.,]$", text[-1].text):
        return (*text[:-1], replace(text[-1], text=text[-1].text[:-1]))
    return strip(text, ".")


def _capitalised(text: Text) -> Text:
    """Names such as "mBERT", "k-means" and "word2vec" keep their case."""
    if (
        not text
        or text[0].kind is not RunKind.TEXT
        or not re.match(r"(?:a|[a-z]{2,}(?:-\w+)*)(?![\w.-])", text[0].text)
    ):
        return text
    first = text[0]
    return (replace(first, text=first.text[0].upper() + first.text[1:]), *text[1:])
