"""The papers that the topic models learn from and are measured on."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ...language.document import split_paper
from ...topics.passages import Passage, passages_of
from ..corpus import WORK_FOLDER, Record, paper_of, records

FOLDER = WORK_FOLDER / "topics"
WITH_TALKS = ("talks/sciduet-train", "talks/beamer-train")
WITH_HEADINGS = (*WITH_TALKS, "unlabelled/ncg")
WITHOUT_HEADINGS = "unlabelled/ps5k"
VALIDATION, TEST = "talks/sciduet-val", "talks/sciduet-test"
# The published bounds on the length of a training paper, in sentences.
FEWEST_SENTENCES, MOST_SENTENCES = 50, 500


@dataclass(frozen=True, slots=True)
class Example:
    """`name` is unique over all sets."""

    name: str
    record: Record
    passages: list[Passage]


def examples(data: Path, name: str) -> Iterator[Example]:
    """The papers of one set, split but not parsed, since the topic models read only words."""
    for record in records(data, name):
        yield Example(f"{name}/{record['id']}", record, passages_of(split_paper(paper_of(record))))


def of_usual_length(data: Path, name: str) -> Iterator[Example]:
    return (each for each in examples(data, name) if FEWEST_SENTENCES <= len(each.passages) <= MOST_SENTENCES)
