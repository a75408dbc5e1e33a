"""How often the figures and tables that we rank first are ones that the authors showed."""

import argparse
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from ..exhibits import Exhibit, ExhibitKind, Picture
from ..language.document import split_paper
from ..planning.importance import FLOATS, importance
from ..planning.mentions import Mentioned, find_mentions
from ..text import prose
from ..training.corpus import Record, paper_of, records

_NAME = re.compile(r"(Figure|Table)(\d+)")


@dataclass(frozen=True, slots=True)
class Example:
    mentioned: Mentioned
    peers: list[Mentioned]
    shown: bool


def examples(record: Record) -> list[Example]:
    """The paper's figures and tables. Empty if its slides name none, which mostly means that matching failed."""
    shown = {name for slide in record["slides"] for name in slide["floats"]}
    exhibits = sorted(_exhibits(record), key=lambda each: int(each.number))
    found = find_mentions(split_paper(replace(paper_of(record), exhibits=tuple(exhibits)))) if shown else []
    return [
        Example(each, [peer for peer in found if peer.exhibit.kind is each.exhibit.kind], each.exhibit.id in shown)
        for each in found
    ]


def _exhibits(record: Record) -> Iterator[Exhibit]:
    for name, caption in {each["name"]: each["caption"] for each in record["floats"]}.items():
        if named := _NAME.fullmatch(name):
            words = prose(re.sub(r"^\w+\.? ?\d+[:.]? *", "", caption))
            yield Exhibit(name, ExhibitKind(named[1].lower()), Picture(()), words, number=named[2])


RANKINGS: dict[str, Callable[[Example], float]] = {
    "The paper's order": lambda each: -int(each.mentioned.exhibit.number),
    "Most mentioned": lambda each: len(each.mentioned.sentences),
    "paper2beamer": lambda each: importance(each.mentioned, each.peers),
}


def choices(data: Path, split: str, kind: ExhibitKind) -> list[list[Example]]:
    """For each paper, its exhibits of one kind, where the authors showed some of them but not all."""
    papers = ([each for each in examples(r) if each.mentioned.exhibit.kind is kind] for r in records(data, split))
    return [paper for paper in papers if len({each.shown for each in paper}) == 2]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--split", default="talks/sciduet-test")
    given = options.parse_args()
    groups = [choices(given.data, given.split, kind) for kind in FLOATS]
    heads = (f"First {kind} ({len(papers)} papers)" for kind, papers in zip(FLOATS, groups, strict=True))
    rows = {"At random": [fmean(fmean(each.shown for each in paper) for paper in papers) for papers in groups]}
    for name, score in RANKINGS.items():
        rows[name] = [fmean(max(paper, key=score).shown for paper in papers) for papers in groups]
    print(f"| Ranking | {' | '.join(heads)} |\n|---|---|---|")
    for name, shares in rows.items():
        print(f"| {name} | {' | '.join(f'{share:.2f}' for share in shares)} |")


if __name__ == "__main__":
    main()
