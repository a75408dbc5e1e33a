"""What the selector is measured against: sumy's summarisers, and tf-idf in place of the forests."""

import re
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.luhn import LuhnSummarizer
from sumy.summarizers.sum_basic import SumBasicSummarizer

from ...deck import Bullet
from ...language import Document
from ...language.terms import STOP_WORDS, stem
from ...phrases.features import FEATURES, Features
from ...phrases.phrase import Phrase
from ...text import plain

SUMMARISERS = {
    "LexRank": LexRankSummarizer,
    "LSA": LsaSummarizer,
    "SumBasic": SumBasicSummarizer,
    "Luhn": LuhnSummarizer,
}


class _Words:
    """sumy's own tokeniser would download its data."""

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_]+", re.sub(r"\$.+?\$", " ", sentence))


def summary_of(document: Document, name: str, word_limit: int) -> list[Bullet]:
    """The summariser's best whole sentences that fit."""
    texts = {plain(sentence.text): sentence.text for sentence in document.sentences if sentence.terms}
    summariser = SUMMARISERS[name](stem)
    summariser.stop_words = STOP_WORDS

    def that_fit(ranked: Sequence[Any]) -> Iterator[Any]:
        words_left = word_limit
        for each in ranked:
            if (length := len(str(each.sentence).split())) <= words_left:
                words_left -= length
                yield each

    model = ObjectDocumentModel([Paragraph([Sentence(text, _Words()) for text in texts])])
    with warnings.catch_warnings(action="ignore"):  # LSA warns of papers with fewer words than sentences
        return [Bullet(texts[str(sentence)]) for sentence in summariser(model, that_fit)]


class TfIdfScorer:
    """Saliency is the mean tf-idf of a phrase's terms, and only the paper's wording nests."""

    def __init__(self, document: Document) -> None:
        self._features = Features(document)

    def saliency(self, phrases: Sequence[Phrase]) -> list[float]:
        return list(self._features.of(phrases)[:, FEATURES.index("tf-idf")].tolist())

    def nesting(self, pairs: Sequence[tuple[Phrase, Phrase]]) -> list[float]:
        return [0.0] * len(pairs)
