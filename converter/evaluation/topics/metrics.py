"""The published metrics of a ranking, and those of the slides as they are shown."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cache
from statistics import fmean

ENOUGH = 3  # right sentences; a slide with these has full recall


@dataclass(frozen=True, slots=True)
class Outcome:
    """For one paper and one topic, the right sentences and the chosen ones."""

    right: Set[int]
    chosen: Set[int]

    @property
    def hits(self) -> int:
        return len(self.right & self.chosen)


def accuracy(outcomes: Sequence[Outcome]) -> float:
    """The share of the papers with the topic for which a right sentence was chosen."""
    return _mean([each.hits > 0 for each in outcomes if each.right])


def precision(outcomes: Sequence[Outcome]) -> float:
    """Over the papers for which anything was chosen, whether or not they have the topic."""
    return _mean([each.hits / len(each.chosen) for each in outcomes if each.chosen])


def recall(outcomes: Sequence[Outcome]) -> float:
    return _mean([each.hits / len(each.right) for each in outcomes if each.right])


def recall_of_enough(outcomes: Sequence[Outcome]) -> float:
    return _mean([min(each.hits / min(len(each.right), ENOUGH), 1) for each in outcomes if each.right])


def silence(outcomes: Sequence[Outcome]) -> float:
    """The share of the papers without the topic for which nothing was chosen."""
    return _mean([not each.chosen for each in outcomes if not each.right])


def bleu(outcomes: Sequence[Outcome], papers: Sequence[Sequence[str]]) -> float:
    """The mean BLEU of a chosen sentence with the right ones as its references, from 0 to 1."""

    def of_paper(each: Outcome, sentences: Sequence[str]) -> float:
        references = tuple(sentences[place] for place in sorted(each.right))
        return _mean([_bleu(sentences[place], references) for place in sorted(each.chosen)])

    return _mean([of_paper(each, sentences) for each, sentences in zip(outcomes, papers, strict=True) if each.right])


@cache
def _bleu(sentence: str, references: tuple[str, ...]) -> float:
    from sacrebleu import sentence_bleu

    return float(sentence_bleu(sentence, references).score) / 100


def _mean(values: Sequence[float]) -> float:
    return fmean(values) if values else 0.0
