"""Is a paper in English?"""

import re

from .document import Document

# Most English sentences hold one of these, and they are words in no other major language.
_TELLTALE = re.compile(r"\b(?:the|and|that|with|this|from|which|can)\b", re.IGNORECASE)
# By sentence and not by word, because tables and examples that were read as prose can outweigh the text.
LEAST_SHARE = 0.25
LEAST_LENGTH = 25  # characters; shorter sentences are mostly scraps
LEAST_TO_JUDGE = 4  # sentences


def is_english(document: Document) -> bool:
    sentences = [each.projection.string for each in document.sentences if len(each.projection.string) >= LEAST_LENGTH]
    english = sum(bool(_TELLTALE.search(sentence)) for sentence in sentences)
    return len(sentences) < LEAST_TO_JUDGE or english >= LEAST_SHARE * len(sentences)
