import json
import math
from pathlib import Path

import numpy as np
import pytest

from paper2beamer.language.document import split_paper
from paper2beamer.topics.catalogue import DATASET
from paper2beamer.topics.extractors import SHIPPED, load_neural
from paper2beamer.topics.features import grams_of, in_context
from paper2beamer.topics.log_linear import log_softmax, priors_of
from paper2beamer.topics.neural import NeuralExtractor, word_numbers
from paper2beamer.topics.passages import passages_of
from paper2beamer.topics.supervised import SupervisedExtractor
from tests.topics.papers import SEEDS, item, paper_of

# The weights, input and output of `Network` with two hidden units and random weights, as PyTorch gave them.
STORED = json.loads(Path(__file__).with_name("pytorch-output.json").read_text(encoding="utf-8"))


def passages(sections):
    return passages_of(split_paper(paper_of(sections)))


def test_the_four_priors():
    paper = passages(
        {"Method": ["Seeds fall.", "Two datasets exist."], "Our Data": ["It rained.", "The corpus is big."]}
    )
    assert priors_of(paper, DATASET, answers=[2, 0]).tolist() == [
        [0, 0, 0, 0],
        [1, 0, 0.25, 0],
        [0, 1, 0.5, 1],
        [1, 1, 0.75, 0],
    ]


@pytest.mark.parametrize("headed", [item("It rained.", "Datasets", depth=0), "Datasets We stayed inside."])
def test_a_run_in_heading_counts_as_a_section(headed):
    assert priors_of(passages({"Method": ["Seeds fall.", headed]}), DATASET)[:, 1].tolist() == [0, 1]


def test_the_softmax_survives_large_scores():
    assert np.exp(log_softmax(np.array([1000, 1000 + math.log(3)]))) == pytest.approx([0.25, 0.75])


def test_numpy_gives_the_stored_output_of_pytorch():
    weights = {name: np.array(values, np.float32) for name, values in STORED["weights"].items()}
    found = NeuralExtractor({}, weights).run(np.array(STORED["numbers"]), np.array(STORED["lengths"]))
    assert found == pytest.approx(np.array(STORED["output"]), abs=1e-5)


def test_numpy_equals_pytorch_with_the_shipped_weights():
    torch = pytest.importorskip("torch")
    from paper2beamer.training.topics.network import Network

    extractor = load_neural(SHIPPED)
    network = Network(extractor.weights["embedding.weight"]).eval()
    network.load_state_dict({name: torch.tensor(array) for name, array in extractor.weights.items()})
    papers = [passages(SEEDS), passages(SEEDS)[:4]]
    numbers, lengths = zip(
        *(map(torch.tensor, word_numbers(each, extractor.vocabulary)) for each in papers), strict=True
    )
    for paper, expected in zip(papers, network(numbers, lengths).detach().numpy(), strict=True):
        assert extractor.log_probabilities(paper) == pytest.approx(expected[:, : len(paper)], abs=1e-4)


def test_grams_are_stems_pairs_the_heading_and_the_role():
    [passage] = passages({"Results": ["Sorting 12 seeds."]})
    assert grams_of(passage) == [
        *("sort", "<number>", "seed", "^ sort", "sort <number>", "<number> seed"),
        *("#result", "@evaluation"),
    ]


def test_context_is_the_mean_chance_on_each_side_and_the_best():
    # The chances are 1, ½ and 0; the windows reach 1, 2 and 6 sentences.
    middle = in_context(np.array([[50], [0], [-50]], np.float32))[1]
    assert middle == pytest.approx([1, 1 / 2, 1 / 6, 0, 0, 0, 1])


def test_the_second_round_sees_the_first_round_of_the_sentence_before():
    first = np.array([[100], [0], [-50]], np.float32)  # the gram, one dense feature, the bias
    second = np.array([[0], [2], [3], *[[0]] * 6, [-1]], np.float32)  # with seven of context before the bias
    found = SupervisedExtractor({"list": 0}, first, second).run([["list"], ["other"]], np.array([[0], [1]]))
    assert found == pytest.approx(np.array([[-1, 2 + 3 - 1]]))
