"""Fitting the supervised extractor."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from ...topics.catalogue import TOPICS
from ...topics.features import describe, grams_of, in_context
from ...topics.log_linear import Floats
from ...topics.supervised import SupervisedExtractor
from .labelled import Labelled

FOLDS = 5
FEWEST_PAPERS = 4  # a gram that fewer papers use is their subject, not a way of speaking
INVERSE_PENALTY = 0.2
CONTEXT_SCALE = 3  # the neighbours' chances are small numbers; scaling them up eases their penalty


@dataclass(frozen=True, slots=True)
class Fitted:
    """`held_out` has each paper's log-odds, by topic and passage, from models that did not see its labels."""

    extractor: SupervisedExtractor
    held_out: list[Floats]


def fit(papers: Sequence[Labelled], seed: int) -> Fitted:
    """The second round learns from first-round scores that were held out, as they will be for a new paper."""
    grams = [[grams_of(passage) for passage in each.paper.passages] for each in papers]
    counts = Counter(gram for paper in grams for gram in {gram for each in paper for gram in each})
    columns = {gram: at for at, gram in enumerate(sorted(g for g, count in counts.items() if count >= FEWEST_PAPERS))}
    dense = np.vstack([describe(each.paper.passages, each.title) for each in papers])
    rows = sparse.hstack([_one_hot([each for paper in grams for each in paper], columns), dense], format="csr")
    first_round, alone = _fit_round(rows, papers, seed, "Sentences alone")
    context = np.vstack([in_context(scores.T) for scores in alone])
    rows = sparse.hstack([rows, context * CONTEXT_SCALE], format="csr")
    second_round, held_out = _fit_round(rows, papers, seed, "Sentences in context")
    second_round[-1 - context.shape[1] : -1] *= CONTEXT_SCALE
    return Fitted(SupervisedExtractor(columns, first_round, second_round), held_out)


def save(extractor: SupervisedExtractor, models: Path) -> None:
    np.savez_compressed(
        models / "supervised.npz",
        grams=np.frombuffer("\n".join(extractor.grams).encode(), np.uint8),
        first_round=extractor.first_round.astype(np.float16),
        second_round=extractor.second_round.astype(np.float16),
    )


def _one_hot(grams: Sequence[Sequence[str]], columns: dict[str, int]) -> sparse.csr_matrix:
    cells = [(row, columns[gram]) for row, each in enumerate(grams) for gram in each if gram in columns]
    return sparse.csr_matrix((np.ones(len(cells)), np.transpose(cells)), shape=(len(grams), len(columns)))


def _fit_round(
    rows: sparse.csr_matrix, papers: Sequence[Labelled], seed: int, name: str
) -> tuple[Floats, list[Floats]]:
    """The weights from all papers, and each paper's scores by cross-validation."""
    sizes = [len(each.paper.passages) for each in papers]
    is_right = np.hstack([each.is_right for each in papers])
    folds = np.repeat(np.arange(len(papers)) % FOLDS, sizes)
    held_out = np.zeros(is_right.shape, np.float32)
    weights = []
    for topic in tqdm(range(len(TOPICS)), name, unit="topic"):
        for fold in range(FOLDS):
            found = _regress(rows[folds != fold], is_right[topic, folds != fold], seed)
            held_out[topic, folds == fold] = rows[folds == fold] @ found[:-1] + found[-1]
        weights.append(_regress(rows, is_right[topic], seed))
    return np.column_stack(weights), np.split(held_out, np.cumsum(sizes)[:-1], axis=1)


def _regress(rows: sparse.csr_matrix, is_right: NDArray[np.bool_], seed: int) -> Floats:
    """The weights, then the bias."""
    model = LogisticRegression(C=INVERSE_PENALTY, solver="liblinear", dual=True, tol=0.3, random_state=seed)
    model.fit(rows, is_right)
    return np.append(model.coef_, model.intercept_).astype(np.float32)
