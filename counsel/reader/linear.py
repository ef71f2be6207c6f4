"""A linear model over bags of features, with a column per label and weights of one byte."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from counsel.reader.arrays import Arrays, Floats, Indices
from counsel.reader.bags import Bag

_BATCH = 1 << 13  # features at a time, so that memory stays flat however long the document is


@dataclass(frozen=True)
class Vocabulary:
    """The features that a model knows, sorted, with the inverse document frequency of each.

    The more `damping`, the longer a row may be before its words start to count for less.
    """

    keys: NDArray[np.uint32]
    rarity: Floats
    damping: Floats

    def weigh(self, bag: Bag) -> tuple[Indices, Indices, Floats]:
        """Rows, columns and values of the bag's TF-IDF matrix."""
        columns = np.minimum(np.searchsorted(self.keys, bag.keys), len(self.keys) - 1)
        known = self.keys[columns] == bag.keys
        rows, columns = bag.rows[known], columns[known]
        values = self.rarity[columns].astype(np.float32)
        norms = np.sqrt(np.bincount(rows, values * values) + self.damping).astype(np.float32)
        return rows, columns, values / norms[rows]


@dataclass(frozen=True)
class Linear:
    vocabulary: Vocabulary
    weights: NDArray[np.int8]
    scale: Floats
    bias: Floats

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Linear":
        vocabulary = Vocabulary(arrays["keys"], arrays["rarity"], arrays["damping"])
        return cls(vocabulary, arrays["weights"], arrays["scale"], arrays["bias"])

    def to_arrays(self) -> Arrays:
        return {**vars(self.vocabulary), "weights": self.weights, "scale": self.scale, "bias": self.bias}

    def shares(self, bags: Sequence[Bag], count: int) -> Floats:
        """What each bag adds to each row's score, as (bag, row, label). The bias is counted with the first."""
        shares = np.stack([self._share(bag, count) for bag in bags])
        shares[0] += self.bias
        return shares

    def scores(self, bags: Sequence[Bag], count: int) -> Floats:
        return np.asarray(self.shares(bags, count).sum(axis=0))

    def _share(self, bag: Bag, count: int) -> Floats:
        rows, columns, values = self.vocabulary.weigh(bag)
        total = np.zeros((count, len(self.bias)), np.float32)
        for start in range(0, len(rows), _BATCH):
            batch = slice(start, start + _BATCH)
            firsts = np.flatnonzero(np.diff(rows[batch], prepend=-1))
            terms = self.weights.take(columns[batch], axis=0) * values[batch, None]
            total[rows[batch][firsts]] += np.add.reduceat(terms, firsts)
        return total * self.scale
