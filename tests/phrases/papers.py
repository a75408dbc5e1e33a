"""Small papers for the tests. `$…$` is maths, `*…*` is emphasis, and citations are typed as "(Ng, 2020)"."""

import re

from paper2beamer.language import analyse
from paper2beamer.paper import Paper, Paragraph, Section
from paper2beamer.phrases import Selector, shorten
from paper2beamer.text import Run, RunKind, Style, plain, prose

TALK = {
    "id": "seeds",
    "title": "Sorting seeds by sound",
    "author_group": "a",
    "sections": [
        {"number": "", "title": "Abstract", "sentences": ["Farmers lose a tenth of their harvest."]},
        {
            "number": "1",
            "title": "Method",
            "sentences": [
                "A cheap microphone has captured the impact of every seed.",
                "Cracked seeds have a low pitch.",
            ],
        },
    ],
    "slides": [{"bullets": [{"level": 1, "text": "Cheap microphone"}, {"level": 2, "text": "Low pitch"}]}],
}


def text_of(words):
    def run(piece):
        if piece[0] == "$":
            return Run(piece[1:-1], RunKind.MATHS)
        return Run(piece[1:-1], style=Style.ITALIC) if piece[0] == "*" else Run(piece)

    return tuple(run(piece) for piece in re.split(r"(\$.+?\$|\*.+?\*)", words) if piece)


def paragraph(words, lead_in="", depth=0):
    return Paragraph(text_of(words), prose(lead_in), depth)


def document_of(*paragraphs, heading="Method"):
    body = tuple(paragraph(each) if isinstance(each, str) else each for each in paragraphs)
    return analyse(Paper(prose("Sorting seeds by sound"), sections=(Section(prose(heading), body),)))


def shortened(words, **options):
    [sentence] = document_of(words).sentences
    bullet = shorten(sentence, **options)
    return bullet and plain(bullet.text)


def lines_of(bullets):
    """Children are marked with a dash."""
    return [("- " if each is not bullet else "") + plain(each.text) for bullet in bullets for each in bullet]


class EvenScorer:
    """Scores that do not depend on the trained forests."""

    def __init__(self, nesting=0.0):
        self._nesting = nesting

    def saliency(self, phrases):
        return [0.5] * len(phrases)

    def nesting(self, pairs):
        return [self._nesting] * len(pairs)


def slide_of(*paragraphs, heading="Method", nesting=0.0, **limits):
    document = document_of(*paragraphs, heading=heading)
    return lines_of(Selector(document, scorer=EvenScorer(nesting)).select(document.sentences, 100, **limits))
