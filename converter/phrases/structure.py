"""The author's own structure as parents and children: run-in headings, lists, and "First, … Second, …"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ..language import Part, Sentence
from ..text import RunKind, Steer, plain
from . import lexicon
from .discourse import Passage, paragraphs_of, read_part
from .draft import Draft
from .enumerations import MOST_ITEMS, count_in, introduction_of
from .phrase import Edge, Kind, Phrase
from .statements import Brief, is_announcement, readable

LEAD_IN = 0.95
LIST_ITEM = 0.95
LONGEST_LEAD_IN = 8  # words
SLIDE_WORDS = 45  # a list that needs more would never be shown
ORDINAL_REACH = 10  # sentences in which the promised points must come


def statements_of(part: Part) -> Passage:
    passage = read_part(part)
    paragraphs = paragraphs_of(part)
    for index, sentences in enumerate(paragraphs):
        if lead_in := lead_in_of(sentences[0]):
            passage.phrases.append(lead_in)
            children = [passage.main[each] for each in sentences if each in passage.main]
            passage.edges += (Edge(lead_in, child, LEAD_IN) for child in children if not _echoes(child, lead_in))
        if items := _items_after(paragraphs, index):
            _add_list(passage, sentences[-1], items)
    for index, sentence in enumerate(part.sentences):
        if items := _ordinals_after(sentence, part.sentences[index + 1 : index + 1 + ORDINAL_REACH]):
            _add_list(passage, sentence, items)
    return passage


def lead_in_of(first: Sentence) -> Phrase | None:
    lead_in = first.paragraph.lead_in
    words = plain(lead_in).lower().rstrip(".:")
    if not any(character.isalpha() for character in words[2:]) or len(words.split()) > LONGEST_LEAD_IN:
        return None
    is_plain = all(run.kind in (RunKind.TEXT, RunKind.MATHS, RunKind.CODE, RunKind.CITATION) for run in lead_in)
    if not is_plain or lexicon.UNFIT_LEAD_IN.match(words + " ") or any(run.steer is Steer.EXCLUDE for run in lead_in):
        return None
    return Phrase(first, (), Kind.LEAD_IN, needs_child=True)


def _echoes(child: Phrase, lead_in: Phrase) -> bool:
    return bool(lead_in.terms) and child.terms[: len(lead_in.terms)] == lead_in.terms


def _items_after(paragraphs: list[list[Sentence]], index: int) -> list[Sentence]:
    """The first sentence of each item of the list that follows this paragraph."""
    depth = paragraphs[index][0].paragraph.depth
    following = (paragraphs[later][0] for later in range(index + 1, len(paragraphs)))
    inside = takewhile(lambda first: first.paragraph.depth > depth, following)
    return [first for first in inside if first.paragraph.depth == depth + 1]


def _ordinals_after(sentence: Sentence, following: Sequence[Sentence]) -> list[Sentence]:
    if not following or not following[0].tokens or following[0].tokens[0].lower not in ("first", "firstly", "•", "("):
        return []
    items = [each for each in following if each.tokens and Draft.of(each).opening(lexicon.ORDINAL)]
    whole = readable(sentence)
    is_announced = whole and (whole.has(lexicon.COUNTS) or whole.word(len(whole) - 1) == ":")
    return items if is_announced and following[0] in items else []


def _add_list(passage: Passage, introduction: Sentence, items: list[Sentence]) -> None:
    whole = readable(introduction)
    if whole and whole.has(lexicon.HYPOTHETICAL):
        _make_dependent(passage, items)
    is_announced = whole and (whole.word(len(whole) - 1) == ":" or is_announcement(whole.trimmed()))
    parent = introduction_of(whole, whole, Brief()) if whole and is_announced else passage.main.get(introduction)
    if not whole or not parent:
        return
    children = [passage.main[item] for item in items if item in passage.main]
    if not is_announced:
        passage.edges += (Edge(parent, child, LIST_ITEM) for child in children)
        return
    passage.remove(introduction)
    children = [child for child in children if not child.items]
    count = count_in(whole.only(parent.kept))
    while not count and len(children) > 2 and not _fits_one_slide(parent, children):
        children.pop()
    # "Three reasons" must not stand over two.
    if len(children) == (count or max(len(children), 2)) and len(children) <= MOST_ITEMS:
        passage.phrases.append(replace(parent, items=tuple(children)))


def _fits_one_slide(parent: Phrase, children: list[Phrase]) -> bool:
    return len(children) <= MOST_ITEMS and sum(each.word_count for each in (parent, *children)) <= SLIDE_WORDS


def _make_dependent(passage: Passage, items: list[Sentence]) -> None:
    for item in items:
        if found := passage.main.get(item):
            passage.remove(item)
            passage.main[item] = replace(found, needs_parent=True)
            passage.phrases.append(passage.main[item])
