"""A candidate for a bullet."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache, cached_property

from ..deck import Bullet, Source
from ..language import Sentence
from ..language.sentence import source_of
from ..language.terms import terms, terms_of
from ..text import Run, RunKind, Text, coalesce, plain, strip

_terms_of_word = cache(terms)
# Names such as "mBERT", "k-means" and "word2vec" keep their case.
_ORDINARY_WORD = re.compile(r"(?:a|[a-z]{2,}(?:-\w+)*)(?![\w.-])")


class Kind(IntEnum):
    NOUN = 0
    VERB = 1
    CLAUSE = 2
    LEAD_IN = 3  # the run-in heading of the sentence's paragraph
    WHOLE = 4  # the sentence as it stands, which need not have been parsed


@dataclass(frozen=True, eq=False)
class Phrase:
    """Some of a sentence's tokens."""

    sentence: Sentence
    kept: tuple[int, ...]
    kind: Kind
    citations: bool = False
    credit: Run | None = None  # a citation from further on in the sentence
    clarity: float = 1.0  # from 0 to 1: how well it reads away from the paper
    items: tuple["Phrase", ...] = ()  # children that are shown with it, all or none
    needs_parent: bool = False
    needs_child: bool = False

    @cached_property
    def text(self) -> Text:
        if self.kind is Kind.LEAD_IN:
            runs = coalesce(self.sentence.paragraph.lead_in)
        elif self.kind is Kind.WHOLE:
            runs = coalesce(self.sentence.text)
        else:
            runs = self.sentence.excerpt(self.kept, self.citations)
            runs += (Run(" "), self.credit) if self.credit else ()
        return _capitalised(_without_final_stop(tuple(map(_first_work, runs))))

    @cached_property
    def terms(self) -> tuple[str, ...]:
        if not self.kept:
            return terms_of(self.text)
        tokens = [self.sentence.tokens[index] for index in self.kept]
        return tuple(term for token in tokens if token.kind is RunKind.TEXT for term in _terms_of_word(token.text))

    @cached_property
    def word_count(self) -> int:
        """With its items."""
        return len(plain(self.text).split()) + sum(item.word_count for item in self.items)

    @property
    def order(self) -> tuple[int, int]:
        return self.sentence.index, self.kept[0] if self.kept else -1

    @property
    def source(self) -> Source:
        return source_of(self.sentence.paragraph.lead_in) if self.kind is Kind.LEAD_IN else self.sentence.source

    def as_bullet(self, children: tuple["Phrase", ...] = ()) -> Bullet:
        below = sorted((*self.items, *children), key=lambda child: child.order)
        return Bullet(self.text, self.source, tuple(child.as_bullet() for child in below))


@dataclass(frozen=True, slots=True)
class Edge:
    """`child` could hang under `parent`."""

    parent: Phrase
    child: Phrase
    probability: float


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
    if not text or re.search(r"\b(?:etc|al)\.$", text[-1].text):
        return text
    if text[-1].kind is RunKind.MATHS and re.search(r"(?<![\\.])(?<!right)[.,]$", text[-1].text):
        return (*text[:-1], replace(text[-1], text=text[-1].text[:-1]))
    return strip(text, ".")


def _capitalised(text: Text) -> Text:
    if not text or text[0].kind is not RunKind.TEXT or not _ORDINARY_WORD.match(text[0].text):
        return text
    return (replace(text[0], text=text[0].text[0].upper() + text[0].text[1:]), *text[1:])
