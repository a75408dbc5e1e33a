"""Sharing the slides of a talk among the sections, by their role and weight."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..language import Part, Role, Sentence
from ..text import Steer
from .script import Script

# How much of a talk a section deserves, for its length. Speakers hurry through related work.
ROLE_WEIGHTS = {
    Role.INTRODUCTION: 0.8,
    Role.BACKGROUND: 0.6,
    Role.RELATED_WORK: 0.35,
    Role.METHOD: 1.0,
    Role.EVALUATION: 1.0,
    Role.DISCUSSION: 0.6,
    Role.CONCLUSION: 0.5,
}
FRAMING_ROLES = (Role.INTRODUCTION, Role.CONCLUSION)  # even the shortest talk opens and closes
SENTENCES_PER_SLIDE = 5  # with fewer to choose from, a second slide on one passage is made of leftovers
LEAST_SENTENCES = 2
# An exhibit's slide uses up less of its section's share than a slide of text, or no result would be put in words.
EXHIBIT_SEAT = 0.7


@dataclass(frozen=True, slots=True)
class Branch:
    """A section with everything under it. `sentences` are its own, and only those that can give a bullet."""

    part: Part
    sentences: tuple[Sentence, ...]
    branches: tuple["Branch", ...] = ()
    exhibits: int = 0

    def __iter__(self) -> Iterator["Branch"]:
        yield self
        for branch in self.branches:
            yield from branch

    @property
    def all_sentences(self) -> list[Sentence]:
        return [sentence for branch in self for sentence in branch.sentences]

    @property
    def is_pinned(self) -> bool:
        pinned = any(branch.part.section.steer is Steer.PIN for branch in self)
        return pinned or any(sentence.steer is Steer.PIN for sentence in self.all_sentences)

    @property
    def capacity(self) -> int:
        """The most slides that it can fill."""
        count = len(self.all_sentences)
        if count < LEAST_SENTENCES:
            return int(count > 0 and self.is_pinned)
        own = len(self.sentences) // SENTENCES_PER_SLIDE
        return max(1, own + sum(branch.capacity for branch in self.branches))

    @property
    def weight(self) -> float:
        # Twice the text is not twice the talk. Counting sentences, not words, lets a typo change nothing.
        size = sum(len(branch.part.sentences) for branch in self)
        return ROLE_WEIGHTS.get(self.part.role, 0.5) * math.pow(size, 0.6)


@dataclass(frozen=True, slots=True)
class Share:
    branch: Branch
    slides: int


def chapters(script: Script, exhibits: Counter[int]) -> list[Branch]:
    """The top-level sections. `exhibits` counts, by part, the exhibits that already have a slide."""
    parts = script.document.parts
    below: dict[int | None, list[Part]] = {}
    for part in parts[1:]:
        below.setdefault(part.parent, []).append(part)

    def grow(part: Part) -> Branch:
        open_to_use = (each for each in part.sentences if part.is_body or each.steer is Steer.PIN)
        useful = tuple(each for each in open_to_use if script.saliency(each) > 0)
        return Branch(part, useful, tuple(map(grow, below.get(part.index, ()))), exhibits[part.index])

    found = [branch for branch in map(grow, below.get(None, ())) if branch.capacity]
    opens = any(branch.part.role is Role.INTRODUCTION for branch in found)
    abstract = grow(parts[0])
    return [abstract, *found] if abstract.capacity and (abstract.is_pinned or not opens) else found


def share_out(branches: Sequence[Branch], slides: int, top: bool = True) -> Iterator[Share]:
    """Divide the slides down the tree, until a branch has just one or cannot be divided."""
    for branch, count in zip(branches, apportion(branches, slides, top), strict=True):
        own = Branch(branch.part, branch.sentences, exhibits=branch.exhibits)
        pieces = [each for each in (own, *branch.branches) if each.capacity]
        hides_a_pin = any(each.is_pinned for each in branch.branches)
        if count and branch.branches and pieces and (count > 1 or hides_a_pin):
            yield from share_out(pieces, count, top=False)
        elif count:
            yield Share(branch, count)


def apportion(branches: Sequence[Branch], slides: int, top: bool = True) -> list[int]:
    """Sainte-Laguë's highest averages: one more slide for the talk never takes one from a section."""
    seats = [int(branch.is_pinned) for branch in branches]
    weights = [branch.weight for branch in branches]
    capacities = [branch.capacity for branch in branches]
    shown = [EXHIBIT_SEAT * sum(each.exhibits for each in branch) for branch in branches]
    roles = [branch.part.role for branch in branches]
    framing = {roles.index(role) for role in (*FRAMING_ROLES, Role.ABSTRACT) if top and role in roles}

    def claim(index: int) -> tuple[bool, float]:
        return index in framing and not seats[index], weights[index] / (2 * (seats[index] + shown[index]) + 1)

    while sum(seats) < slides and (hungry := [i for i in range(len(branches)) if seats[i] < capacities[i]]):
        seats[max(hungry, key=claim)] += 1
    return seats
