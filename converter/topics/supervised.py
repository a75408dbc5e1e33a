"""The final stage: two rounds of logistic regression, the second of which also sees how the neighbours scored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from .features import describe, grams_of, in_context
from .log_linear import Floats
from .passages import Passage


@dataclass(frozen=True, slots=True)
class SupervisedExtractor:
    """Each array has a column for each topic. Its rows are the grams, then the dense features, then the bias."""

    grams: Mapping[str, int]
    first_round: Floats
    second_round: Floats

    def log_odds(self, passages: Sequence[Passage], title: Sequence[str]) -> Floats:
        """One row a topic, one column a passage."""
        return self.run([grams_of(passage) for passage in passages], describe(passages, title))

    def run(self, grams: Sequence[Sequence[str]], dense: Floats) -> Floats:
        rows = [[self.grams[gram] for gram in each if gram in self.grams] for each in grams]
        alone = self._round(self.first_round, rows, dense)
        return self._round(self.second_round, rows, np.hstack([dense, in_context(alone)])).T

    def _round(self, weights: Floats, rows: Sequence[Sequence[int]], dense: Floats) -> Floats:
        by_grams = np.array([weights[each].sum(axis=0) for each in rows])
        return np.asarray(by_grams + dense @ weights[len(self.grams) : -1] + weights[-1], np.float32)
