"""Statements that can be read only under their parent."""

from dataclasses import replace

from . import lexicon
from .clutter import tidy
from .draft import FINITE, Draft
from .faults import agrees, noun_after
from .phrase import Phrase
from .statements import Brief, is_independent, statement_of

LONGEST_CHILD = 15  # words
LONGEST_ECHO = 3  # tokens in a subject that only points back: "this simple method"


def echo_of(clause: Draft, whole: Draft, parent: Phrase, brief: Brief) -> Phrase | None:
    """Of "It runs in linear time", all but the subject, where the parent shows what "it" is."""
    subject, verb = clause.subject, clause.verb
    if not subject or not verb or clause.word(0) not in ("it", "they", "this", "these"):
        return None
    length = len(clause.only(clause.sentence.subtree(subject)))
    is_extraposed = clause.word(0) == "it" and clause.children(verb, "ccomp", "xcomp")
    if is_extraposed or length > LONGEST_ECHO or not _refers_to(clause, length, parent):
        return None
    return _predicate(clause, length, whole, brief)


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
        return any(agrees(each, clause.tokens[0]) for each in before.children(verb, "dobj"))
    return bool(subject and agrees(subject, clause.tokens[0]))


def sequel_of(parent: Phrase, whole: Draft, clauses: list[Draft], brief: Brief) -> Phrase | None:
    """What the parent's own sentence goes on to say: in a tail that was cut off, or after a colon or semicolon."""
    first, *later = clauses
    if parent.kept[0] not in first.places:
        return None
    brief = replace(brief, max_words=LONGEST_CHILD, known=frozenset(parent.terms))
    if tail := tidy(first).only(range(parent.kept[-1] + 1, len(whole))).trimmed():
        child = _tail_as_child(tail, whole.only(parent.kept), whole, brief)
    elif later and later[0].kept[0] > parent.kept[-1] and not later[0].opening(lexicon.TURNING):
        is_promised = whole.word(first.kept[-1] + 1) == ":" and len(later) == 1
        brief = replace(brief, keeps_end=not later[0].verb)
        child = statement_of(tidy(later[0]), whole, brief) if is_promised or is_independent(first, later[0]) else None
    else:
        return None
    return child and replace(child, needs_parent=True)


def _tail_as_child(tail: Draft, parent: Draft, whole: Draft, brief: Brief) -> Phrase | None:
    if length := tail.opening(lexicon.RELATIVE):
        return _predicate(tail, length, whole, brief)
    if length := tail.opening(lexicon.TAIL_LINK):
        return statement_of(tail.part(length), whole, brief)
    if tail.opening(lexicon.EXPLAINING_TAIL):
        return statement_of(tail, whole, brief)
    # A second thing that the subject does; what "we" do next is a new point.
    is_more = tail.word(0) == "and" and parent.subject and parent.subject.lower != "we"
    return _predicate(tail, 1, whole, brief) if is_more and not parent.has(lexicon.HEDGING) else None


def _predicate(clause: Draft, start: int, whole: Draft, brief: Brief) -> Phrase | None:
    start += clause.word(start) in ("also", "then", "thus", "therefore")
    rest = clause.part(start)
    if not rest or not any(token.tag in FINITE for token in rest.tokens[: 1 + (rest.tokens[0].tag == "RB")]):
        return None
    if rest.opening(lexicon.MERE_LINK):
        return None
    found = statement_of(
        clause, whole, replace(brief, max_words=LONGEST_CHILD, skipped=start + rest.opening(lexicon.COPULA))
    )
    return found and replace(found, needs_parent=True)
