"""Statements that can be read only under their parent."""

from collections.abc import Iterator
from dataclasses import replace

from . import lexicon
from .clutter import tidy
from .draft import FINITE, Draft, pattern
from .faults import agrees, noun_after
from .phrase import Phrase
from .statements import Brief, is_independent, statement_of

LONGEST_CHILD = 14  # words

_WHICH = pattern(", which")
_REASON = pattern(r"(?:, )?because|, since|, (?:mak|allow|enabl|lead|result|yield|reduc|improv|achiev|avoid|giv)ing")
_COPULA = pattern(r"(?:is|are)(?! (?:not|to|of|in|for|the) )")


def echo_of(clause: Draft, whole: Draft, parent: Phrase, brief: Brief) -> Phrase | None:
    """ "It runs in linear time" as "Runs in linear time", where the parent shows what "it" is."""
    subject = clause.subject
    if not subject or not clause.verb or clause.word(0) not in ("it", "they", "this", "these"):
        return None
    length = len(clause.only(clause.sentence.subtree(subject)))
    if clause.opening(lexicon.DUMMY_IT) or clause.children(clause.verb, "ccomp") or length > 3:
        return None
    if clause.word(0) == "it" and clause.children(clause.verb, "xcomp") and clause.children(clause.verb, "acomp"):
        return None
    return _predicate(clause, length, whole, brief) if _refers_to(clause, length, parent) else None


def _refers_to(clause: Draft, length: int, parent: Phrase) -> bool:
    before = Draft.of(parent.sentence)
    is_uncut = before.trimmed().kept[-1] == parent.kept[-1]
    if length > 1:
        return noun_after(clause, 0) in parent.terms
    if clause.word(0) in ("this", "these"):
        return is_uncut
    subject = before.only(parent.kept).subject
    if subject and subject.lower == "we":
        verb = parent.sentence.tokens[subject.head]
        return is_uncut and any(agrees(each, clause.tokens[0]) for each in before.children(verb, "dobj"))
    return bool(subject and agrees(subject, clause.tokens[0]))


def sequels_of(parent: Phrase, whole: Draft, clauses: list[Draft], brief: Brief) -> Iterator[Phrase]:
    """What the parent's own sentence goes on to say: after a colon, or in a tail that was cut off."""
    first = clauses[0]
    if parent.kept[0] not in first.places:
        return
    child_brief = replace(brief, max_words=LONGEST_CHILD)
    if first.kept[-1] <= parent.kept[-1]:
        later = [each for each in clauses[1:2] if each.kept[0] > parent.kept[-1] and is_independent(first, each)]
        found = [statement_of(tidy(each), whole, child_brief) for each in later if not each.opening(lexicon.TURNING)]
        yield from filter(None, found)
        return
    tail = tidy(first).only(range(parent.kept[-1] + 1, first.kept[-1] + 1))
    if tail.opening(_WHICH):
        child = _predicate(tail, 2, whole, child_brief)
    else:
        is_reason = tail.opening(_REASON) and not whole.only(parent.kept).has(lexicon.SCOPING)
        child = statement_of(tail.trimmed(), whole, child_brief) if is_reason else None
    if child:
        yield replace(child, needs_parent=True)


def _predicate(clause: Draft, start: int, whole: Draft, brief: Brief) -> Phrase | None:
    rest = clause.part(start)
    if not rest or not any(token.tag in FINITE for token in rest.tokens[: 1 + (rest.tokens[0].tag == "RB")]):
        return None
    if rest.opening(lexicon.MERE_LINK):
        return None
    found = statement_of(clause, whole, replace(brief, max_words=LONGEST_CHILD, skipped=start + rest.opening(_COPULA)))
    return found and replace(found, needs_parent=True)
