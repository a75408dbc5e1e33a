"""Cuts that only a topic slide's title makes safe.

Under "Future Work" a plan needs no "we plan to". And what the authors built, used or compared with stays true however
early its description is broken off, so these cuts ask less of the parse than those for claims in general.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ..deck import Bullet
from ..language import Sentence
from ..language.terms import STOP_WORDS
from ..phrases.clutter import asides_of, tidy
from ..phrases.draft import FINITE, Draft
from ..phrases.faults import is_sound, stands_alone
from ..phrases.lexicon import TWO_SIDED
from ..phrases.phrase import Kind, Phrase
from ..phrases.statements import readable
from . import lexicon

LONGEST_BULLET = 22  # words
COMFORTABLE_WORDS = 16
MOST_PLANS = 3  # from one sentence


@dataclass(frozen=True, slots=True)
class _Clip:
    """A bullet has `fewest` content words after the first `opening` places of its clause."""

    opening: int = 0
    fewest: int = 2
    citations: bool = False
    may_point_back: bool = False  # to something in the paper, with "these" or the like


def plans_in(sentence: Sentence) -> list[Bullet]:
    """Of "In future we plan to add more languages", only "Add more languages". A numbered plan gives several."""
    if not (whole := _cleaned(sentence)):
        return []
    for start, end in whole.find(lexicon.PLAN):
        if _is_asserted(whole, start) or whole.word(start) != "we":
            plan = whole.part(end)
            plans = _numbered(plan.without(plan.find(lexicon.FUTURE_TAIL)).trimmed())[:MOST_PLANS]
            return [bullet for each in plans if (bullet := _plan(each))]
    for start, _ in whole.find(lexicon.DEFERRED):
        openings = [0, *(end for _, end in whole.part(0, start).find(lexicon.COMMA))]
        gerunds = [whole.part(place, start).trimmed() for place in openings if whole.word(place).endswith("ing")]
        return [bullet for each in gerunds[:1] if (bullet := _plan(each))]
    return []


def _plan(plan: Draft) -> Bullet | None:
    """A paper often has only one plan, and "Apply these rules to speech" is worth more than no slide."""
    return _clipped(plan, _Clip(opening=1)) or _clipped(plan, _Clip(opening=1, fewest=3, may_point_back=True))


def start_of(sentence: Sentence, citations: bool) -> Bullet | None:
    """The main clause, broken off some way after its verb, if nothing in the sentence denies or limits it."""
    whole = _cleaned(sentence)
    clause = whole and tidy(whole)
    if not clause or not clause.verb or clause.has(lexicon.CONDITION) or clause.has(lexicon.DENIAL):
        return None
    return _clipped(clause, _Clip(clause.places[clause.verb.index] + 1, 3, citations))


def possibility_in(sentence: Sentence) -> Bullet | None:
    """The start of a clause such as "The model could be extended to speech"."""
    whole = _cleaned(sentence)
    found = whole and next(whole.find(lexicon.POSSIBILITY), None)
    if not whole or not found or whole.has(lexicon.CONDITION):
        return None
    start = max((end for _, end in whole.part(0, found[0]).find(lexicon.LEAD_UP)), default=0)
    subject = whole.part(start, found[0])
    is_whole = all(token.index >= subject.kept[0] for top in subject.tops for token in whole.children(top))
    if not subject or not is_whole or subject.has(lexicon.BREAK) or whole.part(0, start).has(lexicon.UNCERTAIN):
        return None
    is_clause = not any(token.tag in FINITE or token.dep == "conj" for token in subject.tops)
    return _clipped(tidy(whole.part(start)), _Clip(opening=found[1] - start)) if is_clause else None


def size_in(sentence: Sentence) -> Bullet | None:
    """Of "This corpus consists of 9,000 pairs", only "9,000 pairs"."""
    whole = _cleaned(sentence)
    found = whole and next(whole.find(lexicon.CONTENTS), None)
    if not whole or not found or whole.part(0, found[0]).has(lexicon.UNCERTAIN):
        return None
    is_of_data = whole.has(lexicon.DATA_NOUN) or whole.tokens[0].tag == "NNP" or whole.tokens[0].cited
    return _clipped(_noun_phrase(whole.part(found[1])), _Clip()) if is_of_data else None


def rival_in(sentence: Sentence) -> Bullet | None:
    """Of "We compare it against a majority vote", only "A majority vote"."""
    whole = _cleaned(sentence)
    found = whole and next(whole.find(lexicon.COMPARISON), None)
    if not whole or not found or whole.part(0, found[1]).has(lexicon.UNCERTAIN):
        return None
    return _clipped(_noun_phrase(_numbered(whole.part(found[1]).trimmed())[0]), _Clip(citations=True))


def action_in(sentence: Sentence, citations: bool) -> Bullet | None:
    """The start of the clause that says what the authors did, or what their work is."""
    if not (whole := _cleaned(sentence)):
        return None
    for start, end in whole.find(lexicon.ACTION):
        if _is_asserted(whole, start):
            clause = tidy(whole.part(start))
            return _clipped(clause.without(clause.find(lexicon.MARK)), _Clip(end - start, 3, citations))
    clause = tidy(whole)
    length = clause.opening(lexicon.DEFINITION)
    return _clipped(clause, _Clip(length, 3, citations)) if length and not clause.has(lexicon.CONDITION) else None


def _cleaned(sentence: Sentence) -> Draft | None:
    whole = readable(sentence)
    return whole and whole.without(asides_of(whole)).trimmed()


def _is_asserted(whole: Draft, start: int) -> bool:
    """Does a clause of its own begin here, and not one such as "which we hope to do" or "if we use"?"""
    before = whole.part(0, start)
    follows_noun = start > 0 and before.tokens[-1].tag.startswith("NN") and not before.has(lexicon.SETTING)
    is_subordinate = whole.word(start - 1) == "as" or before.part(max(start - 1, 0)).has(lexicon.SUBORDINATE)
    return not (follows_noun or is_subordinate or before.has(lexicon.UNCERTAIN))


def _numbered(plan: Draft) -> list[Draft]:
    if not plan.opening(lexicon.MARK):
        return [plan.without(plan.find(lexicon.MARK))]
    marks = [*plan.find(lexicon.MARK), (len(plan), 0)]
    items = (plan.part(start, end).trimmed() for (_, start), (end, _) in pairwise(marks))
    return [_without_conjunction(each) for each in items]


def _noun_phrase(rest: Draft) -> Draft:
    """Up to where the sentence goes on with another verb of its own."""
    for place, token in enumerate(rest.tokens):
        if token.tag in FINITE and rest.word(place - 1) in (",", "and"):
            return _without_conjunction(rest.part(0, place))
    return rest


def _without_conjunction(draft: Draft) -> Draft:
    return draft.part(0, len(draft) - (draft.word(len(draft) - 1) == "and")).trimmed()


def _clipped(clause: Draft, clip: _Clip) -> Bullet | None:
    """The longest sound start of the clause that is comfortable to read, or else the shortest that fits."""
    for ends in (_strong_ends(clause), _weak_ends(clause)):
        starts = (clause.part(0, end).trimmed() for end in sorted(set(ends)) if _may_end(clause, end, clip))
        sound = [each for each in starts if each.word_count <= LONGEST_BULLET and _can_stand(each, clip)]
        comfortable = [each for each in sound if each.word_count <= COMFORTABLE_WORDS]
        for draft in [*reversed(comfortable), *sound]:
            for citations in (clip.citations, False):
                phrase = Phrase(clause.sentence, draft.kept, Kind.CLAUSE, citations)
                if phrase.word_count <= LONGEST_BULLET:
                    return phrase.as_bullet()
    return None


def _can_stand(draft: Draft, clip: _Clip) -> bool:
    # As a plan, "Consider wet seeds" supposes nothing.
    claim = draft.part(draft.word(0) == "consider")
    is_clear = stands_alone(claim, lexicon.OWN_WORK) or (clip.may_point_back and not draft.opening(lexicon.POINTS_BACK))
    return is_sound(draft) and is_clear and not draft.has(lexicon.VAGUE)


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


def _may_end(clause: Draft, end: int, clip: _Clip) -> bool:
    said = clause.part(clip.opening, end).trimmed()
    content = sum(token.text[0].isalnum() and token.lower not in STOP_WORDS for token in said.tokens)
    if end == len(clause):
        return content >= clip.fewest - 1
    if content < clip.fewest or end - 1 in clause.enclosed or not said.tokens[-1].tag.startswith(("NN", "CD", "-RRB-")):
        return False
    if said.has(lexicon.EXAMPLES) or (said.has(lexicon.REMARK) and clause.word(end) != ","):
        return False
    # "A, B" of "A, B and C" would pass for the whole list, and "how A" of "how A helps" is no phrase.
    in_list = clause.word(end) == "," and _goes_on(said, clause.part(end + 1))
    opened = (said.tokens[after:] for _, after in said.find(lexicon.SUBORDINATE))
    return not in_list and all(any(token.tag.startswith("VB") for token in tokens) for tokens in opened)


def _goes_on(said: Draft, rest: Draft) -> bool:
    return any(token.dep == "conj" and token.tag[0] in "NJC" and token.head in said.places for token in rest.tokens)
