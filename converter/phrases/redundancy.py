"""Nothing is said twice."""

from collections.abc import Iterable

from ..deck import Bullet
from ..language.terms import terms_of

SHARED_TERMS = 0.7  # of the shorter of two bullets


def restates(left: frozenset[str], right: frozenset[str]) -> bool:
    return bool(left and right) and len(left & right) >= SHARED_TERMS * max(min(len(left), len(right)), 3)


def repeats(bullet: Bullet, said: Iterable[Bullet]) -> bool:
    """Does the bullet come from the sentence of one that was said, or say the same in much the same words?"""
    terms = frozenset(terms_of(bullet.text))
    return any(
        (bullet.source and each.source and bullet.source.key == each.source.key)
        or restates(terms, frozenset(terms_of(each.text)))
        for other in said
        for each in other
    )
