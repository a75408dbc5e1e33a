"""The published method from corpus to weights, and the ablation of its initial priors."""

import hashlib
import json
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from ...topics.log_linear import ANSWER, INITIAL_GAMMA, KEYWORD, PRIORS, SECTION, Floats
from .answers import answers_for
from .mutual import Encoded, MutualLearning, Schedule, encode
from .papers import FOLDER, VALIDATION, WITH_HEADINGS, WITHOUT_HEADINGS, Example, examples, of_usual_length
from .vectors import learn_vectors

# Sized for two cores: the QA model takes most of a second for each paper.
PAPERS_WITHOUT_HEADINGS = 240
ABLATION_STRIDE = 5  # the ablation learns from every fifth paper


@dataclass(frozen=True, slots=True)
class Corpus:
    training: list[Encoded]
    validation: list[Encoded]
    vocabulary: dict[str, int]
    vectors: Floats


def read_corpus(data: Path, seed: int) -> Corpus:
    training = [paper for name in WITH_HEADINGS for paper in of_usual_length(data, name)]
    training += islice(of_usual_length(data, WITHOUT_HEADINGS), PAPERS_WITHOUT_HEADINGS)
    validation = [paper for paper in examples(data, VALIDATION) if paper.record.get("topics")]
    vocabulary, vectors = learn_vectors([passage for paper in training for passage in paper.passages], seed)

    def encoded(papers: list[Example]) -> list[Encoded]:
        return [encode(paper, answers, vocabulary) for paper, answers in zip(papers, answers_for(papers), strict=True)]

    return Corpus(encoded(training), encoded(validation), vocabulary, vectors)


def train_published(corpus: Corpus, schedule: Schedule, models: Path) -> None:
    """Write the neural weights, and γ with the accuracy after each epoch."""
    learning = _learn("mutual", corpus, corpus.training, INITIAL_GAMMA, schedule)
    arrays = {name: array.astype(np.float16) for name, array in learning.network.arrays().items()}
    np.savez_compressed(models / "neural.npz", allow_pickle=False, vocabulary=np.array([*corpus.vocabulary]), **arrays)
    gammas = {"with_answer": learning.gamma.detach().numpy(), "without_answer": learning.gamma_without_answer()}
    _write(models / "log-linear.json", {name: gamma.astype(float).round(4).tolist() for name, gamma in gammas.items()})
    _write(models / "epochs.json", {"papers": len(corpus.training), "epochs": [*map(asdict, learning.history)]})


def ablate(corpus: Corpus, schedule: Schedule, models: Path) -> None:
    """Start γ from all priors and from each alone, and write the last epoch of each run."""
    starts = {"all": INITIAL_GAMMA}
    starts |= {PRIORS[prior]: np.eye(len(PRIORS), dtype=np.float32)[prior] for prior in (KEYWORD, SECTION, ANSWER)}
    papers = corpus.training[::ABLATION_STRIDE]
    runs = {name: _learn(f"from-{name}", corpus, papers, start, schedule) for name, start in starts.items()}
    last = {name: asdict(run.history[-1]) for name, run in runs.items()}
    _write(models / "ablation.json", {"papers": len(papers), "starts": last})


def _learn(name: str, corpus: Corpus, papers: list[Encoded], start: Floats, schedule: Schedule) -> MutualLearning:
    # A checkpoint is resumed only if it was made from the same input.
    digest = hashlib.sha256(repr(schedule).encode())
    for paper in papers:
        digest.update(paper.numbers.numpy().tobytes() + paper.priors.numpy().tobytes())
    learning = MutualLearning(papers, corpus.vectors, start, schedule)
    learning.run(corpus.validation, FOLDER / digest.hexdigest()[:12] / f"{name}.npz")
    return learning


def _write(path: Path, content: object) -> None:
    path.write_text(json.dumps(content) + "\n", encoding="utf-8")
