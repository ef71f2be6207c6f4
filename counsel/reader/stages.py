"""A model in two stages: linear scores for every row, then trees that judge the best rows in their context."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from counsel.reader.arrays import Arrays, Floats, Indices
from counsel.reader.bags import Bag
from counsel.reader.context import Candidates, candidates
from counsel.reader.forest import Forest
from counsel.reader.linear import Linear


@dataclass(frozen=True)
class Rows:
    """What is to be labelled in one document, sentences or words. `groups` and the rest are as in `candidates`."""

    starts: Indices
    ends: Indices
    bags: Sequence[Bag]
    groups: Indices
    traits: Floats
    shortlist: int
    least: float

    def __len__(self) -> int:
        return len(self.starts)

    def candidates(self, linear: Linear) -> Candidates:
        return candidates(linear.shares(self.bags, len(self)), self.groups, self.traits, self.shortlist, self.least)


@dataclass(frozen=True)
class Stages:
    linear: Linear
    forest: Forest

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Stages":
        return cls(Linear.from_arrays(arrays), Forest.from_arrays(arrays))

    def to_arrays(self) -> Arrays:
        return self.linear.to_arrays() | self.forest.to_arrays()

    def probabilities(self, rows: Rows) -> Floats:
        """For each row and label. A row that was not shortlisted gets 0."""
        shape = len(rows), len(self.linear.bias)
        return judged(self.forest, rows.candidates(self.linear), shape) if len(rows) else np.zeros(shape)


def judged(forest: Forest, shortlisted: Candidates, shape: tuple[int, int]) -> Floats:
    probabilities = np.zeros(shape, np.float32)
    probabilities[shortlisted.rows, shortlisted.labels] = forest.probabilities(shortlisted.table)
    return probabilities
