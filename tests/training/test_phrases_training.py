import json
import sys

import numpy as np
import pytest

from paper2beamer.phrases.forest import Forest
from paper2beamer.text import plain
from paper2beamer.training.phrases.__main__ import main
from paper2beamer.training.phrases.examples import Examples, overlap_examples, published_examples, raw_candidates
from paper2beamer.training.phrases.forests import as_arrays, fit_classifier, fit_regressor, save
from paper2beamer.training.phrases.talks import Talk
from tests.phrases.papers import TALK


@pytest.fixture(autouse=True)
def work_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def rows():
    return np.random.default_rng(0).normal(size=(3000, 6)).astype(np.float32)


def on_thresholds(model, rows):
    """Rows at the very thresholds, where rounding would show."""
    tree = model.estimators_[0].tree_
    return np.vstack([rows, np.repeat(tree.threshold[:, None], rows.shape[1], axis=1).astype(np.float32)])


def test_a_saved_regressor_predicts_as_scikit_learn_does(rows, tmp_path):
    model = fit_regressor(Examples(rows, np.sin(rows[:, 0]) * rows[:, 1]))
    save(as_arrays(model), tmp_path / "forest.npz")
    probes = on_thresholds(model, rows)
    np.testing.assert_allclose(Forest.load(tmp_path / "forest.npz").predict(probes), model.predict(probes), atol=1e-6)


def test_a_classifier_predicts_as_scikit_learn_does(rows):
    model = fit_classifier(Examples(rows, (rows[:, 0] + rows[:, 2] ** 2 > 2).astype(np.float32)))
    probes = on_thresholds(model, rows)
    np.testing.assert_allclose(as_arrays(model).predict(probes), model.predict_proba(probes)[:, 1], atol=1e-6)


def test_a_candidate_is_positive_if_it_is_like_a_phrase_on_the_slides():
    talk = Talk(TALK)
    texts = [plain(phrase.text) for phrase in raw_candidates(talk.document)]
    labels = dict(zip(texts, published_examples(talk).targets, strict=True))
    assert (labels["A cheap microphone"], labels["Farmers"]) == (1, 0)


def test_the_target_of_a_statement_is_its_overlap_with_the_nearest_bullet():
    # "Cheap microphone" has 2 of the second statement's 5 terms and 1 of its 4 bigrams.
    assert overlap_examples(Talk(TALK), "statements").targets[1] == pytest.approx((4 / 7 + 2 / 5) / 2)


def test_training_twice_gives_the_same_bytes(tmp_path, monkeypatch):
    (tmp_path / "talks").mkdir()
    for split in ("sciduet-train", "beamer-train"):
        (tmp_path / "talks" / f"{split}.jsonl").write_text(json.dumps(TALK) + "\n")
    for output in ("one", "two"):
        monkeypatch.setattr(sys, "argv", ["train", "--data", str(tmp_path), "--output", output])
        main()
    first, second = ({path.name: path.read_bytes() for path in (tmp_path / each).iterdir()} for each in ("one", "two"))
    assert sorted(first) == ["hierarchy.npz", "phrases.npz", "statements.npz"]
    assert first == second
