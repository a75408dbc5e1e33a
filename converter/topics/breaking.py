"""Where a clause may be broken off and still be read alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..deck import Bullet
from ..language.terms import STOP_WORDS
from ..phrases.draft import FINITE, Draft
from ..phrases.faults import is_sound, stands_alone
from ..phrases.lexicon import TWO_SIDED
from ..phrases.phrase import Kind, Phrase
from ..phrases.statements import is_announcement
from . import lexicon

LONGEST_BULLET = 22  # words
COMFORTABLE_WORDS = 16


@dataclass(frozen=True, slots=True)
class Clip:
    """A bullet has `fewest` content words after the first `opening` places of its clause."""

    opening: int = 0
    fewest: int = 2
    citations: bool = False
    may_point_back: bool = False  # to something in the paper, with "these" or the like
    keeps_end: bool = False
    longest: int = LONGEST_BULLET


def clipped(clause: Draft, clip: Clip) -> Bullet | None:
    """The longest sound start of the clause that is comfortable to read, or else the shortest that fits."""
    for ends in (_strong_ends(clause), _weak_ends(clause)):
        starts = (clause.part(0, end).trimmed() for end in sorted(set(ends)) if _may_end(clause, end, clip))
        sound = [each for each in starts if each.word_count <= clip.longest and _can_stand(each, clip)]
        comfortable = [each for each in sound if each.word_count <= COMFORTABLE_WORDS]
        for draft in [*reversed(comfortable), *sound]:
            for citations in (clip.citations, False):
                phrase = Phrase(clause.sentence, draft.kept, Kind.CLAUSE, citations)
                if phrase.word_count <= clip.longest:
                    return phrase.as_bullet()
    return None


def _can_stand(draft: Draft, clip: Clip) -> bool:
    # As a plan, "Consider wet seeds" supposes nothing.
    claim = draft.part(draft.word(0) == "consider")
    is_pointer = draft.opening(lexicon.POINTS_BACK)
    is_clear = stands_alone(claim, lexicon.OWN_WORK) or (clip.may_point_back and not draft.has(lexicon.ENDS_POINTING))
    is_empty = draft.has(lexicon.VAGUE) or is_announcement(draft)
    return is_sound(draft.part(draft.opening(lexicon.FINDING_OUT))) and is_clear and not (is_pointer or is_empty)


def _strong_ends(clause: Draft) -> Iterator[int]:
    yield from (start for start, _ in clause.find(lexicon.BREAK))
    yield len(clause)
    for place, token in enumerate(clause.tokens[1:]):
        if clause.word(place) == "and" and token.tag in ("VB", "VBG", "TO", *FINITE):
            yield place


def _weak_ends(clause: Draft) -> Iterator[int]:
    """Before a preposition or a participle, unless the words so far call for more, as "compare A" does."""
    participles = (place for place, token in enumerate(clause.tokens) if token.dep == "acl")
    for place in (*participles, *(start for start, _ in clause.find(lexicon.WEAK_BREAK))):
        front = clause.part(0, place)
        if all(front.part(end).has(lexicon.WEAK_BREAK) for _, end in front.find(TWO_SIDED)):
            yield place


def _may_end(clause: Draft, end: int, clip: Clip) -> bool:
    said = clause.part(clip.opening, end).trimmed()
    content = sum(token.text[0].isalnum() and token.lower not in STOP_WORDS for token in said.tokens)
    if end == len(clause):
        return content >= clip.fewest - 1
    if clip.keeps_end or content < clip.fewest or end - 1 in clause.enclosed:
        return False
    if not said.tokens[-1].tag.startswith(("NN", "CD", "-RRB-")):
        return False
    if said.has(lexicon.EXAMPLES) or (said.has(lexicon.REMARK) and clause.word(end) != ","):
        return False
    # "A, B" of "A, B and C" would pass for the whole list, and "how A" of "how A helps" is no phrase.
    in_list = clause.word(end) == "," and _goes_on(said, clause.part(end + 1))
    opened = (said.tokens[after:] for _, after in said.find(lexicon.SUBORDINATE))
    return not in_list and all(any(token.tag.startswith("VB") for token in tokens) for tokens in opened)


def _goes_on(said: Draft, rest: Draft) -> bool:
    if (said.has(lexicon.OPEN_LIST) and rest.has(lexicon.AND)) or rest.word(0).isdigit():
        return True
    return any(token.dep == "conj" and token.tag[0] in "NJC" and token.head in said.places for token in rest.tokens)
