from dataclasses import replace

import numpy as np
import pytest

from paper2beamer.language.sentence import tokens_of
from paper2beamer.phrases.candidates import candidates_of, merged, readable_candidates_of
from paper2beamer.phrases.features import FEATURES, PUBLISHED, Features, pair_features
from paper2beamer.text import plain
from tests.phrases.papers import document_of

WORDS = "The sound of seeds reveals small cracks and mould ."
TREE = [
    *(("DT", "det", 1), ("NN", "nsubj", 4), ("IN", "prep", 1), ("NNS", "pobj", 2), ("VBZ", "ROOT", 4)),
    *(("JJ", "amod", 6), ("NNS", "dobj", 4), ("CC", "cc", 6), ("NN", "conj", 6), (".", "punct", 4)),
]


@pytest.fixture(scope="module")
def sentence():
    [found] = document_of(WORDS).sentences
    starts = np.cumsum([0, *(len(word) + 1 for word in WORDS.split())]).tolist()
    parse = [(start, start + len(word), *node) for start, word, node in zip(starts, WORDS.split(), TREE, strict=False)]
    return replace(found, tokens=tokens_of(found.projection, parse))


def by_text(phrases):
    return {plain(phrase.text): phrase for phrase in phrases}


def test_candidates_are_noun_phrases_at_every_size_and_the_verb_phrase(sentence):
    assert set(by_text(candidates_of(sentence))) == {
        *("The sound", "The sound of seeds", "Seeds", "Small cracks", "Small cracks and mould", "Mould"),
        "Reveals small cracks and mould",
    }


def test_readable_candidates_have_two_terms_and_no_article(sentence):
    assert set(by_text(readable_candidates_of(sentence))) == {
        *("Sound of seeds", "Small cracks", "Small cracks and mould", "Reveals small cracks and mould"),
    }


def test_a_subject_and_its_verb_phrase_merge_with_the_verb_phrases_score(sentence):
    phrases = by_text(candidates_of(sentence))
    result = merged({phrases["The sound of seeds"]: 0.9, phrases["Reveals small cracks and mould"]: 0.6})
    assert [(plain(phrase.text), score) for phrase, score in result.items()] == [(WORDS[:-2], 0.6)]


def test_an_object_does_not_merge(sentence):
    phrases = by_text(candidates_of(sentence))
    saliency = {phrases["Small cracks"]: 0.9, phrases["Reveals small cracks and mould"]: 0.6}
    assert merged(saliency) == saliency


def test_features_describe_the_phrase_and_its_place(sentence):
    [row] = Features(document_of(WORDS)).of([by_text(candidates_of(sentence))["The sound of seeds"]])
    found = dict(zip(FEATURES, row.tolist(), strict=True))
    expected = {
        "terms": 2,
        "depth": 1,
        "height": 2,
        "type": 0,
        "introduction": 0,
        "abstract": 0,
        "in title": 1,
        "tokens": 4,
    }
    assert {name: found[name] for name in expected} == expected


def test_pair_features_hold_differences_and_relative_differences():
    parent, child = np.zeros((2, 1, len(FEATURES)), np.float32)
    parent[0, :4], child[0, :5] = (1, 5, 2, 4), (1, 7, 4, 3, 6)
    [row] = pair_features(parent, child)[:, 2 * len(PUBLISHED) :]
    assert row.tolist() == [0, -2, -2, 1, -6, 0, 0, 0, 0, 0, 0.25, 0, 0, 0, 0, 0, 0, 1]
