"""Sentences as the topic models see them: words and headings, with no parse."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from ..language import Document, Part, Sentence
from ..language.terms import stem
from ..text import RunKind, Steer, Text

CITATION, MATHS, REFERENCE, NUMBER = "<cite>", "<maths>", "<ref>", "<number>"
_PLACEHOLDERS = {
    RunKind.CITATION: CITATION,
    RunKind.MATHS: MATHS,
    RunKind.DISPLAY: MATHS,
    RunKind.UNREADABLE: MATHS,
    RunKind.REFERENCE: REFERENCE,
}
_WORD = re.compile(r"\d+(?:[.,]\d+)*[kKMB]?\b|[^\W_]+|[:•?]")
# Text from a PDF often has a minor heading run into its first sentence: "Baseline Models We compare…".
_RUN_IN_HEADING = re.compile(
    r"(?:\d(?:\.\d)* )?((?!(?:The|In|A|An|For|We|Our|As|To|This|If|On)\b)[A-Z][\w-]+"
    r"(?: (?:[A-Z][\w-]*|[a-z][\w-]{2,}|of|&)){0,5}?(?<! of)(?<! the)(?<! and))"
    r"(?:[.:] (?=[A-Z])| (?=(?:We|The|Our|In|To|For|As|This|These|There|All|An?|Table|Following|Since|Given) [a-z\d]"
    r"|(?:The|Our) [A-Z]|\1\b))"
)
# A run-in heading has no marked end; subsections are seldom longer than this many sentences.
RUN_IN_REACH = 12


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    """`stems` and the headings are stems with a space on each side, so that `in` finds whole phrases.

    `headings` holds those of all the sections around the sentence, and `nearest_heading` only the innermost one,
    which may be a run-in heading. `since_heading` counts the sentences between that one and this.
    """

    sentence: Sentence
    part: Part
    words: tuple[str, ...]
    stems: str
    headings: str
    nearest_heading: str
    since_heading: int


def passages_of(document: Document) -> list[Passage]:
    """The sentences that a talk may draw on, in paper order."""
    return [
        passage
        for part in document.parts
        if part.is_body or any(sentence.steer is Steer.PIN for sentence in part.sentences)
        for passage in _passages_in(part, document)
        if part.is_body or passage.sentence.steer is Steer.PIN
    ]


def words_of(text: Text) -> tuple[str, ...]:
    words: list[str] = []
    for run in text:
        words += [_PLACEHOLDERS[run.kind]] if run.kind in _PLACEHOLDERS else _split(run.text)
    return tuple(words)


def mentions(stems: str, keywords: tuple[str, ...]) -> int:
    """How many of the keywords occur."""
    return sum(phrase in stems for phrase in _stemmed_keywords(keywords))


def run_in_heading(sentence: Sentence) -> str:
    """The heading that the sentence starts with, if the reader could not tell the two apart."""
    match = _RUN_IN_HEADING.match(sentence.projection.string)
    return match[1] if match else ""


def _passages_in(part: Part, document: Document) -> Iterator[Passage]:
    own = _stemmed(words_of(part.section.title))
    outer = "".join(_stemmed(words_of(each.section.title)) for each in document.lineage(part))
    minor, start, end = "", 0, 0
    for place, sentence in enumerate(part.sentences):
        if found := _minor_heading(sentence):
            minor, start, end = _stemmed(found), place, place + RUN_IN_REACH
        elif place >= end and not sentence.paragraph.lead_in:
            minor, start = "", 0
        words = words_of(sentence.text)
        yield Passage(sentence, part, words, _stemmed(words), outer + minor, minor or own, place - start)


def _minor_heading(sentence: Sentence) -> tuple[str, ...]:
    paragraph = sentence.paragraph
    if paragraph.depth:
        return ()
    if paragraph.lead_in and sentence.index_in_paragraph == 0:
        return words_of(paragraph.lead_in)
    return tuple(_split(run_in_heading(sentence)))


def _split(words: str) -> list[str]:
    return [NUMBER if word[0].isdigit() else word.lower() for word in _WORD.findall(words)]


def _stemmed(words: Iterable[str]) -> str:
    return f" {' '.join(map(stem, words))} "


@cache
def _stemmed_keywords(keywords: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_stemmed(words) for keyword in keywords if (words := _split(keyword))))
