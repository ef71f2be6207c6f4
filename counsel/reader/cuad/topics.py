"""Says how likely each sentence is to deal with each topic of a vendor playbook, in English or Spanish.

A topic is what a sentence is about, not what it allows: "we never sell your data" is on `sells_customer_data`.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from counsel.documents.model import Document
from counsel.memo import remembered
from counsel.reader.arrays import Arrays, Floats, load, sigmoid
from counsel.reader.cuad.bags import Bag, wording
from counsel.reader.cuad.grid import grid_of
from counsel.reader.cuad.notions import notion_bags
from counsel.reader.linear import Linear


@dataclass(frozen=True)
class TopicModel:
    """`slope` and `shift` turn a topic's linear score into log odds."""

    names: tuple[str, ...]
    linear: Linear
    slope: Floats
    shift: Floats

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "TopicModel":
        return cls(tuple(arrays["names"].tolist()), Linear.from_arrays(arrays), arrays["slope"], arrays["shift"])

    def to_arrays(self) -> Arrays:
        return self.linear.to_arrays() | {"names": np.array(self.names), "slope": self.slope, "shift": self.shift}

    def probabilities(self, document: Document) -> Floats:
        scores = self.linear.shares(topic_bags(document), len(document.sentences)).sum(axis=0)
        return sigmoid(scores * self.slope + self.shift) * ~grid_of(document).is_heading[:, None]


def topic_bags(document: Document) -> tuple[Bag, ...]:
    return wording(grid_of(document)), *notion_bags(document)


def names() -> tuple[str, ...]:
    return _model().names


def probabilities(document: Document, topic: str) -> Floats:
    """One for each of `document.sentences`. A heading gets 0. Raises `ValueError` for a topic not in `names()`."""
    return _table(document)[:, names().index(topic)]


def sentences_on(document: Document, topic: str, at_least: float = 0.5) -> dict[int, float]:
    """The probability of each sentence that reaches `at_least`, by its index, likeliest first."""
    likely = probabilities(document, topic)
    found = np.flatnonzero(likely >= at_least)
    return {int(index): float(likely[index]) for index in found[np.argsort(-likely[found], kind="stable")]}


@remembered
def _table(document: Document) -> Floats:
    return _model().probabilities(document) if document.sentences else np.zeros((0, len(names())))


@cache
def _model() -> TopicModel:
    return TopicModel.from_arrays(load("topics"))
