"""The three extractors behind one call, with their shipped weights."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from ..settings import Extractor
from .catalogue import TOPICS
from .log_linear import Floats, priors_of
from .neural import UNKNOWN, NeuralExtractor
from .passages import Passage
from .supervised import SupervisedExtractor

SHIPPED = Path(__file__).parent.parent / "models" / "topics"


@dataclass(frozen=True, slots=True)
class Thresholds:
    """A topic has a slide if its best sentence scores `opening`; other sentences join it if they score `further`."""

    opening: float
    further: float

    @property
    def lowest(self) -> float:
        return min(self.opening, self.further)


def scores_of(
    extractor: Extractor, passages: Sequence[Passage], title: Sequence[str], models: Path = SHIPPED
) -> Floats:
    """One row a topic, one column a passage. Each extractor has a scale of its own."""
    if extractor == "neural":
        return load_neural(models).log_probabilities(passages)
    if extractor == "log-linear":
        gammas = load_gamma(models, "without_answer")
        return np.stack([priors_of(passages, topic) @ gamma for topic, gamma in zip(TOPICS, gammas, strict=True)])
    return load_supervised(models).log_odds(passages, title)


@cache
def load_thresholds(models: Path, extractor: Extractor) -> list[Thresholds]:
    stored = json.loads((models / "thresholds.json").read_text(encoding="utf-8"))[extractor]
    return [Thresholds(**stored[topic.name]) for topic in TOPICS]


@cache
def load_gamma(models: Path, name: str) -> Floats:
    """`name` is "with_answer" or "without_answer"."""
    return np.array(json.loads((models / "log-linear.json").read_text(encoding="utf-8"))[name], np.float32)


@cache
def load_neural(models: Path) -> NeuralExtractor:
    with np.load(models / "neural.npz") as arrays:
        vocabulary = {stem: row for row, stem in enumerate(arrays["vocabulary"].tolist(), UNKNOWN + 1)}
        weights = {name: arrays[name].astype(np.float32) for name in arrays if name != "vocabulary"}
    return NeuralExtractor(vocabulary, weights)


@cache
def load_supervised(models: Path) -> SupervisedExtractor:
    with np.load(models / "supervised.npz") as arrays:
        grams = {gram: row for row, gram in enumerate(arrays["grams"].tobytes().decode().split("\n"))}
        return SupervisedExtractor(
            grams, *(arrays[name].astype(np.float32) for name in ("first_round", "second_round"))
        )
