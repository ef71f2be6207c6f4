"""What words mean, as vectors learned from the company that they keep in contracts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from counsel.language import Language
from counsel.reader.arrays import Floats, Keys
from counsel.reader.tokens import key_of

_UNRELATED, _NEAR = 0.3, 0.9  # the cosine of any two words, and the most that another word can count for


@dataclass(frozen=True, eq=False)
class Meanings:
    """`keys` are sorted. A word that is not among them is like no other, and as rare as can be."""

    keys: Keys
    vectors: NDArray[np.int8]
    rarity: Floats

    def of(self, ideas: Sequence[str], language: Language) -> "Ideas":
        keys = np.array([key_of(f"{language} {idea}") for idea in ideas], np.uint64)
        places = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        is_known = self.keys[places] == keys
        vectors = self.vectors[places] * (is_known[:, None] / np.float32(127))
        rarity = np.where(is_known, self.rarity[places], self.rarity.max())
        return Ideas(np.array([key_of(idea) for idea in ideas]), vectors.astype("f4"), rarity.astype("f4"))


@dataclass(frozen=True, eq=False)
class Ideas:
    keys: Keys
    vectors: Floats
    rarity: Floats

    @classmethod
    def joined(cls, parts: Sequence["Ideas"]) -> "Ideas":
        return cls(*(np.concatenate([vars(part)[name] for part in parts]) for name in ("keys", "vectors", "rarity")))

    def likeness(self, others: "Ideas") -> Floats:
        """A row for each of these and a column for each of the others: 1 for the same idea, 0 for an unrelated one."""
        near = np.clip((self.vectors @ others.vectors.T - _UNRELATED) / (1 - _UNRELATED), 0, 1) * _NEAR
        return np.where(self.keys[:, None] == others.keys, 1, near).astype("f4")
