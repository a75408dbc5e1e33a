"""The rows and labels that the forests learn from."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ...language import Document, Sentence
from ...language.terms import cosine, terms
from ...phrases.candidates import candidates_of
from ...phrases.features import PUBLISHED, Features, Matrix, pair_features
from ...phrases.phrase import Phrase
from ...phrases.selector import passage_of
from ...settings import BulletStyle
from ..corpus import document_of
from .talks import Matcher, Talk, Terms

MATCHING_COSINE = 0.5  # the published bound for a positive example
MOST_PAIRS = 400  # positives from one paper, so that no single talk outweighs the rest


@dataclass(frozen=True, slots=True)
class Examples:
    rows: Matrix
    targets: Matrix

    @classmethod
    def joined(cls, parts: Iterable["Examples"]) -> "Examples":
        rows, targets = zip(*((part.rows, part.targets) for part in parts), strict=True)
        return cls(np.concatenate(rows), np.concatenate(targets))


def raw_candidates(document: Document) -> list[Phrase]:
    sentences = (sentence for part in document.parts if part.is_body for sentence in part.sentences)
    return [phrase for sentence in sentences for phrase in candidates_of(sentence) if phrase.terms]


def overlap_examples(talk: Talk, style: BulletStyle) -> Examples:
    """The shipped saliency: how close a candidate comes to the author's nearest bullet, by ROUGE-1 and ROUGE-2."""
    passages = (passage_of(part, style) for part in talk.document.parts if part.is_body)
    phrases = [each for p in passages for phrase in p.phrases for each in phrase.items or (phrase,) if each.kept]
    bullets = [bullet for cluster in talk.clusters for bullet in cluster]
    unigrams, bigrams = Matcher(bullets, 1), Matcher(bullets, 2)
    targets = np.array([(unigrams.best(each.terms) + bigrams.best(each.terms)) / 2 for each in phrases], np.float32)
    return Examples(Features(talk.document).of(phrases), targets)


def published_examples(talk: Talk) -> Examples:
    """The published saliency: is the candidate like one of the phrases on the slides?"""
    phrases = raw_candidates(talk.document)
    matches = _matches(phrases, _slide_phrases(talk))
    rows = Features(talk.document).of(phrases)[:, : len(PUBLISHED)]
    return Examples(rows, np.array([bool(each) for each in matches], np.float32))


def hierarchy_examples(talk: Talk, seed: int) -> Examples:
    """Pairs of one section that match a parent and its child, and as many other pairs."""
    phrases = raw_candidates(talk.document)
    matching: defaultdict[int, list[int]] = defaultdict(list)
    for number, bullets in enumerate(_matches(phrases, _slide_phrases(talk))):
        for bullet in bullets:
            matching[bullet].append(number)

    def may_pair(parent: int, child: int) -> bool:
        above, below = phrases[parent], phrases[child]
        overlap = above.sentence is below.sentence and not set(above.kept).isdisjoint(below.kept)
        return above.sentence.part == below.sentence.part and not overlap

    pairs = {(p, q) for a, b in _nested_bullets(talk) for p in matching[a] for q in matching[b] if may_pair(p, q)}
    chance = random.Random(f"{seed} {talk.record['id']}")
    positives = chance.sample(sorted(pairs), min(len(pairs), MOST_PAIRS))
    salient = sorted({number for numbers in matching.values() for number in numbers})
    others = [(p, q) for p in salient for q in salient if (p, q) not in pairs and may_pair(p, q)]
    negatives = chance.sample(others, min(len(others), len(positives)))
    rows = Features(talk.document).of(phrases)
    parents, children = (rows[[pair[side] for pair in positives + negatives]] for side in (0, 1))
    return Examples(pair_features(parents, children), np.array([1] * len(positives) + [0] * len(negatives), np.float32))


def _nested_bullets(talk: Talk) -> list[tuple[int, int]]:
    pairs, first = [], 0
    for family in talk.families:
        pairs += [(first, first + offset) for offset in range(1, len(family))]
        first += len(family)
    return pairs


def _slide_phrases(talk: Talk) -> list[list[Terms]]:
    """For each bullet, the noun and verb phrases nearest its root."""
    bullets = [bullet for family in talk.families for bullet in family]
    slides = document_of({"id": f"slides of {talk.record['id']}", "sentences": bullets})
    return [_outermost(sentence) or [terms(text)] for sentence, text in zip(slides.sentences, bullets, strict=True)]


def _outermost(sentence: Sentence) -> list[Terms]:
    phrases = candidates_of(sentence)
    return [each.terms for each in phrases if not any(set(each.kept) < set(other.kept) for other in phrases)]


def _matches(phrases: Sequence[Phrase], slide_phrases: Sequence[Sequence[Terms]]) -> list[list[int]]:
    """For each phrase, the bullets that it matches."""
    owners = [(bullet, each) for bullet, parts in enumerate(slide_phrases) for each in parts]
    index = Matcher([each for _, each in owners], 1)

    def bullets_like(phrase: Phrase) -> list[int]:
        sharing = (owners[number] for number, _ in index.scores(phrase.terms))
        return sorted({bullet for bullet, each in sharing if cosine(phrase.terms, each) > MATCHING_COSINE})

    return [bullets_like(phrase) for phrase in phrases]
