"""How sure an extractor must be to open a slide, and to add a sentence to it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...topics.catalogue import TOPICS
from ...topics.choice import USUAL_SENTENCES
from ...topics.extractors import Thresholds
from ...topics.log_linear import Floats
from .labelled import Labelled

# What each outcome is worth, against 1 for a slide that has a right sentence.
NEEDLESS_SLIDE = -1.5
# A further sentence is shown if sentences that score like it are right at least this often.
LEAST_PRECISION = 0.25


def calibrate(papers: Sequence[Labelled], scores: Sequence[Floats]) -> list[Thresholds]:
    """For each topic. `scores` has each paper's, by topic and passage."""
    return [
        thresholds_of([score[topic] for score in scores], [each.is_right[topic] for each in papers])
        for topic in range(len(TOPICS))
    ]


def thresholds_of(scores: Sequence[Floats], labels: Sequence[NDArray[np.bool_]]) -> Thresholds:
    slides, further = [], []
    for score, is_right in zip(scores, labels, strict=True):
        best, *others = top = np.argsort(-score, kind="stable")[:USUAL_SENTENCES]
        slides.append((score[best], float(is_right[top].any()) if is_right.any() else NEEDLESS_SLIDE))
        further += [(score[place], is_right[place] - LEAST_PRECISION) for place in others]
    # A topic that no paper lacks sets no bar for opening a slide.
    is_universal = all(is_right.any() for is_right in labels)
    return Thresholds(best_cut(further if is_universal else slides), best_cut(further))


def best_cut(gains: Sequence[tuple[float, float]]) -> float:
    """Of pairs of score and gain, the threshold above which the gains add up to the most. It lies between scores."""
    levels, which = np.unique([score for score, _ in gains], return_inverse=True)
    totals = np.append(np.cumsum(np.bincount(which, [gain for _, gain in gains])[::-1])[::-1], 0)
    edges = np.concatenate([[levels[0] - 1], levels, [levels[-1] + 1]])
    at = int(totals.argmax())
    return round(float(edges[at] + edges[at + 1]) / 2, 4)


def save(thresholds: Mapping[str, Sequence[Thresholds]], models: Path) -> None:
    names = [topic.name for topic in TOPICS]
    content = {extractor: dict(zip(names, map(asdict, each), strict=True)) for extractor, each in thresholds.items()}
    (models / "thresholds.json").write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")
