"""Why a draft cannot stand on a slide."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from ..language import Token
from ..language.terms import stem
from ..text import RunKind
from . import lexicon
from .draft import BRACKETS, Draft, pattern

MOST_FORMULAS = 3
LONGEST_MATHS = 70  # characters of LaTeX in one bullet; more is an equation, and belongs on a line of its own

# What a formula, a footnote mark or a broken word leaves in text that was taken from a PDF.
_SCRAP = pattern(
    r"""\S*[=|{}^_\\∈∑∏∀∃∂∇⊂⊆⊕⊗∪∩←→⇒√∫⟨⟩•†‡∗\ufffd\ue000-\uf8ff\u0300-\u036f\U0001d400-\U0001d7ff]\S*|\*
    |[a-z]{2,}-(?! (?:and|or|,) )|[a-z]{3,}\.\d+|\. [^ ]+|, ,|\( \)|\( ,|, \)|\[ \]|\?\?|\[ \? \]|\.\.\.|…
    |[\d.]+ [\d.]+|(?P<word>[a-z]+) (?P=word)"""
)
_FIT_START = re.compile(r"""(?:["“'‘] )?~?[\w<$#+-]""")
_THAT = pattern("that")
_LONE_LETTER = re.compile(r"[b-hj-zα-ωϵϕ]\d?")
_SEPARATORS = frozenset(',;:.!?()[]—"“”') | {"--", "---"}


def is_sound(draft: Draft) -> bool:
    """Is it whole, with nothing in it that points elsewhere or was misread?"""
    return bool(draft) and not (
        draft.has(lexicon.POINTING) or any(_scraps(draft)) or _has_too_much_maths(draft) or not is_whole(draft)
    )


def is_whole(draft: Draft) -> bool:
    """No half word, no half bracket, and no end in mid-phrase."""
    if not _FIT_START.match(draft.line):
        return False
    return not (draft.word(len(draft) - 1) in lexicon.UNFIT_ENDING or _is_unbalanced(draft) or _splits_word(draft))


def blemishes_of(whole: Draft) -> set[int]:
    """The places that no phrase may hold."""
    patterns = lexicon.POINTING, lexicon.DEMONSTRATIVE, lexicon.PRONOUNS
    stretches = [*_scraps(whole), *(stretch for words in patterns for stretch in whole.find(words))]
    return {place for start, end in stretches for place in range(start, end)}


def opens_well(draft: Draft) -> bool:
    return not (draft.opening(lexicon.UNFIT_OPENING) or draft.opening(lexicon.DEMONSTRATIVE))


def stands_alone(draft: Draft, known: Container[str] = ()) -> bool:
    """Does everything in it have its antecedent? "This loss" has one if the stem of "loss" is `known`."""
    if not opens_well(draft):
        return False
    if any(_points_back(draft, place) for place, _ in draft.find(_THAT)):
        return False
    if any(noun_after(draft, start) not in known for start, _ in draft.find(lexicon.DEMONSTRATIVE)):
        return False
    return all(_has_antecedent(draft, place) for place, _ in draft.find(lexicon.PRONOUNS))


def _points_back(draft: Draft, place: int) -> bool:
    """Is this "that" a demonstrative? In "than that of A" and "tools that students use" it is none."""
    role, before = draft.tokens[place].dep, draft.tokens[place - 1].tag if place else "IN"
    if draft.word(place + 1) == "of" or before.startswith("NN"):
        return False
    return role in ("det", "pobj") or (role in ("nsubj", "dobj") and before in ("IN", "CC"))


def noun_after(draft: Draft, place: int) -> str:
    """The stem of the noun that a determiner belongs to; empty if it is a pronoun."""
    token = draft.tokens[place]
    return stem(draft.sentence.tokens[token.head].text) if token.dep in ("det", "amod", "predet") else ""


def _has_antecedent(draft: Draft, place: int) -> bool:
    pronoun = draft.tokens[place]
    if pronoun.lower == "it" and place and _is_dummy(draft, pronoun):
        return True
    if pronoun is draft.subject:
        return any(token.dep.startswith("nsubj") and agrees(token, pronoun) for token in draft.tokens[:place])
    # An object that meant its own clause's subject would be "itself".
    verb = draft.sentence.tokens[pronoun.head]
    verb = draft.sentence.tokens[verb.head] if pronoun.dep == "nsubj" and verb.tag[:2] != "VB" else verb
    subject = draft.subject_of(verb) if pronoun.lower in ("it", "them") else None
    barred = draft.sentence.subtree(subject) if subject else frozenset()
    nouns = (token for token in draft.tokens[:place] if token.dep != "compound" and token.index not in barred)
    return any(agrees(noun, pronoun) for noun in nouns)


def _is_dummy(draft: Draft, pronoun: Token) -> bool:
    """The "it" of "makes it hard to train" stands for nothing."""
    return draft.part(draft.places[pronoun.index]).opening(lexicon.DUMMY_IT) > 0


def agrees(noun: Token, pronoun: Token) -> bool:
    is_plural = pronoun.lower.startswith("the")
    return noun.tag in (("NNS", "NNPS") if is_plural else ("NN", "NNP"))


def _scraps(draft: Draft) -> Iterator[tuple[int, int]]:
    yield from draft.find(_SCRAP)
    for place, token in enumerate(draft.tokens):
        is_lone = len(token.text) <= 2 and token.kind is RunKind.TEXT and draft.words[token.index][0] != "~"
        # A heading that was read as the start of its paragraph.
        is_spliced = place > 0 and token.text in ("We", "The") and draft.tokens[place - 1].text.isalpha()
        if is_spliced or (is_lone and (_LONE_LETTER.fullmatch(token.text) or _is_footnote_mark(draft, token))):
            yield place, place + 1


def _is_footnote_mark(draft: Draft, token: Token) -> bool:
    """It keeps the space after it, even before a comma or a full stop."""
    return token.text.isdigit() and draft.sentence.projection.string[token.end : token.end + 2] in (" .", " ,")


def _has_too_much_maths(draft: Draft) -> bool:
    if "<maths>" not in draft.line:
        return False
    formulas = [run.text for run in draft.sentence.excerpt(draft.kept) if run.kind is RunKind.MATHS]
    return len(formulas) > MOST_FORMULAS or sum(map(len, formulas)) > LONGEST_MATHS


def _is_unbalanced(draft: Draft) -> bool:
    line = draft.line
    if line.count('"') % 2 or line.find(")") < line.find("("):
        return True
    return any(line.count(opener) != line.count(closer) for opener, closer in BRACKETS.items())


def _splits_word(draft: Draft) -> bool:
    tokens = draft.sentence.tokens
    for index, following in pairwise((-1, *draft.kept, len(tokens))):
        if following > index + 1:
            if index >= 0 and _are_joined(tokens[index], tokens[index + 1]):
                return True
            if following < len(tokens) and _are_joined(tokens[following - 1], tokens[following]):
                return True
    return False


def _are_joined(left: Token, right: Token) -> bool:
    return left.end == right.start and left.text not in _SEPARATORS and right.text not in _SEPARATORS
