from paper2beamer.phrases.greedy import Outline, select_by_relation, select_by_saliency
from paper2beamer.phrases.phrase import Edge, Kind, Phrase
from tests.phrases.papers import document_of, lines_of


def arranged(algorithm, saliency, edges, word_limit):
    """Phrases are single words, in the order of `saliency`."""
    [sentence] = document_of(" ".join(saliency)).sentences
    phrases = {word: Phrase(sentence, (index,), Kind.NOUN) for index, word in enumerate(saliency)}
    outline = Outline(word_limit)
    scores = {phrases[word]: score for word, score in saliency.items()}
    algorithm(scores, [Edge(phrases[parent], phrases[child], p) for parent, child, p in edges], outline)
    return lines_of(outline.bullets())


GRAINS = {"Wheat": 0.6, "Rye": 0.7, "Oats": 0.8, "Barley": 0.9}


def test_relation_first_settles_edges_before_more_salient_phrases():
    assert arranged(select_by_relation, GRAINS, [("Wheat", "Rye", 0.6)], 3) == ["Wheat", "- Rye", "Barley"]


def test_relation_first_makes_no_third_level_and_no_cycle():
    edges = [("Wheat", "Rye", 0.9), ("Rye", "Oats", 0.8), ("Rye", "Wheat", 0.7), ("Barley", "Wheat", 0.6)]
    assert arranged(select_by_relation, GRAINS, edges, 9) == ["Wheat", "- Rye"]


def test_a_phrase_has_only_its_likeliest_parent():
    edges = [("Wheat", "Oats", 0.6), ("Rye", "Oats", 0.9)]
    assert arranged(select_by_relation, GRAINS, edges, 9) == ["Rye", "- Oats", "Barley"]
    assert arranged(select_by_saliency, GRAINS, edges, 9) == ["Wheat", "Rye", "- Oats", "Barley"]


def test_saliency_first_takes_a_child_only_if_its_parent_fits_too():
    edges = [("Wheat", "Oats", 0.9)]
    assert arranged(select_by_saliency, GRAINS, edges, 3) == ["Wheat", "- Oats", "Barley"]
    assert arranged(select_by_saliency, GRAINS, edges, 2) == ["Rye", "Barley"]


def test_saliency_first_drops_what_is_on_neither_level():
    edges = [("Wheat", "Rye", 0.9), ("Rye", "Oats", 0.9)]
    assert arranged(select_by_saliency, GRAINS, edges, 9) == ["Wheat", "- Rye", "Barley"]
