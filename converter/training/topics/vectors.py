"""Word vectors from the corpus itself: positive pointwise mutual information, reduced by SVD."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from ...topics.log_linear import Floats
from ...topics.neural import UNKNOWN
from ...topics.passages import Passage

VOCABULARY = 5000
DIMENSIONS = 50  # as the published GloVe vectors
WINDOW = 2  # narrow, so that words come out near those that could take their place
CONTEXT_SMOOTHING = 0.75  # keeps rare contexts from looking informative


def learn_vectors(passages: Sequence[Passage], seed: int) -> tuple[dict[str, int], Floats]:
    """The row of each frequent stem, and the vectors."""
    stems = [stem for passage in passages for stem in passage.stems.split()]
    frequent = [stem for stem, _ in Counter(stems).most_common(VOCABULARY)]
    vocabulary = {stem: row for row, stem in enumerate(frequent, UNKNOWN + 1)}
    rows = np.array([vocabulary.get(stem, UNKNOWN) for stem in stems])
    size = len(vocabulary) + 1
    counts: sparse.spmatrix = sum(
        sparse.csr_matrix((np.ones(len(rows) - gap), (rows[gap:], rows[:-gap])), shape=(size, size))
        for gap in range(1, WINDOW + 1)
    )
    counts = sparse.hstack([counts, counts.T]).tocoo()
    words, contexts = np.ravel(counts.sum(axis=1)), np.ravel(counts.sum(axis=0)) ** CONTEXT_SMOOTHING
    counts.data = np.maximum(np.log(counts.data * contexts.sum() / (words[counts.row] * contexts[counts.col])), 0)
    left, values, _ = randomized_svd(counts.tocsr(), min(DIMENSIONS, size), random_state=seed)
    vectors = left * np.sqrt(values)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    vectors -= vectors.mean(axis=0)
    return vocabulary, (vectors / vectors.std()).astype(np.float32)
