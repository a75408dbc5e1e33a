"""The bullets that one sentence can give to a topic slide."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from .. import phrases
from ..deck import Bullet
from ..language import Sentence
from ..language.terms import terms_of
from ..text import Run, RunKind, Text, coalesce, has_kind, plain, strip
from . import lexicon
from .breaking import LONGEST_BULLET
from .catalogue import BASELINE, CONTRIBUTION, DATASET, FUTURE_WORK, TOPICS, Topic
from .clipping import action_in, cleaned, data_in, items_in, last_resort_in, rival_in, size_in, starts_of
from .names import cited_name, is_distinctive, is_name, item_name, listed_names, sole_name
from .passages import Passage, run_in_heading
from .plans import deferral_in, plans_in, possibility_in

LONGEST_LABEL = 5  # words; a longer lead-in is a sentence of its own
SHORTEST_CONTRIBUTION = 7  # words, where the sentence gives a longer bullet too
FEWEST_LISTED = 3  # two names read better in their sentence

_OPENING_MARK = re.compile(r"\d{1,2} (?=[A-Z•])|• ")  # of a footnote or an item
_ITEM_MARK = re.compile(r"(?:[•-]|\(?(?:\d|[a-f]|i{1,3}|iv)\)) ?")


@dataclass(frozen=True, slots=True)
class Wording:
    """`full` is shown if there is room, and else `terse`. `names` are the datasets or baselines in either."""

    terse: tuple[Bullet, ...]
    full: tuple[Bullet, ...]
    names: tuple[Text, ...] = ()


def wording_of(passage: Passage, topic: Topic, is_announced: bool = False) -> Wording | None:
    """An item of a list that `is_announced` as being on the topic need not show it in its own words."""
    sentence = _without_preamble(passage.sentence)
    if topic is FUTURE_WORK and (plans := _plans(sentence, passage)):
        return Wording(plans[:1], plans)
    statements = [each for each in _statements(sentence, topic) if each and _says_something(each.text)]
    if topic.lists_names and (named := _with_names(sentence, topic, _label(passage, topic, is_announced), statements)):
        return named
    if topic.lists_names and (items := tuple(each for each in items_in(sentence) if _says_something(each.text))):
        return Wording(items, items)
    if topic is CONTRIBUTION:
        return _contribution(statements)
    fitting = [each for each in statements if is_announced or _is_still_on_topic(each, sentence, topic)]
    return Wording((fitting[0],), (fitting[0],)) if fitting else None


def last_wording_of(passage: Passage, topic: Topic) -> Wording | None:
    """For a sentence that is surely on the topic, when the slide would otherwise be missing."""
    sentence = _without_preamble(passage.sentence)
    bullet = last_resort_in(sentence, topic.lists_names)
    if not bullet or not _says_something(bullet.text, is_plan=topic is FUTURE_WORK):
        return None
    return Wording((bullet,), (bullet,)) if _is_still_on_topic(bullet, sentence, topic) else None


def is_announcement(text: Text) -> bool:
    return bool(lexicon.ANNOUNCEMENT.search(plain(text).rstrip(".: ")))


def _plans(sentence: Sentence, passage: Passage) -> tuple[Bullet, ...]:
    if not (whole := cleaned(sentence)):
        return ()
    sentences = passage.part.sentences
    before = sentences[sentence.index - sentences[0].index - 1] if sentence.index_in_paragraph else None
    if before and (deferral := deferral_in(whole, before)):
        return (deferral,)
    return tuple(each for each in plans_in(whole) if _says_something(each.text, is_plan=True))


def _statements(sentence: Sentence, topic: Topic) -> Iterator[Bullet | None]:
    """From the best way of wording it to the last resort."""
    if topic is BASELINE:
        yield rival_in(sentence)
    yield phrases.shorten(sentence, max_words=LONGEST_BULLET, citations=topic.lists_names)
    if topic is DATASET:
        yield size_in(sentence)
    if topic is FUTURE_WORK:
        yield possibility_in(sentence)
    if topic in (CONTRIBUTION, DATASET, BASELINE):
        yield action_in(sentence, citations=topic.lists_names)
    if topic in TOPICS:
        yield from starts_of(sentence, citations=topic.lists_names, is_claim=topic is CONTRIBUTION)
    if topic is DATASET:
        yield data_in(sentence)


def _contribution(statements: list[Bullet]) -> Wording | None:
    """ "We evaluate Foo" is too little for the talk's main slide, and so is "We present Foo" if more can be said."""
    telling = [
        each
        for each in sorted(statements, key=lambda each: len(plain(each.text)))
        if len(set(terms_of(each.text)) - lexicon.EMPTY) > 1 or lexicon.PROPOSAL.match(plain(each.text))
    ]
    terse = [each for each in telling if len(plain(each.text).split()) >= SHORTEST_CONTRIBUTION] or telling[-1:]
    return Wording((terse[0],), (telling[-1],)) if telling else None


def _says_something(text: Text, is_plan: bool = False) -> bool:
    """Not so "We leave a thorough investigation to future work"."""
    is_empty = lexicon.EMPTY.issuperset(terms_of(text)) and not has_kind(text, RunKind.CITATION, RunKind.MATHS)
    words = plain(text)
    faults = (lexicon.LONE_MARK, lexicon.CUT_AT_AUTHORS, lexicon.PLEASANTRY)
    announces = is_announcement(text) and (not is_plan or lexicon.ANNOUNCED_PLANS.search(words))
    return not (is_empty or announces or any(fault.search(words) for fault in faults))


def _is_still_on_topic(bullet: Bullet, sentence: Sentence, topic: Topic) -> bool:
    sign = lexicon.STILL_ON_TOPIC.get(topic.name) if topic in TOPICS else None
    if not sign or (topic is BASELINE and bullet == rival_in(sentence)):
        return True
    return bool(sign.search(plain(bullet.text)))


def _with_names(sentence: Sentence, topic: Topic, label: Text, statements: list[Bullet]) -> Wording | None:
    statement = next(iter(statements), None)
    size = size_in(sentence) if topic is DATASET else None
    if label:
        # The source takes in the lead-in, so that the bullet's words are still all in it.
        source = replace(sentence.source, sentence=_joined(label, sentence.source.sentence))
        return _described(Bullet(label, source), statement, size)
    found = (
        item_name(sentence)
        or listed_names(sentence)
        or sole_name(sentence)
        or ([] if statement else cited_name(sentence))
    )
    names = [Bullet(name, sentence.source) for name in found]
    if len(names) == 1:
        return _described(names[0], statement if statement and _holds(statement, names[0].text) else None, size)
    is_said = statement and len(names) < FEWEST_LISTED and all(_holds(statement, name.text) for name in names)
    full = (statement,) if statement and is_said else tuple(names)
    return Wording(tuple(names), full, tuple(name.text for name in names)) if names else None


def _described(name: Bullet, statement: Bullet | None, size: Bullet | None) -> Wording:
    """One name, with its size or else what the sentence says of it."""
    if size and not _holds(size, name.text) and name.source and _precedes(name.text, size.text, name.source.sentence):
        full = replace(name, text=_joined(name.text, size.text))
    elif statement and not _holds(statement, name.text):
        full = replace(name, text=_joined(name.text, statement.text))
    else:
        full = statement or name
    return Wording((name,), (full,), (name.text,))


def _label(passage: Passage, topic: Topic, is_announced: bool) -> Text:
    """The lead-in of a paragraph, if it names a dataset or a baseline. "Predictive accuracy" names neither."""
    paragraph = passage.sentence.paragraph
    label = coalesce(strip(paragraph.lead_in, ".:"))
    is_short = 0 < len(" ".join(run.text for run in label if not run.targets).split()) <= LONGEST_LABEL
    is_readable = not has_kind(label, RunKind.UNREADABLE, RunKind.REFERENCE) and all(run.text for run in label)
    if passage.sentence.index_in_paragraph or not (is_short and is_readable and is_name(label)):
        return ()
    is_expected = is_announced or lexicon.LISTING_HEADING[topic.name].search(plain(passage.part.section.title))
    return label if is_expected or is_distinctive(label) else ()


def _joined(label: Text, description: Text) -> Text:
    return coalesce((*label, Run(": "), *description))


def _bare(name: Text) -> str:
    return plain(name).split(" (")[0].lower()


def _holds(bullet: Bullet, name: Text) -> bool:
    return _bare(name) in plain(bullet.text).lower()


def _precedes(name: Text, size: Text, sentence: Text) -> bool:
    words = plain(sentence).lower()
    return 0 <= words.find(_bare(name)) < words.find(_bare(size))


def _without_preamble(sentence: Sentence) -> Sentence:
    """In text from a PDF, a heading, a footnote mark or the announcement of a list may open the sentence."""
    string, start = sentence.projection.string, 0
    lead, colon, rest = string.partition(": ")
    heading = run_in_heading(sentence)
    if colon and lexicon.ANNOUNCEMENT.search(lead) and (_ITEM_MARK.match(rest) or rest[:1].isupper()):
        start = len(string) - len(rest)
    elif heading and string[end := string.index(heading) + len(heading)] != ":":
        start = end + 1
    elif mark := _OPENING_MARK.match(string):
        start = mark.end()
    kept = [token for token in sentence.tokens if token.start >= start]
    gone = len(sentence.tokens) - len(kept)
    tokens = tuple(
        replace(token, index=token.index - gone, head=(token.head if token.head >= gone else token.index) - gone)
        for token in kept
    )
    return replace(sentence, tokens=tokens) if gone and tokens else sentence
