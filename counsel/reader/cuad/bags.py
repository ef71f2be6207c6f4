"""Describes each sentence by hashed features: its words, its headings and what leads into it."""

from dataclasses import dataclass

import numpy as np

from counsel.language import Language, lexicon
from counsel.reader.arrays import Indices, Keys, shifted
from counsel.reader.cuad.grid import Grid
from counsel.reader.cuad.words import combine, split

_HALF = np.uint64(32)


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


def wording(grid: Grid) -> Bag:
    words, telling, rows = grid.words, grid.telling, grid.owners[grid.telling]
    singles = (rows, words.whole()[telling]), (rows, words.stems(5)[telling])
    return Bag.of(1, *singles, _paired(rows, words.stems(6)[telling], 1))


def pairings(grid: Grid, language: Language) -> Bag:
    """Words that stand near each other: "assign consent", however many fillers come between."""
    words, fillers = grid.words, split(lexicon("topics", language)["fillers"]).whole()
    weighty = grid.telling & ~np.isin(words.whole(), fillers) & ~words.among('"();')
    return Bag.of(6, _paired(grid.owners[weighty], words.stems(5)[weighty], 4))


def headings(grid: Grid) -> Bag:
    """The words of the headings above each sentence, and how far into the document it is."""
    rows, stems, every = grid.trail.owners, grid.trail.words.stems(6), np.arange(len(grid))
    depth = np.log2(np.minimum(every, 32) + 1).astype(np.uint64)
    return Bag.of(2, (rows, stems), _paired(rows, stems, 1), (every, depth))


def lead_in(grid: Grid) -> Bag:
    """The words of the sentence before."""
    followed = grid.telling & (grid.owners < len(grid) - 1)
    return Bag.of(3, (grid.owners[followed] + 1, grid.words.stems(6)[followed]))


def preceding(rows: Indices, keys: Keys, reach: int) -> Keys:
    """For each distance up to `reach` in turn, the key that far before each key in its row, or 0."""
    steps = range(1, reach + 1)
    return np.concatenate([np.where(rows == shifted(rows, -by, -1), shifted(keys, -by), 0) for by in steps])


def _paired(rows: Indices, keys: Keys, reach: int) -> tuple[Indices, Keys]:
    return np.tile(rows, reach), combine(np.tile(keys, reach), preceding(rows, keys, reach))
