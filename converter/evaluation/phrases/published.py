"""The method exactly as Wang et al. (2017) put its steps together."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby, permutations

from ...deck import Bullet
from ...language import Document
from ...language.terms import cosine
from ...phrases.candidates import merged
from ...phrases.greedy import ALGORITHMS, Outline, by_saliency
from ...phrases.phrase import Edge, Phrase
from ...phrases.scoring import Scorer
from ...settings import Algorithm
from ...training.phrases.examples import raw_candidates

LIKELY = 0.5  # the bound for both forests
SAME_COSINE = 0.8


def select_as_published(document: Document, scorer: Scorer, word_limit: int) -> dict[Algorithm, tuple[Bullet, ...]]:
    candidates = raw_candidates(document)
    scored = zip(candidates, scorer.saliency(candidates), strict=True)
    saliency: dict[Phrase, float] = {}
    edges: list[Edge] = []
    for _, section in groupby(scored, lambda each: each[0].sentence.part):
        salient = merged(without_redundancy({phrase: score for phrase, score in section if score > LIKELY}))
        pairs = list(permutations(salient, 2))
        edges += (Edge(*pair, p) for pair, p in zip(pairs, scorer.nesting(pairs), strict=True) if p > LIKELY)
        saliency |= salient
    decks = {}
    for name, arrange in ALGORITHMS.items():
        outline = Outline(word_limit)
        arrange(saliency, edges, outline)
        decks[name] = outline.bullets()
    return decks


def without_redundancy(saliency: Mapping[Phrase, float]) -> dict[Phrase, float]:
    """Drop a phrase that lies inside another, and the less salient of two that are alike."""
    by_sentence = defaultdict(list)
    for phrase in saliency:
        by_sentence[phrase.sentence].append(set(phrase.kept))
    kept: dict[Phrase, float] = {}
    for phrase in by_saliency(saliency):
        is_inside = any(set(phrase.kept) < other for other in by_sentence[phrase.sentence])
        if not is_inside and all(cosine(phrase.terms, other.terms) <= SAME_COSINE for other in kept):
            kept[phrase] = saliency[phrase]
    return kept
