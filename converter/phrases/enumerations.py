"""A list inside one sentence, "three challenges: a, b and c", as a parent with its items."""

import re
from dataclasses import replace
from itertools import pairwise

from . import lexicon
from .clutter import asides_of, tidy
from .draft import Draft, pattern
from .phrase import Phrase
from .statements import Brief, statement_of

MOST_ITEMS = 4  # with their parent they fill a slide
LONGEST_ITEM = 14  # words
NUMBER_WORDS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6}

_FIRST_MARK = pattern(r"(?:\( )?[1ai] \)")
_LIST_START = pattern(r":|\( [1ai] \)")
_SEMICOLON = pattern(";")
_COMMA = pattern(",")
_AND = pattern("and|or")
_ITEM = Brief(LONGEST_ITEM, fewest_content_words=1)


def enumeration_of(whole: Draft, brief: Brief) -> Phrase | None:
    start = next((place for place, _ in whole.find(_LIST_START) if place and place - 1 not in whole.enclosed), None)
    parent = introduction_of(whole.part(0, start), whole, brief) if start else None
    if not start or not parent:
        return None
    listing, count = whole.part(start).trimmed(), count_in(whole.only(parent.kept))
    # Alternatives under a plain heading would read as if all of them held.
    pieces = _split(listing, count) if count or " or " not in listing.line else []
    if not 2 <= len(pieces) <= MOST_ITEMS or count not in (None, len(pieces)):
        return None
    items = [statement_of(tidy(_bare(piece)), whole, replace(_ITEM, citations=parent.citations)) for piece in pieces]
    return replace(parent, items=tuple(filter(None, items))) if all(items) else None


def introduction_of(lead: Draft, whole: Draft, brief: Brief) -> Phrase | None:
    """What introduces a list, as the parent of its items. Its end stays, since the items hang on it."""
    draft = tidy(lead.without(asides_of(lead)).trimmed())
    draft = draft.without(draft.find(lexicon.ANNOUNCING)).trimmed()
    return statement_of(draft, whole, replace(brief, fewest_content_words=1, keeps_end=True, introduces=True))


def count_in(introduction: Draft) -> int | None:
    """How many items it promises."""
    counts = [NUMBER_WORDS.get(introduction.word(place).removesuffix("fold")) for place in range(len(introduction))]
    return next(filter(None, reversed(counts)), None)


def _split(listing: Draft, count: int | None) -> list[Draft]:
    if listing.opening(_FIRST_MARK):
        marks = [*listing.find(lexicon.ITEM_MARK), (len(listing), 0)]
        return [listing.part(start, end) for (_, start), (end, _) in pairwise(marks)]
    pieces = _split_at(listing, _SEMICOLON)
    if len(pieces) > 1:
        return pieces if count or pieces[-1].word(0) == "and" else []
    # Commas do many jobs, so they part items only where the author's own count bears it out.
    *front, last = _split_at(listing, _COMMA)
    ending = [last] if last.opening(_AND) else _split_at(last, _AND)
    pieces = [*front, *ending]
    is_closed = last.opening(_AND) or len(ending) == 2
    return pieces if count and is_closed and _are_parallel(pieces) else []


def _split_at(listing: Draft, separator: re.Pattern[str]) -> list[Draft]:
    places = [place for place, _ in listing.find(separator) if place not in listing.enclosed]
    return [listing.part(start + 1, end) for start, end in pairwise((-1, *places, len(listing)))]


def _are_parallel(pieces: list[Draft]) -> bool:
    """In "syntactic and semantic features" the first piece has lost its noun."""
    ends = [_bare(piece).tokens[-1].tag[:2] for piece in pieces if _bare(piece)]
    return len(ends) == len(pieces) and (len(set(ends)) == 1 or "JJ" not in ends)


def _bare(piece: Draft) -> Draft:
    piece = piece.without(asides_of(piece)).trimmed()
    return piece.part(piece.opening(_AND), len(piece) - (piece.word(len(piece) - 1) == "and")).trimmed()
