"""Why a draft cannot stand on a slide."""

import re
from itertools import pairwise

from ..language import Token
from ..text import RunKind
from . import lexicon
from .draft import BRACKETS, Draft, pattern

MOST_FORMULAS = 3
LONGEST_MATHS = 70  # characters of LaTeX in one bullet; more is an equation, and belongs on a line of its own

# What a formula, a footnote mark or a broken word leaves in text that was taken from a PDF.
_SCRAP = pattern(
    r"""\S*[=|{}^_\\∈∑∏∀∃∂∇⊂⊆⊕⊗∪∩←→⇒√∫⟨⟩•†‡∗\ufffd\ue000-\uf8ff\u0300-\u036f\U0001d400-\U0001d7ff]\S*|\*|[a-z]{2,}-(?! (?:and|or|,) )
    |[a-z]{3,}\.\d+|\. [^ ]+|, ,|\( \)|\( ,|, \)|\[ \]|\?\?|\[ \? \]|\.\.\.|…|[\d.]+ [\d.]+"""
)
_LONE_LETTER = re.compile(r"[b-hj-zα-ωϵϕ]\d?")
_SEPARATORS = frozenset(',;:.!?()[]—"“”') | {"--", "---"}


def is_sound(draft: Draft) -> bool:
    """Is it whole words, with nothing in it that points elsewhere or was misread?"""
    return bool(draft) and not (
        draft.word(len(draft) - 1) in lexicon.UNFIT_ENDING
        or draft.has(lexicon.POINTING)
        or _has_scraps(draft)
        or _has_too_much_maths(draft)
        or _is_unbalanced(draft)
        or _splits_word(draft)
    )


def stands_alone(draft: Draft, own_work: bool = False) -> bool:
    """With `own_work`, "this method" after "we" is taken to be the paper's method."""
    if draft.opening(lexicon.UNFIT_OPENING):
        return False
    excused = {start for start, _ in draft.find(lexicon.OWN_WORK)} if own_work and draft.word(0) == "we" else ()
    if any(start not in excused for start, _ in draft.find(lexicon.DEMONSTRATIVE)):
        return False
    return all(_has_antecedent(draft, place) for place, _ in draft.find(lexicon.PRONOUNS))


def _has_antecedent(draft: Draft, place: int) -> bool:
    pronoun = draft.tokens[place]
    if pronoun.lower == "it" and place and _is_dummy(draft, pronoun):
        return True
    if pronoun is draft.subject:
        return any(token.dep.startswith("nsubj") and _agrees(token, pronoun) for token in draft.tokens[:place])
    return any(_agrees(token, pronoun) and token.dep != "compound" for token in draft.tokens[:place])


def _is_dummy(draft: Draft, pronoun: Token) -> bool:
    """The "it" of "makes it hard to train" stands for nothing."""
    return draft.part(draft.places[pronoun.index]).opening(lexicon.DUMMY_IT) > 0


def _agrees(noun: Token, pronoun: Token) -> bool:
    is_plural = pronoun.lower.startswith("the")
    return noun.tag in (("NNS", "NNPS") if is_plural else ("NN", "NNP"))


def _has_scraps(draft: Draft) -> bool:
    if draft.has(_SCRAP):
        return True
    letters = (token for token in draft.tokens if len(token.text) <= 2 and token.kind is RunKind.TEXT)
    return any(_LONE_LETTER.fullmatch(token.text) and draft.words[token.index][0] != "~" for token in letters)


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
