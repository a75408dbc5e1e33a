"""The two greedy ways to fill a word limit with two levels of bullets (Wang et al. 2017)."""

from collections.abc import Callable, Mapping, Sequence

from ..deck import Bullet
from ..settings import Algorithm
from .phrase import Edge, Phrase

FEWEST_WORDS = 3  # no bullet worth showing fits in less


class Outline:
    """The phrases chosen so far. It refuses whatever would break a limit or make a third level."""

    def __init__(self, word_limit: int, max_bullets: int | None = None) -> None:
        self.words_left = word_limit
        self.bullets_left = word_limit if max_bullets is None else max_bullets
        self._children: dict[Phrase, list[Phrase]] = {}
        self._chosen: set[Phrase] = set()

    def __contains__(self, phrase: Phrase) -> bool:
        return phrase in self._chosen

    def add(self, phrase: Phrase) -> bool:
        """Add it on the first level, if it can stand there alone and fits."""
        if phrase in self._chosen or phrase.needs_parent or phrase.needs_child or not self._fits([phrase]):
            return False
        self.force(phrase)
        return True

    def force(self, phrase: Phrase) -> None:
        self._children[phrase] = []
        self._spend(phrase)

    def nest(self, edge: Edge) -> bool:
        """Add the child under its parent, and the parent too if it is new."""
        parent, child = edge.parent, edge.child
        is_new = parent not in self._children
        if child in self._chosen or child.items or child.needs_child or parent.items or parent.needs_parent:
            return False
        if (is_new and parent in self._chosen) or not self._fits([parent, child] if is_new else [child]):
            return False
        if is_new:
            self.force(parent)
        self._children[parent].append(child)
        self._spend(child)
        return True

    def parts_a_family(self, phrase: Phrase) -> bool:
        """Does it stand, in the paper, between a parent and one of its children?"""
        families = ((parent, (*parent.items, *children)) for parent, children in self._children.items())
        return any(parent.order < phrase.order < child.order for parent, children in families for child in children)

    @property
    def is_full(self) -> bool:
        return self.bullets_left <= 0 or self.words_left < FEWEST_WORDS

    def bullets(self) -> tuple[Bullet, ...]:
        parents = sorted(self._children, key=lambda parent: parent.order)
        return tuple(parent.as_bullet(tuple(self._children[parent])) for parent in parents)

    def _fits(self, phrases: Sequence[Phrase]) -> bool:
        words = sum(phrase.word_count for phrase in phrases)
        return words <= self.words_left and sum(1 + len(each.items) for each in phrases) <= self.bullets_left

    def _spend(self, phrase: Phrase) -> None:
        self._chosen.add(phrase)
        self.words_left -= phrase.word_count
        self.bullets_left -= 1 + len(phrase.items)


def select_by_relation(saliency: Mapping[Phrase, float], edges: Sequence[Edge], outline: Outline) -> None:
    """Settle the likeliest parent-child pairs first, then fill up by saliency with the phrases in no edge."""
    for edge in sorted(edges, key=lambda edge: -edge.probability):
        outline.nest(edge)
    linked = {phrase for edge in edges for phrase in (edge.parent, edge.child)}
    for phrase in by_saliency(saliency):
        if phrase not in linked:
            outline.add(phrase)


def select_by_saliency(saliency: Mapping[Phrase, float], edges: Sequence[Edge], outline: Outline) -> None:
    """Take phrases by saliency. One with no parent is on the first level, and brings its successors to the second."""
    below = {edge.child for edge in edges}
    likeliest_last = sorted(edges, key=lambda edge: edge.probability)
    best_edge = {edge.child: edge for edge in likeliest_last if edge.parent not in below}
    for phrase in by_saliency(saliency):
        if phrase not in below:
            outline.add(phrase)
        elif phrase in best_edge:
            outline.nest(best_edge[phrase])


def by_saliency(saliency: Mapping[Phrase, float]) -> list[Phrase]:
    return sorted(saliency, key=lambda phrase: (-saliency[phrase], phrase.order))


ALGORITHMS: dict[Algorithm, Callable[[Mapping[Phrase, float], Sequence[Edge], Outline], None]] = {
    "relation-first": select_by_relation,
    "saliency-first": select_by_saliency,
}
