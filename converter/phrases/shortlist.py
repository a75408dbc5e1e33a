"""The few candidates that the greedy algorithms arrange: the most salient, none of them twice."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ..language import Sentence
from .phrase import Edge, Phrase
from .redundancy import Said

# A point that explains one already chosen makes a better slide than an unrelated point that scores the same.
COHERENCE = 1.25
MOST_CHILDREN = 4  # with their parent they fill a slide


class Shortlist:
    """Hands out phrases, best first. It stands in for the published cut at a probability of 0.5."""

    def __init__(self, saliency: Mapping[Phrase, float], edges: Sequence[Edge], said: Said) -> None:
        self._saliency = saliency
        self._said = said
        self._used: set[tuple[Sentence, int]] = set()
        self._taken: set[Phrase] = set()
        self._below: defaultdict[Phrase, list[Phrase]] = defaultdict(list)
        self._heading: dict[Phrase, Phrase] = {}
        for edge in edges:
            self._below[edge.parent].append(edge.child)
            if edge.parent.needs_child:
                self._heading[edge.child] = edge.parent
        self._phrases = list(saliency)
        self._numbers = {phrase: number for number, phrase in enumerate(saliency)}
        self._queue = [
            (-score, number)
            for number, (phrase, score) in enumerate(saliency.items())
            if not phrase.needs_child and (not phrase.needs_parent or phrase in self._heading)
        ]
        heapq.heapify(self._queue)

    def take(self, word_limit: int, max_bullets: int) -> dict[Phrase, float]:
        """The best that fit together, each with the heading that it stands under."""
        found: dict[Phrase, float] = {}
        words = lines = 0
        while self._queue and words < word_limit and lines < max_bullets:
            phrase = self._phrases[heapq.heappop(self._queue)[1]]
            heading = self._heading.get(phrase)
            new = [phrase] if heading is None or heading in self._taken else [heading, phrase]
            for group in (new, [] if phrase.needs_parent else [phrase]):
                if group and self._is_new(phrase) and _fit(group, word_limit - words, max_bullets - lines):
                    found |= {each: self._saliency[each] for each in group}
                    words += sum(each.word_count for each in group)
                    lines += sum(1 + len(each.items) for each in group)
                    self.note(*group)
        return found

    def rest(self) -> Iterator[Phrase]:
        """What is left that can stand alone and is still new, best first."""
        for phrase in sorted(self._phrases, key=lambda each: -self._saliency[each]):
            if not phrase.needs_parent and not phrase.needs_child and self._is_new(phrase):
                yield phrase

    def note(self, *phrases: Phrase) -> None:
        for phrase in phrases:
            self._taken.add(phrase)
            for each in (phrase, *phrase.items):
                self._used.update((each.sentence, index) for index in each.kept)
                self._said.add(each.terms)
            for child in self._below[phrase]:
                # A child need not name the key terms again, and so scores too low by itself.
                score = max(self._saliency[child], (self._saliency[child] + self._saliency[phrase]) / 2)
                heapq.heappush(self._queue, (-score * COHERENCE, self._numbers[child]))

    def _is_new(self, phrase: Phrase) -> bool:
        members = (phrase, *phrase.items)
        if phrase in self._taken or any((each.sentence, i) in self._used for each in members for i in each.kept):
            return False
        return not self._said.covers(term for each in members for term in each.terms)


def _fit(phrases: Sequence[Phrase], words: int, lines: int) -> bool:
    return sum(each.word_count for each in phrases) <= words and sum(1 + len(each.items) for each in phrases) <= lines


def in_reading_order(phrases: Sequence[Phrase], edges: Sequence[Edge]) -> list[Edge]:
    """The edges whose children follow their parent with no stranger between, so that bullets keep the paper's order."""
    ordered = sorted(phrases, key=lambda phrase: phrase.order)
    by_pair = {(edge.parent, edge.child): edge for edge in sorted(edges, key=lambda edge: edge.probability)}
    kept: list[Edge] = []
    for place, parent in enumerate(ordered):
        for child in ordered[place + 1 : place + 1 + MOST_CHILDREN]:
            if (parent, child) in by_pair:
                kept.append(by_pair[parent, child])
            elif not child.needs_parent:
                break
    return kept
