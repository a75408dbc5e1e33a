"""Small invented papers for the tests. Citations are typed as "(Ng, 2020)"."""

import numpy as np

from paper2beamer.language import analyse
from paper2beamer.paper import Paper, Paragraph, Section
from paper2beamer.text import plain, prose
from paper2beamer.topics.extractors import Thresholds
from paper2beamer.topics.passages import passages_of
from paper2beamer.topics.slides import slides_of

SEEDS = {
    "Introduction": [
        "Farmers lose a tenth of their harvest to cracked seeds. Sorting by eye is slow and costly.",
        "In this paper, we propose SeedEar, a method that sorts seeds by the sound of their impact. "
        "We show that a cheap microphone matches the accuracy of an X-ray scanner.",
    ],
    "Method": ["Each seed falls on a steel plate. A small network reads the spectrum of the impact."],
    "Datasets": [
        "We evaluate on three datasets: WheatDrop (Ng, 2020), RyeSound (Li, 2021) and OatTap (Roy, 2019).",
    ],
    "Baselines": [
        "We compare our method against two baselines: SieveNet (Kim, 2018) and GrainCam (Sato, 2017).",
    ],
    "Limitations": ["The microphone cannot hear wet seeds. Wind masks the sound of light grains."],
    "Conclusion": [
        "We have presented SeedEar, a method that sorts seeds by the sound of their impact. "
        "In future work, we plan to extend the method to nuts and coffee beans.",
    ],
}
PROOF = {
    "Introduction": [
        "A tiling is fair if every tile touches four others. In this paper, we prove that fair tilings are periodic."
    ],
    "The main lemma": ["Every row of a fair tiling has a shortest tile. The claim follows by induction on the rows."],
}


def item(words, lead_in="", depth=1):
    return Paragraph(prose(words), prose(lead_in), depth)


def paper_of(sections, exhibits=()):
    def section(title, paragraphs):
        return Section(
            prose(title), tuple(item(each, depth=0) if isinstance(each, str) else each for each in paragraphs)
        )

    body = tuple(section(title, paragraphs) for title, paragraphs in sections.items())
    return Paper(prose("Sorting seeds by sound"), sections=body, exhibits=tuple(exhibits))


def lines_of(slide):
    """Children are marked with a dash."""
    return [("- " if each is not bullet else "") + plain(each.text) for bullet in slide.bullets for each in bullet]


def slide_of(topic, sections, scores=None, exhibits=()):
    """The lines of one slide, whatever the trained weights are. A score of 0 is enough, and the default is 1."""
    document = analyse(paper_of(sections, exhibits))
    passages = passages_of(document)
    scores = np.array(scores or [1] * len(passages), np.float32)
    slides = slides_of(document, passages, [(topic, scores, Thresholds(0, 0))])
    return lines_of(slides[0]) if slides else []
