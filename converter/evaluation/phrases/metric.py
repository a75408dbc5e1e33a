"""The cluster metric of Wang et al. (2017), on ROUGE-N F1 without stop words."""

from collections.abc import Iterable, Sequence
from statistics import fmean

import numpy as np

from ...deck import Bullet
from ...language.terms import terms
from ...text import RunKind
from ...training.phrases.talks import Cluster, Matcher, Terms

METRICS = ("A", "B", "C", "flat")
RESAMPLES = 2000


def clusters_of(bullets: Iterable[Bullet], nested: bool = True) -> list[Cluster]:
    """Against slides that have lost their levels, every bullet is a cluster of its own."""
    families = [tuple(_terms(each) for each in bullet) for bullet in bullets]
    return families if nested else [(each,) for family in families for each in family]


def _terms(bullet: Bullet) -> Terms:
    return terms("".join(" " if run.kind is RunKind.MATHS else run.text for run in bullet.text))


def deck_score(gold: Sequence[Cluster], made: Sequence[Cluster], metric: str, n: int) -> float:
    """The mean, over the author's clusters, of the best match among ours."""
    if metric == "flat":
        joined = Matcher([sum(cluster, ()) for cluster in made], n)
        return fmean(joined.best(sum(cluster, ())) for cluster in gold)
    parents = Matcher([cluster[0] for cluster in made], n)
    owners = [number for number, cluster in enumerate(made) for _ in cluster[1:]]
    children = Matcher([child for cluster in made for child in cluster[1:]], n)

    def best_match(cluster: Cluster) -> float:
        weight = {"A": 1 / 2, "B": 2 / 3, "C": 1 / len(cluster)}[metric] if len(cluster) > 1 else 1
        totals = {number: weight * score for number, score in parents.scores(cluster[0])}
        for child in cluster[1:]:
            best = {owners[number]: score for number, score in sorted(children.scores(child), key=lambda hit: hit[1])}
            for number, score in best.items():
                totals[number] = totals.get(number, 0) + (1 - weight) * score / (len(cluster) - 1)
        return max(totals.values(), default=0.0)

    return fmean(map(best_match, gold))


def interval(scores: Sequence[float]) -> tuple[float, float]:
    """The 95% bootstrap interval of the mean, resampling papers."""
    means = np.random.default_rng(0).choice(scores, (RESAMPLES, len(scores))).mean(axis=1)
    low, high = np.percentile(means, (2.5, 97.5))
    return float(low), float(high)
