"""The papers whose topic sentences are known."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...language.terms import terms
from ...topics.catalogue import TOPICS
from .papers import VALIDATION, WITH_TALKS, Example, examples

# Model-labelled. A sentence is named by its number, or in a set of paragraphs by [paragraph, place in it].
LABELS = Path(__file__).with_name("labels.jsonl")

Labels = Mapping[str, Sequence[int | list[int]]]


@dataclass(frozen=True, slots=True)
class Labelled:
    """`is_right` is by topic and passage."""

    paper: Example
    is_right: NDArray[np.bool_]

    @property
    def title(self) -> tuple[str, ...]:
        return terms(self.paper.record["title"])


def labelled(data: Path, names: Sequence[str] = (*WITH_TALKS, VALIDATION)) -> Iterator[Labelled]:
    """With the labels that come with the data, or else ours."""
    ours = {each["paper"]: each for each in map(json.loads, LABELS.read_text(encoding="utf-8").splitlines())}
    for paper in (paper for name in names for paper in examples(data, name)):
        if paper.passages and (labels := paper.record.get("topics") or ours.get(paper.name)):
            yield with_labels(paper, labels)


def with_labels(paper: Example, labels: Labels) -> Labelled:
    addresses = _addresses(paper)
    is_right = [[address in labels.get(topic.name, ()) for address in addresses] for topic in TOPICS]
    return Labelled(paper, np.array(is_right))


def _addresses(paper: Example) -> Sequence[int | list[int]]:
    sections = paper.record["sections"]
    sentences = [passage.sentence for passage in paper.passages]
    if "sentences" in sections[0]:
        return [sentence.index for sentence in sentences]
    before = [0, *accumulate(len(section["paragraphs"]) for section in sections)]
    return [[before[each.part] + each.paragraph_index, each.index_in_paragraph] for each in sentences]
