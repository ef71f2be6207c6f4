"""A vector for each word of both languages, trained so that a question's sum lies near that of its answer."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from counsel.reader.arrays import Arrays, Floats, load

HEADING = 0.5  # what a word of a passage's headings counts for, beside one of its own


class Vectors:
    """The longer a word's vector, the more the word matters. One that is not known has none."""

    def __init__(self, arrays: Arrays) -> None:
        self._places = {key: place for place, key in enumerate(arrays["keys"].tobytes().decode().split("\n"))}
        self._table = np.vstack([arrays["vectors"] * arrays["scale"][:, None], np.zeros(arrays["vectors"].shape[1])])

    def directions(self, keys: Sequence[str]) -> Floats:
        return unit(self._of(keys))

    def of_text(self, keys: Sequence[str], headings: Sequence[str] = ()) -> Floats:
        return unit(self._of(keys).sum(axis=0) + HEADING * self._of(headings).sum(axis=0))

    def _of(self, keys: Sequence[str]) -> Floats:
        return np.asarray(self._table[[self._places.get(key, -1) for key in keys]], np.float32)


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))


@cache
def shipped_vectors() -> Vectors:
    return Vectors(load("vectors"))
