"""From a paper's sentences to its topic slides."""

from collections.abc import Set
from dataclasses import dataclass

from .. import phrases
from ..deck import Bullet
from ..language import Document, Sentence
from ..settings import Settings
from .catalogue import TOPICS, topic_of
from .log_linear import INITIAL_GAMMA, priors_of
from .passages import passages_of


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
    topics = [topic for topic in TOPICS if topic.name in settings.topics] + [*map(topic_of, settings.custom_topics)]
    taken = set(withheld)
    slides = []
    for topic in topics:
        scores = priors_of(passages, topic) @ INITIAL_GAMMA
        chosen: dict[Sentence, Bullet] = {}
        for passage, score in zip(passages, scores, strict=True):
            sentence = passage.sentence
            is_free = len(chosen) < 3 and score >= 2 and sentence.is_usable and sentence.source.key not in taken
            if is_free and (bullet := phrases.shorten(sentence, max_words=22)):
                chosen[sentence] = bullet
                taken.add(sentence.source.key)
        if chosen:
            slides.append(TopicSlide(topic.name, topic.title, tuple(chosen.values()), tuple(chosen)))
    return tuple(slides)
