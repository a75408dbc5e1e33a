"""Print the quality of the topic extractors on the test papers as Markdown, and plot accuracy by epoch."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import get_args

import numpy as np
from tqdm import tqdm

from ...settings import Extractor, Settings
from ...text import plain
from ...topics import extract
from ...topics.catalogue import TOPICS
from ...topics.extractors import SHIPPED
from ...training.corpus import document_of
from ...training.topics.answers import Answers, answers_for
from ...training.topics.labelled import Labelled, labelled
from ...training.topics.papers import TEST
from . import metrics
from .metrics import Outcome
from .rankers import DEEPEST, SECTION_RULE, Rankings, rankings_of

TITLES = [topic.title for topic in TOPICS]
MODELS = {"neural": "Neural", "log_linear": "Log-linear with QA"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m paper2beamer.evaluation.topics", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--plot", type=Path, default=Path("docs/topics-by-epoch.png"), help="default: %(default)s")
    options = parser.parse_args()
    papers = list(labelled(options.data, [TEST]))
    print_slides(papers)
    print_rankings(papers)
    plot_epochs(options.plot)
    print_ablation()


def print_slides(papers: Sequence[Labelled]) -> None:
    documents = [document_of(each.paper.record) for each in tqdm(papers, "Parsing", unit="paper")]
    measures = (metrics.precision, metrics.accuracy, metrics.recall_of_enough)
    rows = []
    for extractor in get_args(Extractor):
        decks = [
            {slide.topic: slide.sentences for slide in extract(each, Settings(extractor=extractor))}
            for each in documents
        ]
        by_topic = [
            [
                Outcome(set(each.paper.record["topics"][topic.name]), {s.index for s in deck.get(topic.name, ())})
                for each, deck in zip(papers, decks, strict=True)
            ]
            for topic in TOPICS
        ]
        figures = np.array([[measure(outcomes) for measure in measures] for outcomes in by_topic])
        silence = metrics.silence([each for outcomes in by_topic for each in outcomes])
        rows.append([f"`{extractor}`", *map(_joined, figures), _joined(figures.mean(axis=0)), _joined([silence])])
    title = f"Slides as shown, {len(papers)} papers: precision / accuracy / recall of up to {metrics.ENOUGH}"
    _print_table(title, ["Extractor", *TITLES, "Mean", "No slide if absent"], rows)


def print_rankings(papers: Sequence[Labelled]) -> None:
    with_answers = tqdm(zip(papers, _answers(papers), strict=True), "Ranking", len(papers), unit="paper")
    rankings = [rankings_of(each, answers, SHIPPED) for each, answers in with_answers]
    for depth in (1, DEEPEST):
        rows = []
        for method in rankings[0]:
            ranked = [each[method] for each in rankings]
            cut = None if method == SECTION_RULE else depth
            figures = np.array([_ranking_figures(papers, ranked, topic, cut) for topic in range(len(TOPICS))])
            rows.append([method, *map(_joined, figures), _joined(figures.mean(axis=0))])
        _print_table(f"Top {depth}: accuracy / precision / recall / BLEU", ["Method", *TITLES, "Mean"], rows)


def print_ablation() -> None:
    path = SHIPPED / "ablation.json"
    if not path.exists():
        print("The ablation is left out; run the training step 'ablation' to measure it.", file=sys.stderr)
        return
    ablation = json.loads(path.read_text(encoding="utf-8"))
    rows = []
    for start, epoch in ablation["starts"].items():
        figures = np.transpose([epoch[model] for model in MODELS])
        rows.append([start, *map(_joined, figures), _joined(figures.mean(axis=0))])
    title = f"Initial priors, trained on {ablation['papers']} papers: top-1 validation accuracy, neural / log-linear"
    _print_table(title, ["γ starts from", *TITLES, "Mean"], rows)


def plot_epochs(path: Path) -> None:
    from matplotlib.figure import Figure

    epochs = json.loads((SHIPPED / "epochs.json").read_text(encoding="utf-8"))["epochs"]
    numbers = range(1, len(epochs) + 1)
    figure = Figure(figsize=(11, 2.8), layout="constrained")
    panels = figure.subplots(1, len(TOPICS), sharey=True)
    for topic, panel in enumerate(panels):
        panel.axvspan(0.5, sum(epoch["stage"] == 1 for epoch in epochs) + 0.5, color="0.92", label="Stage 1")
        for model, label in MODELS.items():
            panel.plot(numbers, [epoch[model][topic] for epoch in epochs], marker="o", label=label)
        panel.set(title=TITLES[topic], xlabel="Epoch", xticks=numbers, xlim=(0.5, len(epochs) + 0.5), ylim=(0, 1.02))
    panels[0].set_ylabel("Top-1 validation accuracy")
    panels[0].legend(loc="lower right")
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=90, metadata={"Software": None})
    means = [[fmean(epoch[model]) for model in MODELS] for epoch in epochs]
    rows = [
        [str(number), str(epoch["stage"]), _joined(mean)]
        for number, epoch, mean in zip(numbers, epochs, means, strict=True)
    ]
    _print_table("Mean top-1 validation accuracy by epoch", ["Epoch", "Stage", "Neural / log-linear"], rows)


def _answers(papers: Sequence[Labelled]) -> Sequence[Answers | None]:
    try:
        return answers_for([each.paper for each in papers])
    except ImportError:
        print("The rows that use BERT-QA need the 'train' extra, and are left out.", file=sys.stderr)
        return [None] * len(papers)


def _ranking_figures(
    papers: Sequence[Labelled], rankings: Sequence[Rankings], topic: int, depth: int | None
) -> list[float]:
    """As published, over the papers that have the topic."""
    present = [(each, ranking) for each, ranking in zip(papers, rankings, strict=True) if each.is_right[topic].any()]
    outcomes = [
        Outcome(set(np.flatnonzero(each.is_right[topic]).tolist()), set(ranking[topic][:depth]))
        for each, ranking in present
    ]
    texts = [[plain(passage.sentence.text) for passage in each.paper.passages] for each, _ in present]
    return [
        metrics.accuracy(outcomes),
        metrics.precision(outcomes),
        metrics.recall(outcomes),
        metrics.bleu(outcomes, texts),
    ]


def _joined(figures: Iterable[float]) -> str:
    return " / ".join(f"{figure:.2f}".removeprefix("0") for figure in figures)


def _print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
