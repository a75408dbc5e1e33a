"""What the final stage knows of a sentence: its wording, its place in the paper, and its neighbours."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..language import Role
from ..language.terms import terms_of
from ..text import Style
from .catalogue import TOPICS
from .cues import HEADING_CUES, SENTENCE_CUES
from .log_linear import KEYWORD, SECTION, Floats, priors_of
from .neural import sigmoid
from .passages import CITATION, MATHS, NUMBER, Passage, run_in_heading

_SENTENCE_CUES = {name: re.compile(rf" (?:{cue}) ") for name, cue in SENTENCE_CUES.items()}
_HEADING_CUES = [re.compile(rf" (?:{cue}) ") for cue in HEADING_CUES.values()]
_NAME = re.compile(r"(?<=\s)[A-Z][\w-]+|\b[A-Z]\w*[A-Z\d]\w*")
_ACRONYM = re.compile(r"\b[A-Z]\w*[A-Z\d]\w*")
# The cues that open a stretch of sentences on one topic, such as the items after "Our contributions are:".
_OPENERS = (
    "contribution",
    "this_paper",
    "announces",
    "uses_data",
    "as_baseline",
    "we_compare",
    "future_work",
    "names_baseline",
    "baseline_heading",
    "data_heading",
)
FAR = 20  # sentences; beyond this, distances tell nothing more
FADING = 0.8  # of an opener's weight, with each sentence after it
WINDOWS = (2, 6)  # sentences on each side: about a paragraph, and about a subsection


def cues_in(passage: Passage) -> set[str]:
    words = f" <s> {' '.join(passage.words)} </s> "
    return {name for name, pattern in _SENTENCE_CUES.items() if pattern.search(words)}


def grams_of(passage: Passage) -> list[str]:
    """The sparse features: stems, pairs of stems, and the stems of the nearest heading."""
    stems = passage.stems.split()
    pairs = [f"{first} {second}" for first, second in pairwise(["^", *stems])]
    headings = [f"#{word}" for word in passage.nearest_heading.split()]
    return list(dict.fromkeys([*stems, *pairs, *headings, f"@{passage.part.role}"]))


def describe(passages: Sequence[Passage], title: Sequence[str]) -> Floats:
    """The dense features, one row a passage. `title` holds the terms of the paper's title."""
    found = [cues_in(passage) for passage in passages]
    cues = np.array([[name in each for name in SENTENCE_CUES] for each in found])
    echoes = [_echo([name in each for each in found], passages) for name in _OPENERS]
    names = Counter(name for passage in passages for name in set(_ACRONYM.findall(passage.sentence.projection.string)))
    own = np.array([[*_shape(each, title, names), *_place(each)] for each in passages])
    priors = [priors_of(passages, topic)[:, [KEYWORD, SECTION]] for topic in TOPICS]
    position = np.arange(len(passages)) / len(passages)
    columns = np.column_stack([cues, *echoes, own, *priors, position, position[::-1] * len(passages)])
    # Counts are damped, so that one penalty suits them and the flags alike.
    return np.where(columns > 1, 1 + np.log(np.maximum(columns, 1)) / 2, columns).astype(np.float32)


def in_context(scores: Floats) -> Floats:
    """For each topic, how likely it is in the sentences around a passage and in the paper's best. One row a passage."""
    chances = sigmoid(scores)
    padded = np.pad(chances, ((FAR, FAR), (0, 0)))

    def shifted(by: int) -> Floats:
        return padded[FAR + by : FAR + by + len(chances)]

    before = [np.mean([shifted(-step) for step in range(1, width + 1)], axis=0) for width in (1, *WINDOWS)]
    after = [np.mean([shifted(step) for step in range(1, width + 1)], axis=0) for width in (1, *WINDOWS)]
    best = np.broadcast_to(chances.max(axis=0), chances.shape)
    return np.column_stack([*before, *after, best]).astype(np.float32)


def _shape(passage: Passage, title: Sequence[str], names: Counter[str]) -> list[float]:
    sentence, words = passage.sentence, passage.words
    string = sentence.projection.string
    acronyms = _ACRONYM.findall(string)
    return [
        len(words),
        words.count(CITATION),
        words.count(NUMBER),
        words.count(MATHS),
        len(_NAME.findall(string)),
        len(acronyms),
        max((names[name] for name in acronyms), default=0),
        len(set(terms_of(sentence.text)) & set(title)) / math.sqrt(len(title) + 1),
        bool(sentence.paragraph.depth) or "•" in string,
        bool(run_in_heading(sentence)) or _is_headed(passage),
        not string[:1].isupper(),
    ]


def _is_headed(passage: Passage) -> bool:
    sentence = passage.sentence
    is_marked = bool(sentence.paragraph.lead_in) or Style.BOLD in sentence.text[0].style
    return is_marked and sentence.index_in_paragraph == 0


def _place(passage: Passage) -> list[float]:
    sentences = passage.part.sentences
    place = passage.sentence.index - sentences[0].index
    return [
        *(passage.part.role is role for role in Role),
        *(bool(cue.search(passage.headings)) for cue in _HEADING_CUES),
        *(bool(cue.search(passage.nearest_heading)) for cue in _HEADING_CUES),
        min(passage.since_heading, FAR),
        min(len(sentences) - place, FAR),
        place / len(sentences),
    ]


def _echo(marks: Sequence[bool], passages: Sequence[Passage]) -> list[float]:
    """1 right after a marked passage, fading until the section ends."""
    echoes = [0.0]
    for is_marked, (before, passage) in zip(marks, pairwise(passages), strict=False):
        echoes.append(0 if before.part is not passage.part else 1 if is_marked else echoes[-1] * FADING)
    return echoes
