"""The topics, with the words that mark them."""

import hashlib
import re
from dataclasses import dataclass

from ..settings import CustomTopic


@dataclass(frozen=True, slots=True)
class Topic:
    """Keywords are words or phrases, matched by their stems. `question` is put to the QA model in training."""

    name: str
    title: str
    keywords: tuple[str, ...]
    section_keywords: tuple[str, ...]
    question: str = ""
    lists_names: bool = False  # the slide shows names with their citations where it can


def _listed(phrases: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in phrases.split(","))


CONTRIBUTION = Topic(
    "contribution",
    "Contributions",
    _listed(
        "contribution, we propose, we present, we introduce, we develop, we show, we prove, we describe, this paper,"
        "this work, this article, novel"
    ),
    _listed("abstract, introduction, contribution"),
    "What are the contributions of this paper?",
)
DATASET = Topic(
    "dataset",
    "Data",
    _listed("dataset, data set, corpus, corpora, benchmark, treebank, training set, test set, training data"),
    _listed("data, dataset, corpus, corpora, experiment, setup"),
    "Which datasets are used in the experiments?",
    lists_names=True,
)
BASELINE = Topic(
    "baseline",
    "Baselines",
    _listed("baseline, we compare, we also compare, compare against, for comparison"),
    _listed("baseline, comparison, compared, experiment, setup"),
    "Which baselines is the method compared with?",
    lists_names=True,
)
FUTURE_WORK = Topic(
    "future_work",
    "Future Work",
    _listed("future, we plan, we intend, we would like, further work, further research, open question, next step"),
    _listed("future, conclusion, concluding, outlook"),
    "What will be done in future work?",
)
# The order of the rows in every trained array.
TOPICS = (CONTRIBUTION, DATASET, BASELINE, FUTURE_WORK)


def topic_of(custom: CustomTopic) -> Topic:
    """A topic with no keywords of either kind is looked for by its title."""
    slug = "-".join(re.findall("[a-z0-9]+", custom.title.lower()))
    name = slug or hashlib.sha256(custom.title.encode(errors="replace")).hexdigest()[:6]
    if custom.keywords or custom.section_keywords:
        return Topic(name, custom.title, custom.keywords, custom.section_keywords)
    return Topic(name, custom.title, (custom.title,), (custom.title,))
