"""Train the forests that ship: `python -m paper2beamer.training.phrases --data DIR`."""

import argparse
from pathlib import Path
from typing import get_args

from tqdm import tqdm

from ...phrases.forest import SHIPPED
from ...settings import BulletStyle
from .examples import Examples, hierarchy_examples, overlap_examples
from .forests import SEED, as_arrays, fit_classifier, fit_regressor, save
from .talks import TRAINING_SPLITS, talks_of


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the saliency and hierarchy forests.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds talks/")
    parser.add_argument("--output", type=Path, default=SHIPPED, help="where the forests go")
    options = parser.parse_args()
    talks = talks_of(options.data, *TRAINING_SPLITS)
    for style in get_args(BulletStyle):
        examples = Examples.joined(overlap_examples(talk, style) for talk in tqdm(talks, style, disable=None))
        save(as_arrays(fit_regressor(examples)), options.output / f"{style}.npz")
        print(f"{style}: {len(examples.rows)} candidates from {len(talks)} papers")
    nested = [talk for talk in talks if talk.is_nested]
    examples = Examples.joined(hierarchy_examples(talk, SEED) for talk in tqdm(nested, "hierarchy", disable=None))
    save(as_arrays(fit_classifier(examples)), options.output / "hierarchy.npz")
    print(f"hierarchy: {len(examples.rows)} pairs from {len(nested)} papers")


if __name__ == "__main__":
    main()
