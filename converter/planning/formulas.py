"""The words around a display equation: its lead-in, its "where" clause, and the name of what it defines."""

import re

from ..language import Sentence, Token
from ..text import RunKind, Text, has_kind, strip
from .mentions import Mentioned
from .script import word_count
from .titles import tidy

LEAD_IN_WORDS = range(3, 36)
LONGEST_LEGEND = 45  # words
NAME_WORDS = range(2, 8)
_CONNECTIVE = re.compile(
    r"(?:then|thus|hence|therefore|finally|now|next|first(?:ly)?|second(?:ly)?|specifically|formally|concretely|here"
    r"|however|moreover|furthermore|also|so|consequently|more (?:formally|precisely|specifically)|in particular"
    r"|that is|in other words|as a result|on the other hand|but|and|similarly"
    r"|in addition|for (?:example|instance))\b,? ",
    re.IGNORECASE,
)
_LEGEND = re.compile(r"[\s,.]*(?=(?:where|with|in which)\b)")
_NAMING_VERBS = re.compile(r"defin|comput|calculat|minimi|maximi|optimi|writ|express|give|formulat|is$|are$|becom|read")


def _offsets(each: Mentioned) -> tuple[list[int], int]:
    """Where the host sentence's equations stand in its projection, and which of them this is."""
    assert each.host
    displays = [piece for piece in each.host.projection.pieces if piece.run.kind is RunKind.DISPLAY]
    own = next(index for index, piece in enumerate(displays) if each.exhibit.id in piece.run.targets)
    return [piece.start for piece in displays], own


def lead_in_of(each: Mentioned) -> Text:
    """The sentence up to the equation. Empty for an equation that only continues another."""
    if not each.host or not each.host.is_usable:
        return ()
    offsets, own = _offsets(each)
    projection = each.host.projection
    connective = _CONNECTIVE.match(projection.string)
    text = tidy(projection.cut(connective.end() if connective else 0, offsets[own], citations=False))
    return text if own == 0 and word_count(text) in LEAD_IN_WORDS else ()


def legend_of(each: Mentioned) -> Text:
    if not each.host:
        return ()
    offsets, own = _offsets(each)
    projection = each.host.projection
    opening = _LEGEND.match(projection.string, offsets[own] + 1)
    if not opening:
        return ()
    text = strip(projection.cut(opening.end(), len(projection.string), citations=False), ".,;")
    whole = not has_kind(text, RunKind.DISPLAY, RunKind.UNREADABLE)
    return text if whole and word_count(text) <= LONGEST_LEGEND else ()


def runs_on(each: Mentioned) -> bool:
    """Does the sentence go on after the equation with more than a "where" clause? The lead-in is then half a claim."""
    assert each.host
    offsets, own = _offsets(each)
    rest = each.host.projection.string[offsets[own] + 1 :]
    return not _LEGEND.match(rest) and any(map(str.isalpha, rest))


def name_of(each: Mentioned) -> Text:
    """ "The training loss" in "The training loss is defined as" or "We minimise the training loss"."""
    host = each.host
    if not host or not host.tokens or not _NAMING_VERBS.match(host.root.lower):
        return ()
    nouns = host.children(host.root, "nsubj", "nsubjpass", "dobj")
    noun = next((token for token in nouns if token.tag.startswith("NN") and token.kind is RunKind.TEXT), None)
    if noun is None:
        return ()
    words = [token for token in _noun_phrase(host, noun) if token.lower != "following"]
    name = tidy(host.excerpt(token.index for token in words))
    refers_back = any(token.lower in ("this", "these", "that", "such", "its", "their", "above") for token in words)
    content = [token for token in words if token.dep != "det"]
    return name if len(content) in NAME_WORDS and not refers_back and not has_kind(name, RunKind.DISPLAY) else ()


def _noun_phrase(sentence: Sentence, noun: Token) -> list[Token]:
    indices = {index for index in sentence.subtree(noun) if index <= noun.index}
    for child in sentence.children(noun, "prep"):
        if child.lower == "of" and child.index == noun.index + 1:
            indices |= sentence.subtree(child)
    return [sentence.tokens[index] for index in sorted(indices)]
