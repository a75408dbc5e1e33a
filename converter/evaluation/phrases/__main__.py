"""Print the tables of docs/quality-bullets.md: `python -m paper2beamer.evaluation.phrases --data DIR`."""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from ...deck import Bullet
from ...phrases.forest import shipped as shipped_forest
from ...training.phrases.talks import TRAINING_SPLITS, Talk, talks_of
from . import systems
from .metric import METRICS, clusters_of, deck_score, interval
from .systems import System

FOLDS = 2

Results = dict[str, list[tuple[Talk, Sequence[Bullet]]]]


def main() -> None:
    parser = argparse.ArgumentParser(description="Score bullets against the authors' own slides.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds talks/")
    parser.add_argument("--validation", action="store_true", help="compare the design choices, on validation data")
    options = parser.parse_args()
    for title, results in (validation if options.validation else test)(options.data):
        print(f"### {title}\n\n{table_of(results)}\n", flush=True)


def test(data: Path) -> Iterator[tuple[str, Results]]:
    published = systems.published(talks_of(data, *TRAINING_SPLITS), shipped_forest("hierarchy"))
    for title, split in (("SciDuet, test", "sciduet-test"), ("Beamer talks, test", "beamer-test")):
        yield title, run([([systems.shipped, published, systems.summarisers], talks_of(data, split))])


def validation(data: Path) -> Iterator[tuple[str, Results]]:
    sciduet, beamer = (talks_of(data, split) for split in TRAINING_SPLITS)
    yield "SciDuet, validation", run([(_trained_on(sciduet + beamer), talks_of(data, "sciduet-val"))])
    rounds = ((_trained_on(sciduet + [t for t in beamer if t not in fold]), fold) for fold in folds_of(beamer))
    yield "Beamer talks, cross-validation by author group", run(rounds)


def _trained_on(training: Sequence[Talk]) -> list[System]:
    hierarchy = systems.hierarchy_of(training)
    ablations = [systems.ablations(training, hierarchy, style) for style in reversed(systems.STYLES)]
    return [systems.published(training, hierarchy), *ablations]


def folds_of(talks: Sequence[Talk]) -> list[list[Talk]]:
    """Folds of about equal size that keep each author group together."""
    groups = defaultdict(list)
    for talk in talks:
        groups[talk.record["author_group"]].append(talk)
    folds: list[list[Talk]] = [[] for _ in range(FOLDS)]
    for group in sorted(groups.values(), key=len, reverse=True):
        min(folds, key=len).extend(group)
    return folds


def run(rounds: Iterable[tuple[Sequence[System], Sequence[Talk]]]) -> Results:
    results: Results = defaultdict(list)
    for contestants, talks in rounds:
        for talk in tqdm(talks, disable=None, leave=False):
            for name, bullets in (deck for system in contestants for deck in system(talk)):
                results[name].append((talk, bullets))
    return results


def table_of(results: Results) -> str:
    """The first metric has its intervals. Without levels, all the metrics are the same."""
    is_nested = any(talk.is_nested for talk, _ in next(iter(results.values())))
    first, *others = METRICS if is_nested else ("flat",)
    rows = [["System", f"{first}, ROUGE-1", f"{first}, ROUGE-2", *(f"{each}, 1 / 2" for each in others), "Nested"]]
    rows.append(["---"] * len(rows[0]))
    for name, decks in results.items():
        pairs = [(talk.clusters, clusters_of(bullets, is_nested)) for talk, bullets in decks]
        leading = [[deck_score(gold, made, first, n) for gold, made in pairs] for n in (1, 2)]
        means = [[fmean(deck_score(*pair, each, n) for pair in pairs) for n in (1, 2)] for each in others]
        lines = [each for _, bullets in decks for bullet in bullets for each in bullet]
        rows.append(
            [
                name,
                *("{:.3f} ({:.3f}–{:.3f})".format(fmean(scores), *interval(scores)) for scores in leading),
                *("{:.3f} / {:.3f}".format(*both) for both in means),
                f"{sum(len(each.children) for each in lines) / max(len(lines), 1):.0%}",
            ]
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    main()
