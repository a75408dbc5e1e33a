"""What a sentence adds to those that are on the slide."""

from collections.abc import Iterable, Sequence
from itertools import product

from .. import phrases
from ..language.terms import cosine, stem, terms_of
from ..text import Text, plain
from .arrangement import MOST_BULLETS, Pick
from .lexicon import GENERIC, PRESENTATION, PRESENTING
from .names import is_coined
from .wording import Wording

RESTATING_COSINE = 0.55  # of two sentences
RESTATING_SHARE = 0.5  # of the terms of the shorter of two bullets


def is_named(name: Text, said: Iterable[Text]) -> bool:
    wanted = set(terms_of(name)) - GENERIC or {plain(name)}
    return any(wanted <= {*terms_of(text), plain(text)} for text in said)


def what_is_new(pick: Pick, earlier: Sequence[Pick]) -> Pick | None:
    """The pick without the names that are shown already; None if it only restates."""
    wording = pick.wording
    named = [name for each in earlier for name in each.wording.names or [each.wording.full[0].text]]
    names = [name for name in wording.names if not is_named(name, named)][:MOST_BULLETS]
    if wording.names and wording.full == wording.terse:
        bullets = tuple(bullet for bullet in wording.terse if bullet.text in names)
        return Pick(pick.sentence, Wording(bullets, bullets, tuple(names))) if names else None
    if wording.names and not names:
        # It tells more of something that is on the slide, so its name alone would say nothing.
        pick = Pick(pick.sentence, Wording(wording.full, wording.full))
    # Two baselines may well be described in the same words.
    said = [bullet for each in earlier if not (names and each.wording.names) for bullet in each.wording.full]
    is_old = phrases.repeats(wording.full[0], said) or (not names and any(_restates(pick, each) for each in earlier))
    return None if is_old else pick


def _restates(pick: Pick, other: Pick) -> bool:
    """Authors repeat themselves from abstract to introduction to conclusion, seldom within a section."""
    if _presented(pick) & _presented(other):
        return True
    if pick.sentence.part == other.sentence.part:
        return False
    wordings = product(*({each.wording.terse[0].text, each.wording.full[0].text} for each in (pick, other)))
    is_within = any(_is_within(new, old) for new, old in wordings)
    return is_within or cosine(pick.sentence.terms, other.sentence.terms) >= RESTATING_COSINE


def _is_within(text: Text, other: Text) -> bool:
    new, old = (set(terms_of(each)) - PRESENTING for each in (text, other))
    return len(new & old) >= max(RESTATING_SHARE * min(len(new), len(old)), min(len(new), 2))


def _presented(pick: Pick) -> set[str]:
    """What "We present…" presents: the stem of its object, any name coined for it, and its kind."""
    tokens = pick.sentence.tokens
    thing = next((token for token in tokens if token.dep == "dobj"), None)
    if not thing or not PRESENTATION.match(plain(pick.wording.full[0].text)):
        return set()
    if tokens[thing.index - 1].lower == "the" and thing.text.islower():
        return set()  # "We describe the corpus" tells more of one that was presented
    names = (token for token in tokens[thing.index : thing.index + 3] if is_coined(token))
    kinds = [token for token in tokens if token.dep == "appos" and token.head == thing.index]
    return {stem(token.text) for token in (thing, *names, *kinds)} - PRESENTING
