"""How often the figures and tables that we rank first are ones that the authors showed."""

import argparse
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from ..exhibits import ExhibitKind
from ..planning.importance import FLOATS, importance
from ..training.corpus import records
from ..training.exhibits import Example, examples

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
