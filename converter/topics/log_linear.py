"""The log-linear extractor of Li et al. (2021): a softmax over a paper's sentences of γ · φ."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .catalogue import Topic
from .passages import Passage, mentions

Floats = NDArray[np.float32]

PRIORS = ("keyword", "section", "position", "answer")
KEYWORD, SECTION, POSITION, ANSWER = range(len(PRIORS))
INITIAL_GAMMA = np.array([1, 1, 0, 1], np.float32)


def priors_of(passages: Sequence[Passage], topic: Topic, answers: Sequence[int] = ()) -> Floats:
    """φ, one row a passage. `answers` are the numbers of the sentences with the QA model's answers, best first."""
    rows = [
        (
            mentions(passage.stems, topic.keywords) > 0,
            mentions(passage.headings, topic.section_keywords) > 0,
            place / len(passages),
            passage.sentence.index in answers[:1],
        )
        for place, passage in enumerate(passages)
    ]
    return np.array(rows, np.float32).reshape(-1, len(PRIORS))


def log_softmax(scores: Floats) -> Floats:
    """Over the last axis."""
    shifted = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)), np.float32)
