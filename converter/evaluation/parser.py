"""How well parsers agree with a much larger one on sentences of the test splits."""

import argparse
from pathlib import Path
from statistics import fmean

from ..language import server
from ..training.corpus import records
from ..training.parser import sample

SPLITS = ("talks/sciduet-test", "talks/beamer-test")
SENTENCES_PER_SPLIT = 300

Analysis = list[tuple[str, int, str]]


def analyses(name: str | None, sentences: list[str]) -> Analysis:
    """The tag, head and label of every token."""
    return [(t.tag_, t.head.i, t.dep_) for doc in server.annotate(server.load(name), sentences) for t in doc]


def agreement(found: Analysis, reference: Analysis) -> tuple[float, float, float]:
    """Tag accuracy, UAS and LAS, in per cent, without punctuation."""
    pairs = [(ours, theirs) for ours, theirs in zip(found, reference, strict=True) if theirs[2] != "punct"]
    return (
        100 * fmean(ours[0] == theirs[0] for ours, theirs in pairs),
        100 * fmean(ours[1] == theirs[1] for ours, theirs in pairs),
        100 * fmean(ours[1:] == theirs[1:] for ours, theirs in pairs),
    )


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--reference", default="en_core_web_trf")
    options.add_argument("--rivals", nargs="*", default=["en_core_web_sm", "en_core_web_lg"])
    given = options.parse_args()
    sentences = [each for split in SPLITS for each in sample(records(given.data, split), SENTENCES_PER_SPLIT)]
    reference = analyses(given.reference, sentences)
    print("| Parser | Tags | UAS | LAS |\n|---|---|---|---|")
    for name in (None, *given.rivals):
        figures = " | ".join(f"{figure:.1f}" for figure in agreement(analyses(name, sentences), reference))
        print(f"| {Path(name).name if name else 'paper2beamer'} | {figures} |")


if __name__ == "__main__":
    main()
