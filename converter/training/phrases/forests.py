"""Fitting forests with scikit-learn, and turning them into arrays."""

import io
import zipfile
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

from ...phrases.forest import Forest
from .examples import Examples

SEED = 2017
TREES = 50
DEPTH = 14
FEATURE_SHARE = 0.3
MOST_ROWS = 60_000  # drawn for each tree
# Leaves grow with the data, which keeps a tree under about 800 nodes and a forest's file small.
LEAVES = 400
SMALLEST_LEAF = 20


def fit_regressor(examples: Examples) -> RandomForestRegressor:
    return RandomForestRegressor(**_settings(examples)).fit(examples.rows, examples.targets)


def fit_classifier(examples: Examples) -> RandomForestClassifier:
    """The classes weigh the same, or few candidates would pass a probability of 0.5."""
    return RandomForestClassifier(class_weight="balanced", **_settings(examples)).fit(examples.rows, examples.targets)


def _settings(examples: Examples) -> dict[str, Any]:
    rows = min(len(examples.rows), MOST_ROWS)
    return {
        "n_estimators": TREES,
        "max_depth": DEPTH,
        "max_features": FEATURE_SHARE,
        "max_samples": rows,
        "min_samples_leaf": max(SMALLEST_LEAF, rows // (2 * LEAVES)),
        "random_state": SEED,
    }


def as_arrays(model: RandomForestClassifier | RandomForestRegressor) -> Forest:
    """A classifier's values are the probabilities of its last class."""
    trees = [estimator.tree_ for estimator in model.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children = []
    for root, tree in zip(roots, trees, strict=True):
        below = np.stack([tree.children_left, tree.children_right], axis=1)
        children.append(root + np.where(below < 0, np.arange(tree.node_count)[:, None], below))
    return Forest(
        roots.astype(np.int32),
        np.concatenate([tree.feature.clip(0) for tree in trees]).astype(np.uint8),
        _rounded_down(np.concatenate([tree.threshold for tree in trees])),
        np.concatenate(children).astype(np.int32),
        np.concatenate([np.where(tree.feature < 0, tree.value[:, 0, -1], 0) for tree in trees]).astype(np.float32),
    )


def _rounded_down(thresholds: Any) -> Any:
    """Rows are single precision and thresholds double. Rounding one up could move a row to the other side."""
    nearest = thresholds.astype(np.float32)
    return np.where(nearest > thresholds, np.nextafter(nearest, np.float32(-np.inf)), nearest)


def save(forest: Forest, path: Path) -> None:
    """As `numpy.savez_compressed`, but without the date, so that the same training gives the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for field in fields(forest):
            content = io.BytesIO()
            np.save(content, getattr(forest, field.name), allow_pickle=False)
            archive.writestr(zipfile.ZipInfo(f"{field.name}.npy"), content.getvalue(), zipfile.ZIP_DEFLATED)
