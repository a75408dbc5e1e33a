"""Statements: short claims that can be read alone, cut from a sentence by deletion."""

from collections.abc import Iterator

from ..deck import Bullet
from ..language import Sentence
from ..language.terms import STOP_WORDS
from ..text import RunKind, Steer, has_kind
from . import lexicon
from .clutter import clauses_of, tidy
from .cuts import versions_of
from .draft import Draft
from .faults import is_sound, stands_alone
from .phrase import Kind, Phrase

MOST_WORDS = 20
EASY_WORDS = 9  # as many as an audience takes in at a glance
WORD_COST = 0.06  # for each word beyond those
FEWEST_CONTENT_WORDS = 3


def shorten(sentence: Sentence, max_words: int = MOST_WORDS, citations: bool = False) -> Bullet | None:
    """The sentence as one bullet, or None if it gives none. With `citations`, its bracketed citations stay."""
    found = next(_statements(sentence, max_words, citations), None)
    if not found and sentence.steer is Steer.PIN:
        found = Phrase(sentence, (), Kind.CLAUSE)
    return found and found.as_bullet()


def statements_of(sentence: Sentence) -> list[Phrase]:
    return list(_statements(sentence, MOST_WORDS, False))


def _statements(sentence: Sentence, max_words: int, citations: bool) -> Iterator[Phrase]:
    if not sentence.is_usable or has_kind(sentence.text, RunKind.DISPLAY):
        return
    whole = Draft.of(sentence)
    if whole.has(lexicon.BOILERPLATE):
        return
    for clause in clauses_of(whole)[:1]:
        versions = [(d, loss + WORD_COST * max(d.word_count - EASY_WORDS, 0)) for d, loss in versions_of(tidy(clause))]
        for draft, cost in sorted(versions, key=lambda version: version[1]):
            content = sum(t.text[0].isalnum() and t.lower not in STOP_WORDS for t in draft.tokens)
            fits = draft.word_count <= max_words and content >= FEWEST_CONTENT_WORDS
            if fits and is_sound(draft) and stands_alone(draft, own_work=True):
                yield Phrase(sentence, draft.kept, Kind.CLAUSE, citations, clarity=1 / (1 + cost))
                break
