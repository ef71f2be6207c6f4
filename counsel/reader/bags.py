"""Describes rows, such as sentences, by hashed features."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from counsel.reader.arrays import Indices, Keys, shifted

_HALF = np.uint64(32)
_ODD = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Bag:
    """Which features each row has: `keys[i]` belongs to `rows[i]`. Sorted by row, without repeats."""

    rows: Indices
    keys: np.typing.NDArray[np.uint32]

    @classmethod
    def of(cls, salt: int, *groups: tuple[Indices, Keys]) -> "Bag":
        """`salt` and a group's place keep the same word apart when it plays different roles."""
        packed = [
            (rows.astype(np.uint64) << _HALF) | (combine(keys, 100 * salt + place) >> _HALF)
            for place, (rows, keys) in enumerate(groups)
        ]
        entries = np.sort(np.concatenate(packed))
        entries = entries[entries != shifted(entries, 1)]
        return cls((entries >> _HALF).astype(np.int32), entries.astype(np.uint32))

    def by(self, salts: Keys) -> "Bag":
        """The same features, kept apart by each row's salt."""
        return Bag(self.rows, (combine(salts[self.rows], self.keys) >> _HALF).astype(np.uint32))


def combine(first: Keys, second: ArrayLike) -> Keys:
    """A hash of two keys in order. It is the same on every machine, as the weights need."""
    mixed = first * _ODD
    return np.asarray(((mixed ^ (mixed >> np.uint64(29))) + np.asarray(second, np.uint64)) * _ODD)


def preceding(rows: Indices, keys: Keys, reach: int) -> Keys:
    """For each distance up to `reach` in turn, the key that far before each key in its row, or 0."""
    steps = range(1, reach + 1)
    return np.concatenate([np.where(rows == shifted(rows, -by, -1), shifted(keys, -by), 0) for by in steps])


def paired(rows: Indices, keys: Keys, reach: int) -> tuple[Indices, Keys]:
    return np.tile(rows, reach), combine(np.tile(keys, reach), preceding(rows, keys, reach))
