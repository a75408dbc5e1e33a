import pytest

from paper2beamer.evaluation.topics import metrics
from paper2beamer.evaluation.topics.metrics import Outcome

OUTCOMES = [
    Outcome(right={1, 2, 3, 4}, chosen={1, 2, 9}),
    Outcome(right={5}, chosen=set()),
    Outcome(right=set(), chosen={7}),
    Outcome(right=set(), chosen=set()),
    Outcome(right=set(), chosen=set()),
]


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        (metrics.accuracy, 1 / 2),
        (metrics.precision, (2 / 3 + 0) / 2),
        (metrics.recall, (2 / 4 + 0) / 2),
        (metrics.recall_of_enough, (2 / 3 + 0) / 2),
        (metrics.silence, 2 / 3),
    ],
)
def test_each_metric_counts_its_own_papers(measure, expected):
    assert measure(OUTCOMES) == pytest.approx(expected)


def test_bleu_is_one_for_a_right_sentence_and_zero_for_an_unrelated_one():
    sentences = ["we sort seeds by their sound", "rain fell all day long"]
    assert metrics.bleu([Outcome({0}, {0, 1})], [sentences]) == pytest.approx(0.5)
