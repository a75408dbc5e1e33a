"""Choosing the bullets of a slide."""

import math
from collections import Counter
from collections.abc import Iterable

from ..deck import Bullet
from ..language import Document, Sentence
from ..settings import Algorithm, BulletStyle
from .phrase import Phrase
from .redundancy import repeats
from .statements import statements_of


class Selector:
    def __init__(self, document: Document, style: BulletStyle, algorithm: Algorithm) -> None:
        counts = Counter(term for sentence in document.sentences for term in sentence.terms)
        self._scored: dict[Sentence, tuple[float, Phrase]] = {}
        for sentence in document.sentences:
            for phrase in statements_of(sentence):
                weight = sum(math.log1p(counts[term]) for term in phrase.terms) / (len(phrase.terms) + 2)
                self._scored[sentence] = weight * phrase.clarity / 4, phrase

    def saliency(self, sentence: Sentence) -> float:
        return self._scored[sentence][0] if sentence in self._scored else 0.0

    def select(
        self,
        sentences: Iterable[Sentence],
        word_limit: int,
        *,
        max_bullets: int | None = None,
        said: Iterable[Bullet] = (),
    ) -> tuple[Bullet, ...]:
        chosen: list[Phrase] = []
        said = list(said)
        for sentence in sorted(filter(self.saliency, sentences), key=self.saliency, reverse=True):
            phrase = self._scored[sentence][1]
            if len(chosen) != max_bullets and phrase.word_count <= word_limit and not repeats(phrase.as_bullet(), said):
                chosen.append(phrase)
                said.append(phrase.as_bullet())
                word_limit -= phrase.word_count
        return tuple(phrase.as_bullet() for phrase in sorted(chosen, key=lambda phrase: phrase.order))
