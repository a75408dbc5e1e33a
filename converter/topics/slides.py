"""From a paper's sentences to its topic slides."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

import numpy as np

from ..deck import Bullet
from ..language import Document, Sentence
from ..language.terms import terms_of
from ..settings import Settings
from .arrangement import Pick, bullets_of, fits
from .catalogue import BASELINE, DATASET, FUTURE_WORK, TOPICS, Topic, topic_of
from .choice import choose
from .extractors import SHIPPED, Thresholds, load_thresholds, scores_of
from .log_linear import INITIAL_GAMMA, Floats, priors_of
from .novelty import is_named
from .passages import Passage, passages_of
from .tables import FEWEST_ROWS, tabled_names
from .wording import Wording

# One prior, a keyword or a section keyword, is enough for a user's own topic.
CUSTOM_THRESHOLDS = Thresholds(opening=1, further=1)

Scored = tuple[Topic, Floats, Thresholds]


@dataclass(frozen=True, slots=True)
class TopicSlide:
    """`topic` is a built-in name or the slug of a custom title. `sentences` are those behind the bullets."""

    topic: str
    title: str
    bullets: tuple[Bullet, ...]
    sentences: tuple[Sentence, ...]


def extract(document: Document, settings: Settings, withheld: Set[str] = frozenset()) -> tuple[TopicSlide, ...]:
    """A slide for each wanted topic that the paper has. `withheld` are the keys of sources that may not be used."""
    passages = passages_of(document)
    if not passages:
        return ()
    custom = {topic.name: topic for topic in map(topic_of, settings.custom_topics)}
    scored = [(topic, priors_of(passages, topic) @ INITIAL_GAMMA, CUSTOM_THRESHOLDS) for topic in custom.values()]
    scored += [each for each in _built_in(document, passages, settings) if each[0].name not in custom]
    return slides_of(document, passages, scored, withheld)


def slides_of(
    document: Document, passages: Sequence[Passage], scored: Sequence[Scored], withheld: Set[str] = frozenset()
) -> tuple[TopicSlide, ...]:
    """A sentence goes to the first topic that wants it, but is no dataset if it is likelier a baseline or a plan."""
    taken = set(withheld)
    slides: list[TopicSlide] = []
    for topic, scores, thresholds in scored:
        rivals = [other for rival, other, _ in scored if topic is DATASET and rival in (BASELINE, FUTURE_WORK)]
        theirs = {
            passages[place].sentence.source.key for other in rivals for place in _likelier(other, scores, thresholds)
        }
        said = [bullet for slide in slides for bullet in slide.bullets]
        picks = choose(passages, scores, topic, thresholds, taken | theirs, said)
        if picks := _with_table(picks, document, topic, taken):
            sentences = tuple(pick.sentence for pick in picks)
            slides.append(TopicSlide(topic.name, topic.title, bullets_of(picks), sentences))
            taken.update(sentence.source.key for sentence in sentences)
    return tuple(slides)


def _likelier(other: Floats, scores: Floats, thresholds: Thresholds) -> list[int]:
    return [int(place) for place in np.flatnonzero((other > scores) & (scores >= thresholds.lowest))]


def _with_table(picks: list[Pick], document: Document, topic: Topic, withheld: Set[str]) -> list[Pick]:
    """Where the prose names too little, a table's row names follow it. The caption stands as their sentence."""
    named = [name for pick in picks for name in pick.wording.names]
    table = tabled_names(document, topic) if len(named) < FEWEST_ROWS else None
    if not table or not (caption := document.captions[table[0].id]):
        return picks
    said = [bullet.text for pick in picks for bullet in pick.wording.full]
    names: tuple[Bullet, ...] = ()
    for row in table[1]:
        is_new = not is_named(row.text, [*said, *(name.text for name in names)])
        if is_new and row.source and row.source.key not in withheld and fits((*bullets_of(picks), *names, row)):
            names += (row,)
    return [*picks, Pick(caption[0], Wording(names, names, tuple(name.text for name in names)))] if names else picks


def _built_in(document: Document, passages: Sequence[Passage], settings: Settings) -> Iterator[Scored]:
    if settings.topics:
        scores = scores_of(settings.extractor, passages, terms_of(document.paper.title))
        scored = zip(TOPICS, scores, load_thresholds(SHIPPED, settings.extractor), strict=True)
        yield from (each for each in scored if each[0].name in settings.topics)
