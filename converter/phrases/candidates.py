"""The noun and verb phrases of a sentence (Wang et al. 2017), taken from its dependency tree."""

from collections.abc import Iterator, Mapping

from ..language import Sentence, Token
from ..text import RunKind, has_kind
from . import lexicon
from .draft import SUBJECTS, Draft
from .faults import blemishes_of, is_whole
from .phrase import Kind, Phrase

FEWEST_TERMS = 2  # a lone word tells an audience nothing
MOST_TOKENS = 16  # about one line

Span = tuple[int, int]


def candidates_of(sentence: Sentence) -> list[Phrase]:
    """Every noun phrase at every granularity, and the verb phrases directly under the sentence."""
    if not sentence.is_usable or has_kind(sentence.text, RunKind.DISPLAY):
        return []
    spans = _spans_of(sentence)
    return [Phrase(sentence, tuple(range(*span)), kind) for span, kind in spans.items() if span[0] < span[1]]


def readable_candidates_of(sentence: Sentence) -> list[Phrase]:
    """Those candidates that can be read on a slide, without their opening article."""
    if not sentence.is_usable or has_kind(sentence.text, RunKind.DISPLAY):
        return []
    whole = Draft.of(sentence)
    if whole.has(lexicon.BOILERPLATE):
        return []
    blemishes = blemishes_of(whole)
    phrases = []
    for (start, end), kind in _spans_of(sentence).items():
        start += whole.word(start) in lexicon.ARTICLES
        kept = tuple(range(start, end))
        if 1 < len(kept) <= MOST_TOKENS and blemishes.isdisjoint(kept) and is_whole(whole.part(start, end)):
            phrases.append(Phrase(sentence, kept, kind))
    return [phrase for phrase in phrases if len(phrase.terms) >= FEWEST_TERMS]


def merged(saliency: Mapping[Phrase, float]) -> dict[Phrase, float]:
    """A sentence's subject and verb phrase, if both are salient, become one clause with the verb phrase's score."""
    subjects = {phrase.sentence: phrase for phrase in saliency if _is_subject(phrase)}
    result = dict(saliency)
    for phrase, score in saliency.items():
        subject = subjects.get(phrase.sentence)
        if subject and phrase.kind is Kind.VERB and subject.kept[-1] + 1 == phrase.kept[0]:
            del result[subject], result[phrase]
            result[Phrase(phrase.sentence, subject.kept + phrase.kept, Kind.CLAUSE)] = score
    return result


def _is_subject(phrase: Phrase) -> bool:
    sentence = phrase.sentence
    return phrase.kind is Kind.NOUN and any(
        subject.index in phrase.kept for subject in sentence.children(sentence.root, *SUBJECTS)
    )


def _spans_of(sentence: Sentence) -> dict[Span, Kind]:
    extents = _extents(sentence)
    nouns = [token for token in sentence.tokens if token.tag.startswith("NN") and token.dep not in ("compound", "nmod")]
    spans = {span: Kind.NOUN for noun in nouns for span in _noun_phrases(sentence, noun, extents)}
    spans.update(dict.fromkeys(_verb_phrases(sentence, extents), Kind.VERB))
    return {_without_punctuation(sentence, span): kind for span, kind in spans.items()}


def _extents(sentence: Sentence) -> list[Span]:
    """For each token, from the first token of its subtree to after the last."""
    extents = [(token.index, token.index + 1) for token in sentence.tokens]
    downwards = [sentence.root]
    for token in downwards:
        downwards += sentence.children(token)
    for token in reversed(downwards):
        own, above = extents[token.index], extents[token.head]
        extents[token.head] = min(own[0], above[0]), max(own[1], above[1])
    return extents


def _noun_phrases(sentence: Sentence, noun: Token, extents: list[Span]) -> Iterator[Span]:
    start = extents[noun.index][0]
    yield start, noun.index + 1
    for child in sentence.children(noun):
        if child.index > noun.index and child.dep not in ("punct", "cc", "case"):
            yield start, extents[child.index][1]


def _verb_phrases(sentence: Sentence, extents: list[Span]) -> Iterator[Span]:
    root = sentence.root
    if not root.tag.startswith("VB"):
        return
    subjects = [child for child in sentence.children(root, *SUBJECTS) if child.index < root.index]
    start = extents[subjects[-1].index][1] if subjects else root.index
    yield start, extents[root.index][1]
    # Of "we train A and test B", each half is a verb phrase too.
    for joiner in sentence.children(root, "cc")[:1]:
        yield start, joiner.index
    for verb in sentence.children(root, "conj"):
        if verb.tag.startswith("VB") and not sentence.children(verb, *SUBJECTS):
            yield extents[verb.index]


def _without_punctuation(sentence: Sentence, span: Span) -> Span:
    start, end = span
    while start < end and sentence.tokens[start].tag in (",", ".", ":"):
        start += 1
    while start < end and sentence.tokens[end - 1].tag in (",", ".", ":"):
        end -= 1
    return start, end
