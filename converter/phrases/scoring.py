"""How salient a phrase is, and how likely one is to hang under another."""

from collections.abc import Sequence
from typing import Protocol

from ..language import Document
from ..settings import BulletStyle
from .features import Features, pair_features
from .forest import Forest, shipped
from .phrase import Phrase


class Scorer(Protocol):
    def saliency(self, phrases: Sequence[Phrase]) -> list[float]: ...

    def nesting(self, pairs: Sequence[tuple[Phrase, Phrase]]) -> list[float]: ...


class ForestScorer:
    """The two forests, applied to the phrases of one paper."""

    def __init__(self, features: Features, saliency: Forest, hierarchy: Forest) -> None:
        self._features = features
        self._saliency = saliency
        self._hierarchy = hierarchy

    @classmethod
    def shipped(cls, document: Document, style: BulletStyle) -> "ForestScorer":
        return cls(Features(document), shipped(style), shipped("hierarchy"))

    def saliency(self, phrases: Sequence[Phrase]) -> list[float]:
        return list(self._saliency.predict(self._features.of(phrases)).tolist())

    def nesting(self, pairs: Sequence[tuple[Phrase, Phrase]]) -> list[float]:
        rows = {phrase: row for row, phrase in enumerate(dict.fromkeys(each for pair in pairs for each in pair))}
        matrix = self._features.of(list(rows))
        parents, children = (matrix[[rows[pair[side]] for pair in pairs]] for side in (0, 1))
        return list(self._hierarchy.predict(pair_features(parents, children)).tolist())
