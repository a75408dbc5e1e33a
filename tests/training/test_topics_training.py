import json
import math

import numpy as np
import pytest

from paper2beamer.language.document import split_paper
from paper2beamer.topics.catalogue import DATASET
from paper2beamer.topics.extractors import load_supervised
from paper2beamer.topics.log_linear import INITIAL_GAMMA
from paper2beamer.topics.passages import passages_of
from paper2beamer.training.corpus import paper_of
from paper2beamer.training.topics import answers, calibration, final_stage
from paper2beamer.training.topics.labelled import with_labels
from paper2beamer.training.topics.papers import Example
from paper2beamer.training.topics.vectors import learn_vectors

CROPS = ("wheat", "rye", "oats", "peas", "rice", "maize", "beans", "lentils", "millet", "barley")
LABELS = {"contribution": [1], "dataset": [3], "baseline": [4], "future_work": [6]}


def example(crop, sections=None):
    sections = sections or [
        {"number": "", "title": "Abstract", "sentences": [f"Farmers grow {crop}.", f"We propose a {crop} sorter."]},
        {
            "number": "1",
            "title": "Experiments",
            "sentences": ["It rained.", f"We use a {crop} dataset.", "Our baseline is a sieve."],
        },
        {"number": "2", "title": "Conclusion", "sentences": ["It works.", f"In future we will wash {crop}."]},
    ]
    record = {"id": crop, "title": crop, "sections": sections, "topics": LABELS}
    return Example(crop, record, passages_of(split_paper(paper_of(record))))


def test_labels_of_paragraph_sets_name_the_paragraph_and_the_place_in_it():
    sections = [
        {"number": "", "title": "Abstract", "paragraphs": ["Seeds crack. We listen."]},
        {"number": "1", "title": "Method", "paragraphs": ["It rained.", "Seeds fall. They ring."]},
    ]
    found = with_labels(example("rye", sections), {"dataset": [[0, 1], [2, 0]]})
    assert found.is_right[1].tolist() == [False, True, False, True, False]


def test_the_final_stage_learns_and_its_saved_weights_find_the_topics_of_a_new_paper(tmp_path):
    fitted = final_stage.fit([with_labels(example(crop), LABELS) for crop in CROPS], seed=0)
    assert [scores.argmax(axis=1).tolist() for scores in fitted.held_out] == [[1, 3, 4, 6]] * len(CROPS)
    final_stage.save(fitted.extractor, tmp_path)
    assert load_supervised(tmp_path).log_odds(example("flax").passages, ()).argmax(axis=1).tolist() == [1, 3, 4, 6]


@pytest.mark.parametrize(
    ("gains", "threshold"),
    [
        ([(1, -1), (2, 1), (3, -0.5), (4, 1)], 1.5),
        ([(1, 1), (1, -2), (3, 1)], 2),
        ([(1, 1), (2, 1)], 0.5),
        ([(1, -1), (2, -1)], 2.5),
    ],
)
def test_the_threshold_keeps_the_scores_that_gain_most(gains, threshold):
    assert calibration.best_cut(gains) == threshold


def test_a_slide_opens_above_the_best_score_of_a_paper_without_the_topic():
    scores = [np.array([4.0, 2, -2]), np.array([0.0, -2, -4])]
    found = calibration.thresholds_of(scores, [np.array([True, True, False]), np.zeros(3, bool)])
    assert (found.opening, found.further) == (2, 0)


def test_words_in_the_same_places_get_like_vectors():
    vocabulary, vectors = learn_vectors([each for crop in CROPS for each in example(crop).passages], seed=0)
    rye, rice, baseline = (vectors[vocabulary[stem]] for stem in ("rye", "rice", "baselin"))
    assert np.linalg.norm(rye - rice) < np.linalg.norm(rye - baseline) / 10


def test_the_qa_model_reads_only_sentences_with_a_keyword_or_in_a_likely_section():
    assert answers.likeliest(example("rye").passages, DATASET) == [2, 3, 4]


def test_answers_are_mapped_to_sentences_and_asked_for_once(tmp_path, monkeypatch):
    log = tmp_path / "answers.jsonl"
    log.write_text(json.dumps(["rye", [[1], [], [], [6]]]) + '\n["oats", [[1], [')
    monkeypatch.setattr(answers, "_answer_starts", lambda question, context: [len(context) - 2, 0])
    papers = [example("rye"), example("oats")]
    expected = [[[1], [], [], [6]], [[1, 0], [4, 2], [4, 2], [6, 5]]]
    assert answers.answers_for(papers, log) == expected
    monkeypatch.delattr(answers, "_answer_starts")
    assert answers.answers_for(papers, log) == expected


class TestMutualLearning:
    @pytest.fixture
    def mutual(self):
        pytest.importorskip("torch")
        from paper2beamer.training.topics import mutual

        return mutual

    @pytest.fixture
    def start(self, mutual):
        papers = [example(crop) for crop in CROPS]
        vocabulary, vectors = learn_vectors([each for paper in papers for each in paper.passages], seed=0)
        encoded = [mutual.encode(paper, list(LABELS.values()), vocabulary) for paper in papers]
        return lambda: mutual.MutualLearning(encoded, vectors, INITIAL_GAMMA, mutual.Schedule(2, 3))

    def test_the_divergence_is_from_the_pupil_to_the_teacher(self, mutual):
        own, other = mutual.torch.tensor([[0.5, 0.5], [0.25, 0.75]]).log()
        assert float(mutual.divergence(own, other)) == pytest.approx(0.5 * math.log(2) + 0.5 * math.log(2 / 3))

    def test_the_network_learns_the_topics_from_the_priors_alone(self, start, tmp_path):
        learning = start()
        learning.run(learning.papers, tmp_path / "run.npz")
        assert [epoch.stage for epoch in learning.history] == [1, 1, 2, 2, 2]
        assert learning.history[-1].neural == [1, 1, 1, 1]
        gamma = learning.gamma_without_answer()
        assert (gamma[:, 0] > 1).all()
        assert not gamma[:, 3].any()

    def test_an_interrupted_run_ends_with_the_same_weights(self, start, tmp_path, monkeypatch):
        whole, interrupted, resumed = start(), start(), start()
        whole.run(whole.papers, tmp_path / "whole.npz")

        def interrupt():
            raise KeyboardInterrupt

        monkeypatch.setattr(interrupted, "_second_stage", interrupt)
        with pytest.raises(KeyboardInterrupt):
            interrupted.run(whole.papers, tmp_path / "halves.npz")
        monkeypatch.delattr(type(resumed), "_first_stage")
        resumed.run(whole.papers, tmp_path / "halves.npz")
        assert resumed.gamma.tolist() == whole.gamma.tolist()
        for name, array in whole.network.arrays().items():
            assert np.array_equal(resumed.network.arrays()[name], array)
