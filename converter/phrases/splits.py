"""A sentence too long for one line, as a heading phrase with the rest beneath it. Nothing is lost but a comma."""

from dataclasses import replace

from . import lexicon
from .clutter import tidy
from .cuts import opening_length
from .draft import FINITE, Draft, pattern
from .faults import opens_well
from .phrase import Kind, Phrase
from .statements import Brief, statement_of

LONGEST_HEADING = 11  # words
LONGEST_REST = 16
TWO_LINES = 0.9  # a factor on clarity

# Openings that say when or why the rest holds, and so read as its heading.
_SETTING = pattern("(?:in order )?to|for|in|if|when|with|without|on|at|during|under|given|compared (?:to|with)|unlike")
# A subject with one of these is no thing that a heading could name.
_QUANTIFIED = pattern("no|not|none|neither|few|only|there|it|we|what|whether|how|one|any|if")


def split_at_opening(clause: Draft, whole: Draft, brief: Brief) -> Phrase | None:
    """An opening such as "For dry wheat", with the main clause beneath it."""
    draft = tidy(clause)
    length = draft.opening(_SETTING) and opening_length(draft)
    return _joined(draft.part(0, length).trimmed(), tidy(draft.part(length)), 0, whole, brief) if length else None


def split_at_verb(clause: Draft, whole: Draft, brief: Brief) -> Phrase | None:
    """The subject, with what is said of it beneath it."""
    draft = tidy(clause)
    if not opens_well(draft) or not draft.subject:
        return None
    subject = draft.only(draft.sentence.subtree(draft.subject))
    rest = draft.part(len(subject))
    is_clean = subject.kept == draft.kept[: len(subject)] and rest and rest.tokens[0].tag in FINITE
    if not is_clean or subject.opening(_QUANTIFIED) or subject.has(lexicon.HEDGING) or "," in subject.line:
        return None
    return _joined(subject, draft, len(subject) + rest.opening(lexicon.COPULA), whole, brief)


def _joined(heading: Draft, rest: Draft, skipped: int, whole: Draft, brief: Brief) -> Phrase | None:
    parent = statement_of(
        heading, whole, replace(brief, max_words=LONGEST_HEADING, fewest_content_words=2, keeps_end=True)
    )
    child = parent and statement_of(rest, whole, replace(brief, max_words=LONGEST_REST, skipped=skipped))
    if not parent or not child or parent.kept != heading.kept or child.kept[0] < parent.kept[-1]:
        return None
    # The child gives the credit for both.
    return replace(
        parent, kind=Kind.CLAUSE, credit=None, clarity=0, items=(replace(child, clarity=child.clarity * TWO_LINES),)
    )
