"""What the forests know of a phrase, and of a pair of phrases."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..language import Document, Role, Sentence
from ..language.terms import terms_of
from ..text import RunKind, has_kind
from .phrase import Kind, Phrase

Matrix = NDArray[np.float32]

POSITIONS = ("paragraph in section", "sentence in section", "sentence in paragraph")
MEASURES = ("terms", "tf", "tf-idf", "bigram tf", "bigram tf-idf", "depth", "height")
ROLES = (Role.ABSTRACT, Role.INTRODUCTION, Role.RELATED_WORK, Role.METHOD, Role.EVALUATION, Role.CONCLUSION)
PUBLISHED = (*POSITIONS, *MEASURES, "type", *map(str, ROLES))
ADDED = (
    *("in title", "in abstract", "in conclusion", "in any heading", "numeric", "spread", "term length"),
    *("in own heading", "first mentions", "tf in section", "highest tf", "lowest tf", "repeated bigrams", "tokens"),
    *("offset", "nouns", "verbs", "capitals", "formulas"),
    *("section in paper", "sentences in section", "sentence length", "first person", "cites"),
)
FEATURES = (*PUBLISHED, *ADDED)

_NEAREST_ROLE = {Role.BACKGROUND: Role.RELATED_WORK, Role.DISCUSSION: Role.EVALUATION}


def _coarse(count: float) -> float:
    """A count on a scale of doublings, so that a small edit in one section seldom moves the scores in another."""
    return float(int(count).bit_length())


class Features:
    """The statistics of one paper. Its sections are the documents of the inverse document frequency."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._parts = [part for part in document.parts if part.is_body and part.sentences]
        self._in_part = {
            part.index: Counter(term for sentence in part.sentences for term in _terms_and_bigrams(sentence.terms))
            for part in document.parts
        }
        self._counts: Counter[str] = Counter()
        self._spread: Counter[str] = Counter()
        for part in self._parts:
            self._counts.update(self._in_part[part.index])
            self._spread.update(self._in_part[part.index].keys())
        self._of_term: dict[str, tuple[float, ...]] = {}
        self._of_sentence: dict[Sentence, _Context] = {}

    def of(self, phrases: Sequence[Phrase]) -> Matrix:
        """One row for each phrase, with the columns of `FEATURES`."""
        return np.array([self._row(phrase) for phrase in phrases], np.float32).reshape(len(phrases), len(FEATURES))

    def _row(self, phrase: Phrase) -> list[float]:
        sentence, terms = phrase.sentence, phrase.terms or ("",)
        if sentence not in self._of_sentence:
            self._of_sentence[sentence] = _Context(self._document, sentence)
        context, local = self._of_sentence[sentence], self._in_part[sentence.part]
        rows = [self._term(term) for term in terms]
        tf, tf_idf, *memberships = [sum(column) / len(rows) for column in zip(*rows, strict=True)]
        bigrams = [self._weights(f"{a} {b}") for a, b in pairwise(terms)] or [(0.0, 0.0)]
        tokens = [sentence.tokens[index] for index in phrase.kept]
        depths = [context.depths[index] for index in phrase.kept] or [0]
        return [
            *context.position,
            len(phrase.terms),
            tf,
            tf_idf,
            *(sum(column) / len(bigrams) for column in zip(*bigrams, strict=True)),
            min(depths),
            max(depths) - min(depths),
            min(phrase.kind, Kind.CLAUSE),
            *context.role,
            *memberships,
            sum([term in context.heading for term in terms]) / len(terms),
            sum([self._first_mentions.get(term) is sentence for term in terms]) / len(terms),
            sum([local[term].bit_length() for term in terms]) / len(terms),
            max(rows)[0],
            min(rows)[0],
            sum([weights[0] > 1 for weights in bigrams]) / len(bigrams),
            len(tokens),
            phrase.kept[0] if tokens else 0,
            sum([token.tag[:2] == "NN" for token in tokens]) / len(depths),
            sum([token.tag[:2] == "VB" for token in tokens]),
            sum([token.text != token.lower for token in tokens if token.index]) / len(depths),
            sum([token.kind is RunKind.MATHS for token in tokens]),
            *context.added,
        ]

    def _weights(self, term: str) -> tuple[float, float]:
        tf = _coarse(self._counts[term])
        return tf, tf * math.log(1 + len(self._parts) / 2 ** _coarse(self._spread[term]))

    def _term(self, term: str) -> tuple[float, ...]:
        if term not in self._of_term:
            memberships = (float(term in terms) for terms in self._prominent)
            spread = 2 ** _coarse(self._spread[term]) / max(len(self._parts), 1)
            self._of_term[term] = (*self._weights(term), *memberships, float(term.isdigit()), spread, len(term))
        return self._of_term[term]

    @cached_property
    def _prominent(self) -> list[frozenset[str]]:
        paper = self._document.paper
        closing = [part for part in self._parts if part.role is Role.CONCLUSION]
        return [
            frozenset(terms_of(paper.title)),
            frozenset(self._in_part[0]),
            frozenset(term for part in closing for term in self._in_part[part.index]),
            frozenset(term for section in paper.sections for term in terms_of(section.title)),
        ]

    @cached_property
    def _first_mentions(self) -> dict[str, Sentence]:
        sentences = [sentence for part in self._parts if part.index for sentence in part.sentences]
        return {term: sentence for sentence in reversed(sentences) for term in sentence.terms}


class _Context:
    """What all the phrases of one sentence share."""

    def __init__(self, document: Document, sentence: Sentence) -> None:
        part = document.parts[sentence.part]
        role = _NEAREST_ROLE.get(part.role, part.role)
        self.position = (
            sentence.paragraph_index,
            sentence.index - part.sentences[0].index,
            sentence.index_in_paragraph,
        )
        self.role = [role is each for each in ROLES]
        self.heading = frozenset(terms_of(part.section.title))
        self.depths = _depths(sentence)
        self.added = (
            round(part.index / len(document.parts), 1),
            _coarse(len(part.sentences)),
            len(sentence.tokens),
            any(token.lower in ("we", "our") for token in sentence.tokens),
            has_kind(sentence.text, RunKind.CITATION),
        )


def _terms_and_bigrams(terms: Sequence[str]) -> Iterable[str]:
    return (*terms, *(f"{a} {b}" for a, b in pairwise(terms)))


def _depths(sentence: Sentence) -> list[int]:
    depths = [0] * len(sentence.tokens)
    downwards = [sentence.root] if sentence.tokens else []
    for token in downwards:
        for child in sentence.children(token):
            depths[child.index] = depths[token.index] + 1
            downwards.append(child)
    return depths


def pair_features(parents: Matrix, children: Matrix) -> Matrix:
    """The published features of both phrases, their differences, and whether their types agree."""
    compared = len(POSITIONS) + len(MEASURES)
    differences = parents[:, :compared] - children[:, :compared]
    base = parents[:, len(POSITIONS) : compared]
    relative = np.divide(differences[:, len(POSITIONS) :], base, out=np.zeros_like(base), where=base != 0)
    same_type = parents[:, [compared]] == children[:, [compared]]
    both = parents[:, : len(PUBLISHED)], children[:, : len(PUBLISHED)]
    return np.hstack([*both, differences, relative, same_type], dtype=np.float32)
