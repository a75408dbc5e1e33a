"""Unsupervised mutual learning of the log-linear and the neural extractor (Li et al. 2021)."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from ...topics.catalogue import TOPICS
from ...topics.log_linear import ANSWER, KEYWORD, PRIORS, Floats, priors_of
from ...topics.neural import word_numbers
from .answers import Answers
from .network import IMPOSSIBLE, Network, over_sentences
from .papers import Example

BATCH = 4  # papers
# Above the published 0.001, since a few hundred papers give few steps.
NEURAL_RATE, LOG_LINEAR_RATE = 0.003, 0.005
CONVERGED = 0.02  # nats of divergence between the two models, below which stage 1 ends early
REFIT_STEPS, REFIT_RATE = 100, 0.1

Pool = NDArray[np.bool_]  # by paper and topic: does the topic learn from the paper?
Loss = Callable[[Tensor, Tensor], Tensor]


@dataclass(frozen=True, slots=True)
class Encoded:
    """`priors` is by sentence, topic and prior. `is_right` is by sentence and topic, and only ever used to report."""

    numbers: Tensor
    lengths: Tensor
    priors: Tensor
    is_right: Tensor
    may_seed: bool


Model = Callable[[Sequence[Encoded]], Tensor]


@dataclass(frozen=True, slots=True)
class Schedule:
    """At most `first_stage` epochs on the seed papers, then `second_stage` epochs on a growing pool.

    The further papers are dealt into `batches`, of which each epoch of stage 2 adds one.
    """

    first_stage: int = 3
    second_stage: int = 2
    batches: int = 5
    seed: int = 0


@dataclass(frozen=True, slots=True)
class Epoch:
    """Top-1 accuracy on the validation papers for each topic, and the mean KL(neural ‖ log-linear) in training."""

    stage: int
    divergence: float
    neural: list[float]
    log_linear: list[float]


def encode(paper: Example, answers: Answers, vocabulary: Mapping[str, int]) -> Encoded:
    """A paper without headings has no section prior to start from, so it joins only in stage 2."""
    numbers, lengths = map(torch.from_numpy, word_numbers(paper.passages, vocabulary))
    priors = [priors_of(paper.passages, topic, answer) for topic, answer in zip(TOPICS, answers, strict=True)]
    labels = paper.record.get("topics") or {}
    is_right = [[each.sentence.index in labels.get(topic.name, ()) for topic in TOPICS] for each in paper.passages]
    return Encoded(
        numbers, lengths, torch.tensor(np.stack(priors, 1)), torch.tensor(is_right), "sections" in paper.record
    )


def divergence(own: Tensor, other: Tensor) -> Tensor:
    """KL(own ‖ other) of two arrays of log-probabilities."""
    return (own.exp() * (own - other)).sum(dim=-1)


def label_loss(own: Tensor, other: Tensor) -> Tensor:
    """Cross entropy against the other model's label, its likeliest sentence."""
    return -own.gather(-1, other.argmax(dim=-1, keepdim=True))[..., 0]


class MutualLearning:
    """The two models, and the papers on which they teach each other."""

    def __init__(self, papers: Sequence[Encoded], vectors: Floats, start: Floats, schedule: Schedule) -> None:
        torch.manual_seed(schedule.seed)
        self.papers, self.schedule = papers, schedule
        self.network = Network(vectors)
        self.gamma = torch.tensor(start).repeat(len(TOPICS), 1).requires_grad_()
        self.history: list[Epoch] = []

    def run(self, validation: Sequence[Encoded], checkpoint: Path) -> None:
        """Go on from the checkpoint. Each epoch has its own seed and optimisers, so a resumed run ends the same."""
        if checkpoint.exists():
            self._restore(checkpoint)
        total = self.schedule.first_stage + self.schedule.second_stage
        with tqdm(desc=checkpoint.stem, total=total, initial=len(self.history), unit="epoch") as progress:
            while stage := self._next_stage():
                torch.manual_seed(self.schedule.seed * total + len(self.history))
                gap = self._first_stage() if stage == 1 else self._second_stage()
                accuracies = [_accuracy(model, validation) for model in (self._neural, self._log_linear)]
                self.history.append(Epoch(stage, gap, *accuracies))
                self._save(checkpoint)
                progress.set_postfix(stage=stage, neural=np.mean(accuracies[0]), log_linear=np.mean(accuracies[1]))
                progress.update()

    def gamma_without_answer(self) -> Floats:
        """γ refitted to the two models' joint labels for use where there is no QA model."""
        pool = self._seeds()
        papers = [paper for paper, topics in zip(self.papers, pool, strict=True) if topics.any()]
        labels = _predict(self._neural, papers) + _predict(self._log_linear, papers)
        weights = torch.tensor(pool[pool.any(axis=1)])
        kept = torch.arange(len(PRIORS)) != ANSWER
        gamma = (self.gamma.detach() * kept).requires_grad_()
        optimiser = torch.optim.Adam([gamma], REFIT_RATE)
        for _ in range(REFIT_STEPS):
            _step(optimiser, label_loss(_log_linear(papers, gamma * kept), labels)[weights].mean())
        return np.asarray(gamma.detach().numpy())

    def _next_stage(self) -> int | None:
        first = [epoch for epoch in self.history if epoch.stage == 1]
        if len(first) < self.schedule.first_stage and not (first and first[-1].divergence < CONVERGED):
            return 1
        return 2 if len(self.history) - len(first) < self.schedule.second_stage else None

    def _first_stage(self) -> float:
        pool = self._seeds()
        gap = self._teach_neural(pool, divergence)
        self._teach_log_linear(pool, divergence)
        return gap

    def _second_stage(self) -> float:
        done = sum(epoch.stage == 2 for epoch in self.history)
        joins = np.random.default_rng(self.schedule.seed).permutation(len(self.papers)) % self.schedule.batches
        pool = self._seeds() | (joins <= done)[:, None]
        self._teach_log_linear(pool, label_loss)
        return self._teach_neural(pool, label_loss)

    def _seeds(self) -> Pool:
        return np.array([paper.priors[:, :, KEYWORD].any(dim=0).numpy() & paper.may_seed for paper in self.papers])

    def _teach_neural(self, pool: Pool, loss: Loss) -> float:
        self.network.train()
        gap = self._teach(
            self._neural, self._log_linear, torch.optim.Adam(self.network.parameters(), NEURAL_RATE), pool, loss
        )
        self.network.eval()
        return gap

    def _teach_log_linear(self, pool: Pool, loss: Loss) -> None:
        self.network.eval()
        self._teach(self._log_linear, self._neural, torch.optim.Adam([self.gamma], LOG_LINEAR_RATE), pool, loss)

    def _teach(self, pupil: Model, teacher: Model, optimiser: torch.optim.Optimizer, pool: Pool, loss: Loss) -> float:
        """One pass over the pool. Returns the mean KL(pupil ‖ teacher)."""
        gaps = []
        places = [place for place in torch.randperm(len(pool)).tolist() if pool[place].any()]
        for start in range(0, len(places), BATCH):
            batch = places[start : start + BATCH]
            papers, wanted = [self.papers[place] for place in batch], torch.tensor(pool[batch])
            with torch.no_grad():
                target = teacher(papers)
            own = pupil(papers)
            gaps.append(float(divergence(own.detach(), target)[wanted].mean()))
            _step(optimiser, loss(own, target)[wanted].mean())
        return float(np.mean(gaps))

    def _neural(self, papers: Sequence[Encoded]) -> Tensor:
        return self.network.forward([paper.numbers for paper in papers], [paper.lengths for paper in papers])

    def _log_linear(self, papers: Sequence[Encoded]) -> Tensor:
        return _log_linear(papers, self.gamma)

    def _save(self, checkpoint: Path) -> None:
        history = json.dumps([asdict(epoch) for epoch in self.history])
        unfinished = checkpoint.with_suffix(".part.npz")
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        arrays = self.network.arrays() | {"gamma": self.gamma.detach().numpy(), "history": np.array(history)}
        np.savez(unfinished, allow_pickle=False, **arrays)
        unfinished.replace(checkpoint)

    def _restore(self, checkpoint: Path) -> None:
        with np.load(checkpoint) as saved:
            self.network.load_state_dict({name: torch.tensor(saved[name]) for name in self.network.state_dict()})
            self.gamma = torch.tensor(saved["gamma"], requires_grad=True)
            self.history = [Epoch(**epoch) for epoch in json.loads(str(saved["history"]))]
        self.network.eval()


def _log_linear(papers: Sequence[Encoded], gamma: Tensor) -> Tensor:
    priors = pad_sequence([paper.priors for paper in papers], batch_first=True)
    sizes = torch.tensor([len(paper.priors) for paper in papers])
    return over_sentences(torch.einsum("pstf,tf->pts", priors, gamma), sizes)


def _step(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()


def _predict(model: Model, papers: Sequence[Encoded]) -> Tensor:
    """The model's output for all papers at once, computed a batch at a time."""
    with torch.no_grad():
        batches = (model(papers[start : start + BATCH]) for start in range(0, len(papers), BATCH))
        rows = [row.T for batch in batches for row in batch]
    return pad_sequence(rows, batch_first=True, padding_value=IMPOSSIBLE).transpose(1, 2)


def _accuracy(model: Model, papers: Sequence[Encoded]) -> list[float]:
    """For each topic, over the papers that have it."""
    is_right = pad_sequence([paper.is_right for paper in papers], batch_first=True).transpose(1, 2)
    hits = is_right.gather(2, _predict(model, papers).argmax(dim=2, keepdim=True)).sum(dim=(0, 2))
    return [round(share, 3) for share in (hits / is_right.any(dim=2).sum(dim=0).clamp(min=1)).tolist()]
