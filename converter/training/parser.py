"""Train the shipped tagger and parser on paper sentences that a larger spaCy pipeline has labelled."""

import argparse
import random
import shutil
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import spacy
from spacy.cli.init_config import init_config
from spacy.cli.train import train
from spacy.tokens import DocBin
from tqdm import tqdm

from ..language import server
from ..language.projection import project
from ..language.splitting import split_paragraph
from .corpus import WORK_FOLDER, Record, paper_of, records

SEED = 0
STEPS = 3750  # agreement with the teacher has levelled off by then
DEVELOPMENT_SENTENCES = 400
# How many sentences to draw from each set. The Beamer papers have real maths, and so teach the placeholders.
SOURCES = {"talks/beamer-train": 14_000, "talks/sciduet-train": 14_000, "unlabelled/ps5k": 32_000}
MOST_PAPERS = 900
SENTENCE_WORDS = range(4, 61)
LEAST_LETTER_SHARE = 0.72  # below this a sentence from a PDF is mostly scraps of formulas


def sample(papers: Iterable[Record], count: int) -> list[str]:
    """Sentences as the parser will see them, drawn at random."""
    found = sorted({each for record in papers for each in _projections(record) if _is_prose(each)})
    return random.Random(SEED).sample(found, min(count, len(found)))


def _projections(record: Record) -> Iterator[str]:
    paper = paper_of(record)
    for paragraph in (*paper.abstract, *(each for section in paper.sections for each in section.paragraphs)):
        yield from (project(text).string for text in split_paragraph(paragraph, numbered_citations=True))


def _is_prose(sentence: str) -> bool:
    letters = sum(map(str.isalpha, sentence))
    return len(sentence.split()) in SENTENCE_WORDS and letters >= LEAST_LETTER_SHARE * len(sentence)


def label(data: Path, teacher: str, work: Path) -> None:
    sentences = [
        each for name, count in SOURCES.items() for each in sample(islice(records(data, name), MOST_PAPERS), count)
    ]
    development = sample(records(data, "talks/sciduet-val"), DEVELOPMENT_SENTENCES)
    pipeline = server.load(teacher)
    for name, strings in (("dev", development), ("train", sentences)):
        docs = tqdm(server.annotate(pipeline, strings), f"labelling {name}", len(strings), mininterval=5)
        DocBin(["TAG", "HEAD", "DEP"], docs=docs).to_disk(work / f"{name}.spacy")


def fit(work: Path, steps: int) -> None:
    config = init_config(lang="en", pipeline=["tagger", "parser"], optimize="efficiency")
    config["system"]["seed"] = SEED
    config["components"]["tok2vec"]["model"]["embed"]["rows"] = [8000, 1000, 2500, 1000]
    config["components"]["parser"]["model"]["hidden_width"] = 64
    config["training"] |= {"max_steps": steps, "eval_frequency": 250, "patience": 0}
    config["training"]["batcher"]["size"] = {
        "@schedules": "compounding.v1",
        "start": 300,
        "stop": 900,
        "compound": 1.001,
    }
    # The rate falls to a quarter, and the weights that are kept are a running mean.
    schedule = {
        "@schedules": "warmup_linear.v1",
        "initial_rate": 0.002,
        "warmup_steps": 100,
        "total_steps": steps * 4 // 3,
    }
    config["training"]["optimizer"] |= {"learn_rate": schedule, "use_averages": True}
    config.to_disk(work / "config.cfg")
    paths = {"paths.train": str(work / "train.spacy"), "paths.dev": str(work / "dev.spacy")}
    train(work / "config.cfg", work, overrides=paths)


def ship(trained: Path, target: Path) -> None:
    """Copy the pipeline without the corpus's words and this machine's paths, which it does not need."""
    pipeline = spacy.load(trained)
    pipeline.config["paths"] |= {"train": None, "dev": None}
    pipeline.meta |= {"name": "paper2beamer", "license": "MIT", "performance": {}}
    for old in (path for path in target.glob("*") if path.is_dir()):
        shutil.rmtree(old)
    pipeline.to_disk(target)
    (target / "vocab" / "strings.json").write_text("[]\n")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--teacher", default="en_core_web_lg", help="a spaCy pipeline's name or folder")
    options.add_argument("--steps", type=int, default=STEPS)
    options.add_argument("--output", type=Path, default=server.SHIPPED)
    given = options.parse_args()
    work = WORK_FOLDER / "parser"
    work.mkdir(parents=True, exist_ok=True)
    if not (work / "train.spacy").exists():
        label(given.data, given.teacher, work)
    fit(work, given.steps)
    ship(work / "model-best", given.output)


if __name__ == "__main__":
    main()
