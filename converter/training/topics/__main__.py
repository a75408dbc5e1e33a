"""Train every topic model. An interrupted run goes on where it stopped."""

import argparse
from pathlib import Path

from ...topics.extractors import SHIPPED, scores_of
from . import calibration, final_stage
from .labelled import labelled

STEPS = ("published", "ablation", "supervised")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m paper2beamer.training.topics", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument(
        "--output", type=Path, default=SHIPPED, help="where the weights go (default: the package's own)"
    )
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS, help="the steps to run (default: all)")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    if "published" in options.steps or "ablation" in options.steps:
        train_unsupervised(options.data, options.output, options.steps, options.seed)
    if "supervised" in options.steps:
        train_supervised(options.data, options.output, options.seed)


def train_unsupervised(data: Path, models: Path, steps: list[str], seed: int) -> None:
    # Only these steps need PyTorch.
    import torch

    from .mutual import Schedule
    from .unsupervised import ablate, read_corpus, train_published

    # With more threads, sums are taken in an order that depends on the machine.
    torch.set_num_threads(1)
    corpus = read_corpus(data, seed)
    if "published" in steps:
        train_published(corpus, Schedule(seed=seed), models)
    if "ablation" in steps:
        ablate(corpus, Schedule(seed=seed), models)


def train_supervised(data: Path, models: Path, seed: int) -> None:
    """The final stage, and the thresholds of all three extractors."""
    if not (models / "neural.npz").exists():
        raise SystemExit(f"{models}: has no neural.npz to calibrate; run the step 'published' first")
    papers = list(labelled(data))
    fitted = final_stage.fit(papers, seed)
    final_stage.save(fitted.extractor, models)
    thresholds = {"default": calibration.calibrate(papers, fitted.held_out)}
    for extractor in ("log-linear", "neural"):
        scores = [scores_of(extractor, each.paper.passages, each.title, models) for each in papers]
        thresholds[extractor] = calibration.calibrate(papers, scores)
    calibration.save(thresholds, models)


if __name__ == "__main__":
    main()
