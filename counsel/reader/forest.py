"""Boosted decision trees, kept as flat arrays and walked a level at a time for all rows at once."""

from dataclasses import dataclass, fields

import numpy as np

from counsel.reader.arrays import Arrays, Floats, Indices, sigmoid

_BATCH = 256


@dataclass(frozen=True)
class Forest:
    """A node sends a row to `children[node, 1]` if its `column` is above `threshold`. A leaf is its own child."""

    roots: Indices
    column: Indices
    threshold: Floats
    children: Indices
    value: Floats
    depth: Indices

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Forest":
        return cls(**{field.name: arrays[field.name] for field in fields(cls)})

    def to_arrays(self) -> Arrays:
        return dict(vars(self))

    def probabilities(self, table: Floats) -> Floats:
        odds = np.zeros(len(table), np.float32)
        for start in range(0, len(table), _BATCH):
            odds[start : start + _BATCH] = self._odds(table[start : start + _BATCH])
        return sigmoid(odds)

    def _odds(self, table: Floats) -> Floats:
        nodes = np.tile(self.roots, (len(table), 1))
        offsets = np.arange(len(table))[:, None] * table.shape[1]
        for _ in range(int(self.depth)):
            above = table.take(offsets + self.column.take(nodes)) > self.threshold.take(nodes)
            nodes = self.children.take(2 * nodes + above)
        return np.asarray(self.value.take(nodes).sum(axis=1))
