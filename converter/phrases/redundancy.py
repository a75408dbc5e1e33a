"""Nothing is said twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ..deck import Bullet
from ..language.terms import terms_of
from ..text import RunKind

SHARED_TERMS = 0.7  # of the shorter of two bullets
FEWEST_TO_SUBSUME = 3  # "word embeddings" is not said again by every bullet that names them


class Said:
    """What a deck has said so far, indexed by term so that a long paper takes no longer for each bullet."""

    def __init__(self, bullets: Iterable[Bullet] = ()) -> None:
        self._sizes: list[int] = []
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        self.sentence_keys: set[str] = set()
        for bullet in (each for parent in bullets for each in parent):
            self.add(_terms_of(bullet))
            if bullet.source:
                self.sentence_keys.add(bullet.source.key)

    def add(self, terms: Iterable[str]) -> None:
        distinct = set(terms)
        for term in distinct:
            self._holders[term].append(len(self._sizes))
        self._sizes.append(len(distinct))

    def covers(self, terms: Iterable[str]) -> bool:
        """Has a bullet said this, in much the same words?"""
        distinct = set(terms)
        shared = Counter(holder for term in distinct for holder in self._holders.get(term, ()))
        return any(_restates(count, len(distinct), self._sizes[holder]) for holder, count in shared.items())


def _restates(shared: int, size: int, other_size: int) -> bool:
    if shared == size == other_size:
        return True
    # A claim that adds much to a short bullet is news, but a part of a long one is not.
    return shared >= FEWEST_TO_SUBSUME and shared >= SHARED_TERMS * min(size, (size + other_size) / 2)


def _terms_of(bullet: Bullet) -> tuple[str, ...]:
    return terms_of(run for run in bullet.text if run.kind is RunKind.TEXT)


def repeats(bullet: Bullet, said: Iterable[Bullet]) -> bool:
    """Does the bullet come from the sentence of one that was said, or say the same in much the same words?"""
    before = Said(said)
    return bool(bullet.source and bullet.source.key in before.sentence_keys) or before.covers(_terms_of(bullet))
