"""How near a sentence is to the paper's message.

The forests rank well enough for a long deck. A slide with room for four lines needs the claims, not the steps.
"""

import math
import re
from collections import Counter
from functools import cached_property

from ..language import Document, Role, Sentence

# Each is a factor on the saliency of a sentence's phrases.
IN_ABSTRACT = 1.2
FULL_ECHO = 1.8  # for a sentence that says just what the abstract or the conclusion says; less for less
OPENS_SECTION = 1.2
OPENS_PARAGRAPH = 1.08
FINDING = 1.2
READING_AID = 0.6

_FINDING = re.compile(
    r"\b(?:outperform\w*|than|best|compared (?:to|with)|significantly|consistently|improve[sd]|achieve[sd]"
    r"|we (?:find|found|observe|conclude)|(?:results?|experiments?) (?:show|suggest|indicate|demonstrate)s?)\b",
    re.IGNORECASE,
)
# These help to read a figure or a table, or point somewhere, and are lost without it.
_READING_AID = re.compile(
    r"\b(?:panels?|inset|columns? [“\"]|(?:dashed|dotted|solid|shaded|red|blue|green) (?:line|curve|region|area)s?"
    r"|error bars?|[xy][- ]axis|readers?|snippet|below|for (?:more )?details)\b",
    re.IGNORECASE,
)
_REPORTING = (Role.EVALUATION, Role.DISCUSSION, Role.CONCLUSION, Role.ABSTRACT)


class Gist:
    def __init__(self, document: Document) -> None:
        self._document = document

    def weight(self, sentence: Sentence) -> float:
        role, words = self._document.parts[sentence.part].role, sentence.projection.string
        opens = sentence.index_in_paragraph == 0
        factors = (
            (IN_ABSTRACT, role is Role.ABSTRACT),
            (1 + (FULL_ECHO - 1) * self._echo(sentence), True),
            (OPENS_SECTION if sentence.paragraph_index == 0 else OPENS_PARAGRAPH, opens),
            (FINDING, role in _REPORTING and _FINDING.search(words)),
            (READING_AID, _READING_AID.search(words)),
        )
        return math.prod(factor for factor, applies in factors if applies)

    def _echo(self, sentence: Sentence) -> float:
        """The cosine with the nearest summarising sentence of another section."""
        terms = set(sentence.terms)
        shared = Counter(
            other for term in terms for other in self._summary.get(term, ()) if other.part != sentence.part
        )
        return max(
            (count / math.sqrt(len(terms) * len(set(other.terms))) for other, count in shared.items()), default=0
        )

    @cached_property
    def _summary(self) -> dict[str, list[Sentence]]:
        """The sentences of the abstract and the conclusion, by their terms."""
        by_term: dict[str, list[Sentence]] = {}
        for part in self._document.parts:
            for sentence in part.sentences if part.role in (Role.ABSTRACT, Role.CONCLUSION) else ():
                for term in set(sentence.terms):
                    by_term.setdefault(term, []).append(sentence)
        return by_term
