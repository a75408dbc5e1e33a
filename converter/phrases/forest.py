"""Random forests as plain arrays, so that using one needs neither scikit-learn nor a pickle."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SHIPPED = Path(__file__).parent.parent / "models" / "phrases"
ROWS_AT_ONCE = 2048  # bounds the memory that a long paper needs


@dataclass(frozen=True, eq=False)
class Forest:
    """The nodes of all trees, end to end. A leaf is both of its own `children`."""

    roots: NDArray[np.int32]
    feature: NDArray[np.uint8]
    threshold: NDArray[np.float32]
    children: NDArray[np.int32]  # for each node: where to go at or under the threshold, and where above it
    value: NDArray[np.float32]

    @classmethod
    def load(cls, path: Path) -> "Forest":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**arrays)

    def predict(self, rows: NDArray[np.float32]) -> NDArray[np.float64]:
        """The mean of the trees' values for each row."""
        batches = [self._predict(rows[start : start + ROWS_AT_ONCE]) for start in range(0, len(rows), ROWS_AT_ONCE)]
        return np.concatenate([np.zeros(0), *batches])

    def _predict(self, rows: NDArray[np.float32]) -> NDArray[np.float64]:
        cells, children = rows.ravel(), self.children.ravel()
        row_starts = np.arange(len(rows))[:, None] * rows.shape[1]
        nodes = np.tile(self.roots, (len(rows), 1))
        while True:
            is_above = cells.take(row_starts + self.feature.take(nodes)) > self.threshold.take(nodes)
            following = children.take(2 * nodes + is_above)
            if np.array_equal(following, nodes):
                return np.asarray(self.value.take(nodes).mean(axis=1, dtype=np.float64))
            nodes = following


@cache
def shipped(name: str) -> Forest:
    return Forest.load(SHIPPED / f"{name}.npz")
