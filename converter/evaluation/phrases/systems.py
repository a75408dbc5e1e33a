"""Each system that is measured, as a function from a talk's paper to named sets of bullets."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import get_args

from ...deck import Bullet, SlideKind
from ...phrases import Selector
from ...phrases.features import PUBLISHED, Features
from ...phrases.forest import Forest
from ...phrases.scoring import ForestScorer, Scorer
from ...planning import plan
from ...reading import Folder
from ...settings import Algorithm, BulletStyle, Settings
from ...text import plain
from ...training.phrases.examples import Examples, hierarchy_examples, overlap_examples, published_examples
from ...training.phrases.forests import SEED, as_arrays, fit_classifier, fit_regressor
from ...training.phrases.talks import Talk
from .baselines import SUMMARISERS, TfIdfScorer, summary_of
from .published import select_as_published

RATIO = 0.15
STYLES: tuple[BulletStyle, ...] = get_args(BulletStyle)
ALGORITHMS: tuple[Algorithm, ...] = get_args(Algorithm)

Decks = Iterator[tuple[str, Sequence[Bullet]]]
System = Callable[[Talk], Decks]

# Cross-validation trains on most talks several times.
_overlap_examples = cache(overlap_examples)
_published_examples = cache(published_examples)
_hierarchy_examples = cache(hierarchy_examples)


class _Memory:
    """A store that lets the decks of one paper share its parses."""

    def __init__(self) -> None:
        self._values: dict[str, bytes] = {}

    def get(self, key: str) -> bytes | None:
        return self._values.get(key)

    def put(self, key: str, value: bytes) -> None:
        self._values[key] = value


def word_limit_of(talk: Talk) -> int:
    return round(RATIO * sum(len(plain(sentence.text).split()) for sentence in talk.document.sentences))


def shipped(talk: Talk) -> Decks:
    """Whole decks as the command makes them, topic slides included."""
    parses = _Memory()
    for style, algorithm in product(STYLES, ALGORITHMS):
        settings = Settings(ratio=RATIO, bullets=style, algorithm=algorithm)
        slides = plan(talk.document.paper, Folder(Path()), settings, parses).deck.slides
        spoken = [slide for slide in slides if slide.kind in (SlideKind.TOPIC, SlideKind.SECTION)]
        yield f"{style}, {algorithm}", [bullet for slide in spoken for bullet in slide.bullets]


def summarisers(talk: Talk) -> Decks:
    return ((name, summary_of(talk.document, name, word_limit_of(talk))) for name in SUMMARISERS)


def published(training: Sequence[Talk], hierarchy: Forest) -> System:
    saliency = as_arrays(fit_classifier(Examples.joined(map(_published_examples, training))))

    def decks(talk: Talk) -> Decks:
        scorer = ForestScorer(Features(talk.document), saliency, hierarchy)
        for algorithm, bullets in select_as_published(talk.document, scorer, word_limit_of(talk)).items():
            yield f"as published, {algorithm}", bullets

    return decks


def hierarchy_of(training: Sequence[Talk]) -> Forest:
    nested = (_hierarchy_examples(talk, SEED) for talk in training if talk.is_nested)
    return as_arrays(fit_classifier(Examples.joined(nested)))


def ablations(training: Sequence[Talk], hierarchy: Forest, style: BulletStyle) -> System:
    """The selector alone, without the planner, with its saliency found in three ways."""
    examples = Examples.joined(_overlap_examples(talk, style) for talk in training)
    full = as_arrays(fit_regressor(examples))
    narrow = as_arrays(fit_regressor(Examples(examples.rows[:, : len(PUBLISHED)], examples.targets)))

    def decks(talk: Talk) -> Decks:
        document, features = talk.document, Features(talk.document)
        scorers: dict[str, Scorer] = {
            "tf-idf": TfIdfScorer(document),
            "published features": ForestScorer(features, narrow, hierarchy),
            "all features": ForestScorer(features, full, hierarchy),
        }
        for name, scorer in scorers.items():
            selector = Selector(document, style, scorer=scorer)
            yield f"{style}, {name}", selector.select(document.sentences, word_limit_of(talk))

    return decks
