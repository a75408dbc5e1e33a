"""Which sentences make a topic's slide, if any do."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import groupby, takewhile

import numpy as np

from .. import phrases
from ..deck import Bullet
from ..language import Role
from ..text import plain
from .arrangement import Pick, arranged, fits
from .catalogue import BASELINE, CONTRIBUTION, DATASET, FUTURE_WORK, TOPICS, Topic
from .evidence import is_convincing, is_explicit, is_supported, is_the_papers_own
from .extractors import Thresholds
from .lexicon import LIST_OF, PROPOSAL, RESULT
from .log_linear import Floats
from .novelty import what_is_new
from .passages import Passage
from .wording import Wording, is_announcement, last_wording_of, wording_of

ENOUGH_SENTENCES = 3
USUAL_SENTENCES = 4  # more only for the items of a list, or for names
MOST_SENTENCES = 5
MOST_TRIED = 14  # sentences; shortening is the slow step
BEFORE_RESULT = 2  # contributions that are seated before the abstract's result
# On the scale of the scores.
LEEWAY = 0.5  # an explicit sentence may score this much less
DOUBT = 1.0  # a sentence that is less than this above its threshold is doubtful
SURE = 2.0  # a slide whose best sentence is this far above the opening threshold needs no other evidence
CERTAIN = 3.5  # and this far above it, a sentence outweighs the evidence against it
FULLER_SLIDE = 1.5  # once a slide has enough sentences, another must score this much more
# A conclusion tells the contributions again in the past tense, so it ranks lower by this much.
HINDSIGHT = 1.5


@dataclass(slots=True)
class _Slide:
    """The sentences that are chosen so far. Only names may repeat what other slides have `said`."""

    topic: Topic
    thresholds: Thresholds
    said: Sequence[Bullet]
    picks: list[Pick] = field(default_factory=list)

    def offer(self, passage: Passage, score: float, has_seat: bool) -> None:
        """A sentence that `has_seat`, such as the item of an announced list, is taken whatever its score."""
        if has_seat or self._is_likely(passage, score):
            self._take(wording_of(passage, self.topic, has_seat), passage, score, has_seat)

    def offer_if_empty(self, passage: Passage, score: float) -> None:
        if not self.picks and score >= self.thresholds.opening and self._is_likely(passage, score):
            self._take(last_wording_of(passage, self.topic), passage, score, has_seat=True)

    def _take(self, wording: Wording | None, passage: Passage, score: float, has_seat: bool) -> None:
        if not wording or (not wording.names and phrases.repeats(wording.full[0], self.said)):
            return
        pick = what_is_new(Pick(passage.sentence, wording), self.picks)
        if pick and (has_seat or self._is_welcome(pick, passage, score)) and fits(arranged([*self.picks, pick])):
            self.picks.append(pick)

    def _is_likely(self, passage: Passage, score: float) -> bool:
        if score + LEEWAY * is_explicit(passage, self.topic) < self._bar():
            return False
        if self.topic is CONTRIBUTION:
            return not is_explicit(passage, FUTURE_WORK)
        return score >= self.thresholds.opening + CERTAIN or is_the_papers_own(passage, self.topic)

    def _bar(self) -> float:
        if not self.picks:
            return self.thresholds.lowest
        # Any sentence of an abstract is half a contribution, so a doubtful one is only padding.
        return self.thresholds.further + DOUBT * (self.topic is CONTRIBUTION)

    def _is_welcome(self, pick: Pick, passage: Passage, score: float) -> bool:
        if len(self.picks) >= USUAL_SENTENCES:
            return bool(pick.wording.names)
        if len(self.picks) >= ENOUGH_SENTENCES and self.topic in TOPICS and not pick.wording.names:
            return score >= self._bar() + FULLER_SLIDE
        is_doubtful = self.picks and score < self.thresholds.further + DOUBT
        return not is_doubtful or is_supported(pick, passage, self.picks, self.topic)


def choose(
    passages: Sequence[Passage],
    scores: Floats,
    topic: Topic,
    thresholds: Thresholds,
    withheld: Set[str],
    said: Sequence[Bullet] = (),
) -> list[Pick]:
    """In paper order; none if the paper does not have the topic. `said` is what other slides show."""
    likely = map(int, np.flatnonzero(scores >= thresholds.lowest - LEEWAY))
    if scores.max() < thresholds.opening and not any(is_explicit(passages[place], topic) for place in likely):
        return []
    items = announced_items(passages, scores, topic, max(thresholds.opening, thresholds.further))
    slide = _Slide(topic, thresholds, said)
    proposal, result = _headlines(passages, scores, thresholds) if topic is CONTRIBUTION else ([], [])
    ranked = _distinct(proposal, items, _ranked(passages, scores, topic))
    tried = [
        place
        for place in _distinct(proposal, items, ranked[:BEFORE_RESULT], result, ranked)[:MOST_TRIED]
        if passages[place].sentence.is_usable and passages[place].sentence.source.key not in withheld
    ]
    for place in tried:
        if len(slide.picks) < MOST_SENTENCES:
            slide.offer(passages[place], scores[place], place in (*items, *proposal, *result))
    if topic in (DATASET, BASELINE, FUTURE_WORK):
        for place in tried:
            slide.offer_if_empty(passages[place], scores[place])
    is_sure = items or scores.max() >= thresholds.opening + SURE or is_convincing(slide.picks, topic)
    return sorted(slide.picks, key=lambda pick: pick.sentence.index) if is_sure else []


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


def _items_after(passages: Sequence[Passage], start: int) -> Iterator[list[int]]:
    lead = passages[start]
    depth = lead.sentence.paragraph.depth
    places = takewhile(
        lambda place: passages[place].part is lead.part and passages[place].sentence.paragraph.depth > depth,
        range(start + 1, len(passages)),
    )
    outer = (place for place in places if passages[place].sentence.paragraph.depth == depth + 1)
    return (list(item) for _, item in groupby(outer, lambda place: passages[place].sentence.paragraph_index))


def _headlines(passages: Sequence[Passage], scores: Floats, thresholds: Thresholds) -> tuple[list[int], list[int]]:
    """The abstract's first proposal and its likeliest result, each in a list of at most one."""
    abstract = {
        place: plain(passage.sentence.text)
        for place, passage in enumerate(passages)
        if passage.part.role is Role.ABSTRACT and scores[place] >= thresholds.further
    }
    proposal = [place for place, words in abstract.items() if PROPOSAL.search(words)][:1]
    results = [place for place, words in abstract.items() if RESULT.search(words) and place not in proposal]
    return proposal, sorted(results, key=lambda place: -scores[place])[:1]


def _ranked(passages: Sequence[Passage], scores: Floats, topic: Topic) -> list[int]:
    looks_back = [topic is CONTRIBUTION and passage.part.role is Role.CONCLUSION for passage in passages]
    return [int(place) for place in np.argsort(HINDSIGHT * np.array(looks_back) - scores, kind="stable")]


def _distinct(*groups: Sequence[int]) -> list[int]:
    return list(dict.fromkeys(place for group in groups for place in group))
