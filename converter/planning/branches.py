"""The tree of sections, with the sentences that each can offer to a talk."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..language import Part, Role, Sentence
from ..text import Steer, plain
from .draft import Draft
from .script import Script
from .titles import is_only_future, likeness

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
SENTENCES_PER_SLIDE = 8  # with fewer to choose from, a second slide on one passage is made of leftovers
SENTENCES_IF_SHORT = 4  # where the paper could not otherwise fill its time
LEAST_SENTENCES = 2
LEAST_MOTIVATION = 5  # sentences
# A reader needs these sections to repeat the work; an audience does not.
_DETAILS = re.compile(r"set-?up|settings?\b|details|hyper.?param|notation|reproduc|infrastructure", re.IGNORECASE)
DETAILS_WEIGHT = 0.5

_OWN_WORK = re.compile(
    r"\b(?:this|the present|our) (?:paper|work|article|study|letter|note)\b|\bour (?:\w+ )?contributions?\b"
    r"|\bwe (?:\w+ )?(?:propose|present|introduce|develop)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Branch:
    """A section with everything under it. `sentences` are its own, and only those that can give a bullet."""

    part: Part
    sentences: tuple[Sentence, ...]
    branches: tuple["Branch", ...] = ()
    exhibits: int = 0
    sentences_per_slide: int = SENTENCES_PER_SLIDE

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
        own = len(self.sentences) // self.sentences_per_slide
        return max(1, own + sum(branch.capacity for branch in self.branches))

    @property
    def weight(self) -> float:
        # Twice the text is not twice the talk. Counting sentences, not words, lets a typo change nothing.
        size = sum(len(branch.part.sentences) for branch in self)
        weight = ROLE_WEIGHTS.get(self.part.role, 0.5) * math.pow(size, 0.6)
        return weight * (DETAILS_WEIGHT if _DETAILS.search(plain(self.part.section.title)) else 1)


def chapters(script: Script, drafts: Sequence[Draft]) -> list[Branch]:
    """The top-level sections, less what the topic slides among the `drafts` already stand for."""
    parts = script.document.parts
    exhibits = Counter(draft.part.index for draft in drafts if draft.slide.display)
    topics = {likeness(draft.slide.title) for draft in drafts if draft.slide.topic}
    below: dict[int | None, list[Part]] = {}
    for part in parts[1:]:
        below.setdefault(part.parent, []).append(part)

    def grow(part: Part) -> Branch:
        is_open = part.is_body and (part.steer is Steer.PIN or likeness(part.section.title) not in topics)
        useful = tuple(s for s in part.sentences if (is_open or s.steer is Steer.PIN) and script.saliency(s) > 0)
        return Branch(part, useful, tuple(map(grow, below.get(part.index, ()))), exhibits[part.index])

    return [branch for branch in _framed(list(map(grow, below.get(None, ()))), grow(parts[0])) if branch.capacity]


def stretched(branches: Sequence[Branch]) -> list[Branch]:
    """The same tree, able to fill more slides."""
    return [
        replace(each, branches=tuple(stretched(each.branches)), sentences_per_slide=SENTENCES_IF_SHORT)
        for each in branches
    ]


def _framed(branches: list[Branch], abstract: Branch) -> list[Branch]:
    """The abstract says best what the problem is and what was found, so it helps to open and to close."""
    roles = [branch.part.role for branch in branches]
    if abstract.is_pinned or Role.INTRODUCTION not in roles:
        return [abstract, *branches]
    turn = _turn(abstract.part)
    problem = tuple(each for each in abstract.sentences if each.index < turn < math.inf)
    findings = tuple(each for each in abstract.sentences if each.index >= turn)
    at = roles.index(Role.INTRODUCTION)
    branches[at] = replace(branches[at], sentences=(*problem, *_motivation(branches[at])))
    # Under a heading that speaks only of the future, findings fit only if a topic slide has taken that over.
    closing = [at for at, role in enumerate(roles) if role is Role.CONCLUSION]
    for at in [at for at in closing if not (branches[at].sentences and is_only_future(branches[at].part))][:1]:
        branches[at] = replace(branches[at], sentences=(*findings, *branches[at].sentences))
    return branches


def _motivation(introduction: Branch) -> tuple[Sentence, ...]:
    """What comes before the authors' own work, which has the Contribution slide, unless that is too little."""
    turn = _turn(introduction.part)
    before = tuple(each for each in introduction.sentences if each.index < turn or each.steer is Steer.PIN)
    return before if len(before) >= LEAST_MOTIVATION else introduction.sentences


def _turn(part: Part) -> float:
    """The index of the sentence where the authors turn from the problem to their own work."""
    return next((each.index for each in part.sentences if _OWN_WORK.search(each.projection.string)), math.inf)
