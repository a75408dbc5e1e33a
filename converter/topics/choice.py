"""Which sentences make a topic's slide, if any do."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import astuple
from itertools import groupby, takewhile

import numpy as np

from .. import phrases
from ..language import Role
from ..language.terms import cosine, stem, terms_of
from ..text import Text, plain
from .arrangement import MOST_BULLETS, Pick, arranged, fits
from .catalogue import CONTRIBUTION, Topic
from .extractors import Thresholds
from .lexicon import GENERIC, LIST_OF, PRESENTATION, PRESENTING, SURE_SIGN
from .log_linear import Floats
from .names import is_coined
from .passages import Passage
from .wording import Wording, is_announcement, wording_of

MOST_SENTENCES = 5
USUAL_SENTENCES = 4  # more only for the items of a list, or for names
MOST_TRIED = 14  # sentences; shortening is the slow step
NEARBY = 6  # sentences
# On the scale of the scores.
DOUBT = 1.0  # a sentence that is less than this above the opening threshold is doubtful
FULLER_SLIDE = 0.75  # each contribution after the second must score this much more
# A conclusion tells the contributions again in the past tense, so it ranks lower by this much.
HINDSIGHT = 1.5
RESTATING_COSINE = 0.55  # of two sentences
RESTATING_SHARE = 0.5  # of the terms of the shorter of two bullets


def choose(
    passages: Sequence[Passage], scores: Floats, topic: Topic, thresholds: Thresholds, withheld: Set[str]
) -> list[Pick]:
    """In paper order; none if the paper does not have the topic."""
    if scores.max() < thresholds.opening:
        return []
    items = announced_items(passages, scores, topic, max(thresholds.opening, thresholds.further))
    picks: list[Pick] = []
    for place in [*items, *(each for each in _ranked(passages, scores, topic) if each not in items)][:MOST_TRIED]:
        passage, is_item = passages[place], place in items
        if (is_item or scores[place] >= min(astuple(thresholds))) and _may_use(passage, topic, withheld):
            wording = wording_of(passage, topic, is_item)
            pick = wording and _what_is_new(Pick(passage.sentence, wording), picks)
            is_welcome = pick and (is_item or _is_welcome(pick, scores[place], picks, topic, thresholds))
            picks += [pick] if pick and is_welcome and fits(arranged([*picks, pick])) else []
        if len(picks) == MOST_SENTENCES:
            break
    return sorted(picks, key=lambda pick: pick.sentence.index) if items or _is_convincing(picks, topic) else []


def announced_items(passages: Sequence[Passage], scores: Floats, topic: Topic, least: float) -> list[int]:
    """One sentence from each item of the first list whose announcement is on the topic."""
    for place in map(int, np.flatnonzero(scores >= least)):
        text = passages[place].sentence.text
        is_of_names = not topic.lists_names or LIST_OF[topic.name].search(plain(text))
        if (
            (is_announcement(text) or plain(text).endswith(":"))
            and is_of_names
            and (items := list(_items_after(passages, place)))
        ):
            # An item may set the scene before it says what was done.
            return [next((each for each in item if scores[each] >= least), item[0]) for item in items]
    return []


def is_named(name: Text, said: Iterable[Text]) -> bool:
    wanted = set(terms_of(name)) - GENERIC or {plain(name)}
    return any(wanted <= {*terms_of(text), plain(text)} for text in said)


def _items_after(passages: Sequence[Passage], start: int) -> Iterator[list[int]]:
    lead = passages[start]
    depth = lead.sentence.paragraph.depth
    places = takewhile(
        lambda place: passages[place].part is lead.part and passages[place].sentence.paragraph.depth > depth,
        range(start + 1, len(passages)),
    )
    outer = (place for place in places if passages[place].sentence.paragraph.depth == depth + 1)
    return (list(item) for _, item in groupby(outer, lambda place: passages[place].sentence.paragraph_index))


def _ranked(passages: Sequence[Passage], scores: Floats, topic: Topic) -> list[int]:
    looks_back = [topic is CONTRIBUTION and passage.part.role is Role.CONCLUSION for passage in passages]
    return [int(place) for place in np.argsort(HINDSIGHT * np.array(looks_back) - scores, kind="stable")]


def _may_use(passage: Passage, topic: Topic, withheld: Set[str]) -> bool:
    """The datasets and methods in a survey of related work are other people's."""
    is_anothers = (
        topic.lists_names and passage.part.role is Role.RELATED_WORK and {"we", "our"}.isdisjoint(passage.words)
    )
    return passage.sentence.is_usable and passage.sentence.source.key not in withheld and not is_anothers


def _is_welcome(pick: Pick, score: float, earlier: Sequence[Pick], topic: Topic, thresholds: Thresholds) -> bool:
    if len(earlier) >= USUAL_SENTENCES:
        return bool(pick.wording.names) and score >= thresholds.further
    if topic is CONTRIBUTION:
        return score >= thresholds.further + FULLER_SLIDE * max(len(earlier) - 1, 0)
    if score >= thresholds.opening + (DOUBT if earlier else 0):
        return True
    # A doubtful sentence needs more to speak for it: a name, or a place beside a sure one.
    is_beside = any(
        each.sentence.part == pick.sentence.part and abs(each.sentence.index - pick.sentence.index) <= NEARBY
        for each in earlier
    )
    return score >= thresholds.further and (
        is_beside or bool(pick.wording.names) or not topic.lists_names or not earlier
    )


def _is_convincing(picks: Sequence[Pick], topic: Topic) -> bool:
    if not topic.lists_names or any(pick.wording.names for pick in picks):
        return True
    return any(SURE_SIGN[topic.name].search(plain(pick.sentence.text)) for pick in picks)


def _what_is_new(pick: Pick, earlier: Sequence[Pick]) -> Pick | None:
    """The pick without the names that are shown already; None if it only restates."""
    wording = pick.wording
    named = [name for each in earlier for name in each.wording.names or [each.wording.full[0].text]]
    names = [name for name in wording.names if not is_named(name, named)][:MOST_BULLETS]
    if wording.names and wording.full == wording.terse:
        bullets = tuple(bullet for bullet in wording.terse if bullet.text in names)
        return Pick(pick.sentence, Wording(bullets, bullets, tuple(names))) if names else None
    if wording.names and not names:
        # It tells more of something that is on the slide, so its name alone would say nothing.
        pick = Pick(pick.sentence, Wording(wording.full, wording.full))
    # Two baselines may well be described in the same words.
    said = [bullet for each in earlier if not (names and each.wording.names) for bullet in each.wording.full]
    is_old = phrases.repeats(wording.full[0], said) or (not names and any(_restates(pick, each) for each in earlier))
    return None if is_old else pick


def _restates(pick: Pick, other: Pick) -> bool:
    """Authors repeat themselves from abstract to introduction to conclusion, seldom within a section."""
    if _presented(pick) & _presented(other):
        return True
    if pick.sentence.part == other.sentence.part:
        return False
    new, old = (set(terms_of(each.wording.full[0].text)) - PRESENTING for each in (pick, other))
    is_within = len(new & old) >= max(RESTATING_SHARE * min(len(new), len(old)), min(len(new), 2))
    return is_within or cosine(pick.sentence.terms, other.sentence.terms) >= RESTATING_COSINE


def _presented(pick: Pick) -> set[str]:
    """What "We present…" presents: the stem of its object, and any name coined for it."""
    tokens = pick.sentence.tokens
    thing = next((token for token in tokens if token.dep == "dobj"), None)
    if not thing or not PRESENTATION.match(plain(pick.wording.full[0].text)):
        return set()
    names = (token for token in tokens[thing.index : thing.index + 3] if is_coined(token))
    return {stem(token.text) for token in (thing, *names)} - PRESENTING
