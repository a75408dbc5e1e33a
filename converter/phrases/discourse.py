"""The statements of a section, each read in the light of the sentences before it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ..language import Part, Role, Sentence
from ..language.terms import stem
from ..text import RunKind, has_kind, plain
from . import lexicon
from .clutter import clauses_of, tidy
from .cuts import second_clause
from .dependants import echo_of, sequel_of
from .draft import Draft
from .enumerations import enumeration_of
from .phrase import Edge, Kind, Phrase
from .splits import split_at_opening, split_at_verb
from .statements import Brief, main_statement, readable, statement_of

# How sure each cue makes it that one statement explains another. Below `CERTAIN`, the hierarchy forest has a say.
CERTAIN = 0.8
SAME_SENTENCE = 0.9
ECHO = 0.9
ELABORATION = 0.85
EMPHASISED_TERM = 0.8
SHARED_TOPIC = 0.6
TOPIC_SENTENCE = 0.5

SHARED_TERMS = 2  # one is chance, in a paragraph
LONGEST_LINE = 16  # words; a longer statement reads better on two levels
UNKEPT_PROMISE = 0.45  # a factor on clarity
REACH = 3  # sentences; further on, a shared term is no sign of an explanation

_ENDED = re.compile(r"(?<!\bal)(?<!i\.e)(?<!e\.g)[.?!:][\W\d]*$|\)$")


@dataclass
class Passage:
    """Statements in the paper's order, and the edges that its wording suggests."""

    phrases: list[Phrase] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    main: dict[Sentence, Phrase] = field(default_factory=dict)

    def attach(self, parent: Phrase, child: Phrase, probability: float) -> None:
        self.phrases.append(child)
        self.edges.append(Edge(parent, child, probability))

    def remove(self, sentence: Sentence) -> None:
        """Forget its main statement."""
        if gone := self.main.pop(sentence, None):
            self.phrases.remove(gone)
            self.edges = [edge for edge in self.edges if gone not in (edge.parent, edge.child)]


def paragraphs_of(part: Part) -> list[list[Sentence]]:
    return [list(group) for _, group in groupby(part.sentences, lambda sentence: sentence.paragraph_index)]


def read_part(part: Part) -> Passage:
    passage = Passage()
    for sentences in paragraphs_of(part):
        _Paragraph(passage, Brief(about_others=part.role is Role.RELATED_WORK)).read(sentences)
    return passage


class _Paragraph:
    def __init__(self, passage: Passage, brief: Brief) -> None:
        self._passage = passage
        self._brief = brief
        self._earlier: list[tuple[Phrase, Draft]] = []
        self._other_work: Sentence | None = None  # the sentence that turned to another's work
        self._supposition: Sentence | None = None

    def read(self, sentences: Sequence[Sentence]) -> None:
        for sentence in sentences:
            whole = readable(sentence)
            if whole and (clauses := clauses_of(whole)) and not self._is_supposed(sentence):
                self._read(whole, clauses)
            if sentence.tokens:
                self._note_context(whole or Draft.of(sentence))

    def _read(self, whole: Draft, clauses: list[Draft]) -> None:
        sentence = whole.sentence
        found = _best_form(whole, clauses, self._brief)
        if found and sentence.paragraph.depth and found.kind is not Kind.CLAUSE and not found.items:
            self._passage.phrases.append(item := replace(found, needs_parent=True))
            self._passage.main[sentence] = item
        elif self._continues_other_work(whole):
            parent = self._passage.main.get(self._other_work) if self._other_work else None
            self._add_dependant(parent, found or self._dependant(whole, clauses, parent))
        elif not found or whole.opening(lexicon.EXAMPLE):
            parent = self._previous(sentence)
            self._add_dependant(parent, found or self._dependant(whole, clauses, parent))
        else:
            self._add(found, whole, clauses)

    def _add(self, found: Phrase, whole: Draft, clauses: list[Draft]) -> None:
        sequel = None if found.items else sequel_of(found, whole, clauses, self._brief)
        if not found.items and whole.word(found.kept[-1] + 1) == ":":
            # What stands before a colon is often only a promise.
            unkept = replace(found, clarity=found.clarity * UNKEPT_PROMISE)
            found, sequel = replace(found, items=(sequel,)) if sequel else unkept, None
        draft = whole.only(found.kept)
        self._passage.phrases.append(found)
        self._passage.main[whole.sentence] = found
        self._passage.edges += self._edges_to(found, draft, whole)
        self._earlier.append((found, draft))
        if sequel:
            self._passage.attach(found, sequel, SAME_SENTENCE)
        elif not found.items and (other := second_clause(tidy(clauses[0]))) and other.kept[0] > found.kept[-1]:
            self._passage.phrases += filter(None, [statement_of(tidy(other), whole, self._brief)])

    def _add_dependant(self, parent: Phrase | None, child: Phrase | None) -> None:
        if parent and child and not child.items:
            self._passage.attach(parent, replace(child, needs_parent=True), ECHO)

    def _dependant(self, whole: Draft, clauses: list[Draft], parent: Phrase | None) -> Phrase | None:
        """A statement that leans on the one just before it: "It runs in linear time", "We minimise this loss"."""
        if not parent or parent is not self._previous(whole.sentence) or whole.opening(lexicon.TURNING):
            return None
        brief = replace(self._brief, known=frozenset(parent.terms))
        found = echo_of(tidy(clauses[0]), whole, parent, brief) or main_statement(whole, clauses, brief)
        return found if found and (found.needs_parent or _is_complete(found, whole)) else None

    def _previous(self, sentence: Sentence) -> Phrase | None:
        last = self._earlier[-1][0] if self._earlier else None
        return last if last and last.sentence.index + 1 == sentence.index else None

    def _edges_to(self, child: Phrase, draft: Draft, whole: Draft) -> Iterator[Edge]:
        if whole.opening(lexicon.TURNING):
            return
        for parent, parent_draft in self._earlier[-REACH:]:
            distance = child.sentence.index - parent.sentence.index
            if distance == 1 and whole.opening(lexicon.ELABORATING):
                yield Edge(parent, child, ELABORATION)
            elif distance > REACH:
                continue
            elif _subject_terms(draft) & _emphasised_terms(parent_draft):
                yield Edge(parent, child, EMPHASISED_TERM)
            elif _takes_up(draft, parent, parent_draft):
                yield Edge(parent, child, SHARED_TOPIC)
            elif _develops(child, draft, parent, parent_draft):
                yield Edge(parent, child, TOPIC_SENTENCE)

    def _is_supposed(self, sentence: Sentence) -> bool:
        return self._supposition is not None and sentence.index - self._supposition.index <= REACH

    def _continues_other_work(self, whole: Draft) -> bool:
        """After "Ng (2020) built a parser", "The parser is fast" is still about Ng's."""
        if not self._other_work or has_kind(whole.sentence.text, RunKind.CITATION) or whole.has(lexicon.FIRST_PERSON):
            return False
        return whole.sentence.index - self._other_work.index <= REACH

    def _note_context(self, whole: Draft) -> None:
        sentence = whole.sentence
        if whole.opening(lexicon.SUPPOSING):
            self._supposition = sentence
        if whole.has(lexicon.FIRST_PERSON):
            self._other_work = None
        elif has_kind(sentence.text, RunKind.CITATION):
            is_named = any(token.kind is RunKind.CITATION for token in sentence.tokens)
            self._other_work = sentence if is_named or self._brief.about_others else None


def _best_form(whole: Draft, clauses: list[Draft], brief: Brief) -> Phrase | None:
    if listed := enumeration_of(whole, brief):
        return listed
    found = main_statement(whole, clauses, brief)
    if not found or whole.only(found.kept).word_count > LONGEST_LINE:
        split = split_at_opening(clauses[0], whole, brief) or (
            None if found else split_at_verb(clauses[0], whole, brief)
        )
        is_promise = split and whole.word(split.items[0].kept[-1] + 1) == ":"
        if split and not is_promise and _is_complete(split.items[0], whole):
            return split
    return found if found and _is_complete(found, whole) else None


def _is_complete(found: Phrase, whole: Draft) -> bool:
    """A clause, or an item of a list. Anything else is a stray heading or was parsed wrongly."""
    sentence = whole.sentence
    if sentence.paragraph.depth:
        return found.kind is Kind.CLAUSE or not sentence.index_in_paragraph
    # A sentence with no stop runs on into a formula, or was split in the wrong place.
    is_broken = found.kept[-1] >= len(whole) - 2 and not _ENDED.search(plain(sentence.text))
    return found.kind is Kind.CLAUSE and not is_broken


def _subject_terms(draft: Draft) -> frozenset[str]:
    subject = draft.subject
    if not subject or not subject.tag.startswith("NN") or subject.kind is not RunKind.TEXT:
        return frozenset()
    return frozenset(stem(token.text) for token in (subject, *draft.children(subject, "compound")))


def _takes_up(draft: Draft, parent: Phrase, parent_draft: Draft) -> bool:
    """Is the child about a thing that the parent names? "The spatial module" is not "the temporal module"."""
    topic = _subject_terms(draft)
    if not draft.subject or not topic or (topic <= lexicon.OWN_WORK and draft.word(0) != "the"):
        return False
    adjectives = {stem(token.text) for token in draft.children(draft.subject, "amod")}
    is_parallel = topic == _subject_terms(parent_draft) and parent.sentence.index_in_paragraph > 0
    return topic | adjectives <= set(parent.terms) and not is_parallel


def _develops(child: Phrase, draft: Draft, parent: Phrase, parent_draft: Draft) -> bool:
    """Does the child go on with the terms of the sentence that opens its paragraph?"""
    turns_to_us = draft.has(lexicon.FIRST_PERSON) and not parent_draft.has(lexicon.FIRST_PERSON)
    shared = set(child.terms) & set(parent.terms)
    return not parent.sentence.index_in_paragraph and not turns_to_us and len(shared) >= SHARED_TERMS


def _emphasised_terms(draft: Draft) -> frozenset[str]:
    return frozenset(stem(token.text) for token in draft.emphasised if token.tag.startswith("NN"))
