"""How well a sound statement reads to someone who has not seen the paper."""

from ..text import RunKind
from . import lexicon
from .draft import Draft

COMFORTABLE_WORDS = 10
ENOUGH_CONTENT_WORDS = 5
# Each is a factor on the statement's saliency.
EXTRA_WORD = 0.97
SYMBOL = 0.8  # the slide does not say what it stands for
SYMBOL_AS_SUBJECT = 0.7
EMPTY_TALK = 0.6
TRIVIA = 0.45
VAGUE_SUBJECT = 0.7
THIN = 0.75
CONDITIONAL = 0.85
ROUTINE = 0.85
UNEMPHASISED = 0.9


def clarity_of(draft: Draft) -> float:
    symbols = [token for token in draft.tokens if token.kind is RunKind.MATHS and token.text == "X"]
    clarity: float = EXTRA_WORD ** max(draft.word_count - COMFORTABLE_WORDS, 0) * SYMBOL ** len(symbols)
    doubts = (
        (SYMBOL_AS_SUBJECT, draft.subject in symbols),
        (EMPTY_TALK, draft.has(lexicon.EMPTY_TALK)),
        (ROUTINE, not draft.has(lexicon.POINTED)),
        (TRIVIA, draft.has(lexicon.TRIVIA)),
        (VAGUE_SUBJECT, _has_vague_subject(draft)),
        (THIN, draft.content_word_count < ENOUGH_CONTENT_WORDS),
        (CONDITIONAL, draft.word(0) == "if"),
        (UNEMPHASISED, not draft.emphasised),
    )
    for factor, applies in doubts:
        clarity *= factor if applies else 1
    return clarity


def _has_vague_subject(draft: Draft) -> bool:
    """ "The values" are some that an earlier sentence named."""
    subject = draft.subject
    return bool(subject and [child.lower for child in draft.children(subject)] == ["the"])
