"""Every method that is compared, as a ranking of one paper's passages for each topic."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.sum_basic import SumBasicSummarizer

from ...language.terms import terms
from ...text import plain
from ...topics.catalogue import TOPICS
from ...topics.extractors import load_gamma, scores_of
from ...topics.log_linear import INITIAL_GAMMA, KEYWORD, SECTION, Floats, priors_of
from ...training.topics.answers import Answers
from ...training.topics.labelled import Labelled

DEEPEST = 3
SECTION_RULE = "Section rule (whole sections)"

Rankings = list[list[int]]  # by topic: places among the passages, the best first


def rankings_of(each: Labelled, answers: Answers | None, models: Path) -> dict[str, Rankings]:
    """By method. Those that need the QA model are left out if there are no `answers`."""
    passages = each.paper.passages
    priors = [priors_of(passages, topic) for topic in TOPICS]
    texts = [plain(passage.sentence.text) for passage in passages]
    found = {
        "LexRank": [_summary(LexRankSummarizer(), texts)] * len(TOPICS),
        "SumBasic": [_summary(SumBasicSummarizer(), texts)] * len(TOPICS),
        "Keyword rule": [np.flatnonzero(prior[:, KEYWORD]).tolist() for prior in priors],
        SECTION_RULE: [np.flatnonzero(prior[:, SECTION]).tolist() for prior in priors],
        "Keyword and section": _ranked(prior @ INITIAL_GAMMA for prior in priors),
    }
    if answers is not None:
        places = {passage.sentence.index: place for place, passage in enumerate(passages)}
        priors = [priors_of(passages, topic, best) for topic, best in zip(TOPICS, answers, strict=True)]
        found["BERT-QA alone"] = [[places[number] for number in best] for best in answers]
        found["All priors, untrained"] = _ranked(prior @ INITIAL_GAMMA for prior in priors)
        found["Log-linear with QA"] = _ranked(map(np.matmul, priors, load_gamma(models, "with_answer")))
    return found | {
        "Log-linear": _ranked(scores_of("log-linear", passages, each.title, models)),
        "Neural": _ranked(scores_of("neural", passages, each.title, models)),
        "Default (supervised)": _ranked(scores_of("default", passages, each.title, models)),
    }


def _ranked(scores: Iterable[Floats]) -> Rankings:
    return [np.argsort(-row, kind="stable")[:DEEPEST].tolist() for row in scores]


class _Stems:
    """Stands in for sumy's tokenizer, which needs data from the network."""

    def to_words(self, sentence: str) -> tuple[str, ...]:
        return terms(sentence)


def _summary(summariser: Any, texts: Sequence[str]) -> list[int]:
    """sumy gives its choice in paper order, so the ranking is caught on the way, by the function that cuts it off."""
    sentences = [Sentence(text, _Stems()) for text in texts]
    ranking: list[int] = []

    def catch(ranked: Sequence[Any]) -> Sequence[Any]:
        ranking.extend(each.order for each in ranked[:DEEPEST])
        return ranked[:DEEPEST]

    summariser(ObjectDocumentModel([Paragraph(sentences)]), catch)
    return ranking
