"""The bullets of the Future Work slide. Under that title a plan needs no "we plan to"."""

from dataclasses import replace

from .. import phrases
from ..deck import Bullet
from ..language import Sentence
from ..phrases.clutter import tidy
from ..phrases.draft import FINITE, Draft
from ..phrases.faults import is_sound
from ..phrases.phrase import Kind, Phrase
from . import lexicon
from .breaking import LONGEST_BULLET, Clip, clipped
from .clipping import cleaned, is_asserted, last_resort_in, numbered

MOST_PLANS = 3  # from one sentence


def plans_in(whole: Draft) -> list[Bullet]:
    """Of "In future we plan to add more languages", only "Add more languages". A numbered plan gives several."""
    for start, end in whole.find(lexicon.PLAN):
        if is_asserted(whole, start) or whole.word(start) != "we":
            plan = whole.part(end)
            plans = numbered(plan.without(plan.find(lexicon.FUTURE_TAIL)).trimmed())[:MOST_PLANS]
            if bullets := [bullet for each in plans if (bullet := _plan(each))]:
                return bullets
    for start, end in whole.find(lexicon.LEAVING):
        rest = whole.part(end)
        tail = next((place for place, _ in rest.find(lexicon.TO_THE_FUTURE)), 0)
        is_left = tail and (whole.word(start) != "we" or is_asserted(whole, start))
        if is_left and (bullet := clipped(rest.part(0, tail).trimmed(), Clip(fewest=3))):
            return [bullet]
    for start, _ in whole.find(lexicon.DEFERRED):
        openings = [0, *(end for _, end in whole.part(0, start).find(lexicon.COMMA))]
        tasks = (whole.part(place, start).trimmed() for place in openings)
        return [bullet for each in tasks if each.opening(lexicon.TASK) and (bullet := _plan(each))][:1]
    return []


def _plan(plan: Draft) -> Bullet | None:
    """A paper often has only one plan, and "Apply these rules to speech" is worth more than no slide."""
    return clipped(plan, Clip(opening=1)) or clipped(plan, Clip(opening=1, fewest=3, may_point_back=True))


def deferral_in(whole: Draft, before: Sentence) -> Bullet | None:
    """ "We leave this to future work", under the sentence `before`, which says what "this" is."""
    clause = tidy(whole)
    if not clause.opening(lexicon.DEFERRAL) or not is_sound(clause):
        return None
    matter = phrases.shorten(before, LONGEST_BULLET) or last_resort_in(before)
    return matter and replace(matter, children=(Phrase(whole.sentence, clause.kept, Kind.CLAUSE).as_bullet(),))


def possibility_in(sentence: Sentence) -> Bullet | None:
    """The start of a clause such as "The model could be extended to speech"."""
    whole = cleaned(sentence)
    found = whole and next(whole.find(lexicon.POSSIBILITY), None)
    if not whole or not found or whole.has(lexicon.CONDITION):
        return None
    start = max((end for _, end in whole.part(0, found[0]).find(lexicon.LEAD_UP)), default=0)
    subject = whole.part(start, found[0])
    is_whole = all(token.index >= subject.kept[0] for top in subject.tops for token in whole.children(top))
    if not subject or not is_whole or subject.has(lexicon.BREAK) or whole.part(0, start).has(lexicon.UNCERTAIN):
        return None
    is_clause = not any(token.tag in FINITE or token.dep == "conj" for token in subject.tops)
    return clipped(tidy(whole.part(start)), Clip(opening=found[1] - start)) if is_clause else None
