"""Cutting a paragraph into sentences."""

import re
from itertools import pairwise

from ..paper import Paragraph
from ..text import RunKind, Text, strip
from .citations import mark_typed_citations
from .projection import Projection, project

# A full stop after one of these does not end a sentence, even before a capital or a digit.
ABBREVIATIONS = frozenset(
    "al alg app approx appx ca cf ch chap col cor def dept dr e.g eg eq eqn eqns eqs fig figs i.e ie i.i.d inc jr lem "  # noqa: SIM905
    "mr mrs ms ph.d pp prof prop ref refs resp s.t sec secs sect st suppl tab tbl thm u.k u.s univ viz vol vs w.l.o.g "
    "w.r.t wrt a.k.a".split()
)
# These are also words, so they are abbreviations only before a number.
BEFORE_NUMBER = frozenset(("no", "nos", "p", "ex", "v", "min", "max", "avg"))
# After an initial comes a surname; these words show that the capital was a name of its own: "…of type A. The…".
_OPENER = re.compile(r"(?:The|This|These|That|We|Our|It|In|If|For|A|An|As|To|Then|Thus|When|However|Each|Here)\b")
_BOUNDARY = re.compile(r"[.!?][\"”’')\]]* (?=[\"“‘'(\[]?(\w))")
_LAST_WORD = re.compile(r"[\w.]*$")
_LONGEST_ABBREVIATION = 12


def split_paragraph(paragraph: Paragraph, numbered_citations: bool = False) -> list[Text]:
    """The sentences, with typed citations marked. Boundaries that the input gives are kept as they are."""
    if not paragraph.sentence_starts:
        return split_text(mark_typed_citations(paragraph.text, numbered_citations))
    starts = sorted({0, *paragraph.sentence_starts, len(paragraph.text)})
    pieces = (strip(paragraph.text[start:end]) for start, end in pairwise(starts))
    return [mark_typed_citations(piece, numbered_citations) for piece in pieces if piece]


def split_text(text: Text) -> list[Text]:
    projection = project(text)
    cuts = sorted({0, *_boundaries(projection), len(projection.string)})
    sentences = (strip(projection.cut(start, end)) for start, end in pairwise(cuts))
    return [sentence for sentence in sentences if sentence]


def _boundaries(projection: Projection) -> list[int]:
    string = projection.string
    placeholders = [piece for piece in projection.pieces if piece.run.kind is not RunKind.TEXT]
    ends = {piece.end for piece in placeholders}
    cuts = [
        match.end()
        for match in _BOUNDARY.finditer(string)
        if _ends_sentence(string, match, after_placeholder=match.start() in ends)
    ]
    # A formula often holds its sentence's full stop.
    for piece in placeholders:
        closes = piece.run.kind is RunKind.DISPLAY or (piece.run.kind is RunKind.MATHS and piece.run.text[-1:] == ".")
        if closes and re.match(r" ?[A-Z](?:[a-z]| [a-z]{2})", string[piece.end : piece.end + 5]):
            cuts.append(piece.end)
    return cuts


def _ends_sentence(string: str, stop: re.Match[str], after_placeholder: bool) -> bool:
    following = stop[1]
    if following.islower() and not re.match(r"[a-z]+-?[A-Z]", string[stop.start(1) : stop.start(1) + 8]):
        return False
    if after_placeholder or stop[0][0] != ".":
        return True
    before = string[max(stop.start() - _LONGEST_ABBREVIATION, 0) : stop.start()]
    word = found[0] if (found := _LAST_WORD.search(before)) else ""
    is_initial = len(word.rpartition(".")[2]) == 1 and word[-1].isupper()
    if is_initial or word == "al":
        return bool(_OPENER.match(string, stop.end()))
    if word.isdigit() and stop.start() == len(word):
        return False
    return word.lower() not in ABBREVIATIONS and not (word.lower() in BEFORE_NUMBER and following.isdigit())
