"""Learn which figures and tables authors show, from the `floats` of SciDuet."""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from ..exhibits import Exhibit, ExhibitKind, Picture
from ..language.document import split_paper
from ..planning.importance import WEIGHTS_FILE, float_features
from ..planning.mentions import Mentioned, find_mentions
from ..text import prose
from .corpus import Record, paper_of, records

REGULARISATION = 0.3  # scikit-learn's C; there are only some 900 examples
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


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    found = [each for record in records(options.parse_args().data, "talks/sciduet-train") for each in examples(record)]
    columns = DictVectorizer()
    features = columns.fit_transform([float_features(each.mentioned, each.peers) for each in found])
    model = LogisticRegression(C=REGULARISATION, fit_intercept=False).fit(features, [each.shown for each in found])
    weights = {name: round(weight, 3) for name, weight in zip(columns.feature_names_, model.coef_[0], strict=True)}
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
