import pytest

from paper2beamer.evaluation.phrases.metric import deck_score, interval
from paper2beamer.evaluation.phrases.published import select_as_published, without_redundancy
from paper2beamer.phrases.phrase import Kind, Phrase
from paper2beamer.text import plain
from tests.phrases.papers import document_of, lines_of

GOLD = [(("a", "b"), ("c", "d"), ("e", "f")), (("x", "y"),)]
MADE = [(("a", "b"), ("c", "z")), (("x", "q", "r", "s"),)]


# The first cluster's parent matches fully, and its children by 1/2 and 0. The second cluster scores 1/3.
@pytest.mark.parametrize(
    ("metric", "first"), [("A", 1 / 2 + 1 / 8), ("B", 2 / 3 + 1 / 12), ("C", 1 / 3 + 1 / 6), ("flat", 6 / 10)]
)
def test_the_metrics_weigh_parents_and_children_as_published(metric, first):
    assert deck_score(GOLD, MADE, metric, 1) == pytest.approx((first + 1 / 3) / 2)


def test_rouge_2_counts_pairs_of_terms():
    assert deck_score(GOLD, MADE, "A", 2) == pytest.approx(1 / 4)


def test_an_empty_deck_scores_nothing():
    assert deck_score(GOLD, [], "A", 1) == 0


def test_the_interval_is_about_two_standard_errors_wide():
    assert interval([0.0, 1.0] * 50) == pytest.approx((0.4, 0.6), abs=0.015)


def test_the_published_rule_keeps_the_outer_phrase_and_the_more_salient_twin():
    first, second = document_of("Dry wheat seeds fall. Dry wheat seeds ring.").sentences
    inner, outer, twin = Phrase(first, (1, 2), Kind.NOUN), *(Phrase(s, (0, 1, 2), Kind.NOUN) for s in (first, second))
    assert without_redundancy({inner: 0.9, outer: 0.8, twin: 0.7}) == {outer: 0.8}


def test_the_published_method_shows_only_what_passes_one_half():
    class Scorer:
        def saliency(self, phrases):
            return [0.9 if plain(phrase.text) in ("A cheap microphone", "Every impact") else 0.5 for phrase in phrases]

        def nesting(self, pairs):
            return [float(parent.order < child.order) for parent, child in pairs]

    decks = select_as_published(document_of("A cheap microphone has captured every impact."), Scorer(), 20)
    assert [lines_of(deck) for deck in decks.values()] == [["A cheap microphone", "- Every impact"]] * 2
