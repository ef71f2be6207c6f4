"""Describes each sentence by hashed features: its words, its headings and what leads into it."""

import numpy as np

from counsel.documents import Document
from counsel.language import Language, lexicon
from counsel.reader.arrays import Indices, Keys
from counsel.reader.bags import Bag, combine, paired, preceding
from counsel.reader.cuad.grid import Grid, grid_of
from counsel.reader.cuad.words import Words, split
from counsel.reader.glossary import notion

_REACH = 7  # how many notions apart two may be and still count as a pair


def wording(grid: Grid) -> Bag:
    words, telling, rows = grid.words, grid.telling, grid.owners[grid.telling]
    singles = (rows, words.whole()[telling]), (rows, words.stems(5)[telling])
    return Bag.of(1, *singles, paired(rows, words.stems(6)[telling], 1))


def pairings(grid: Grid, language: Language) -> Bag:
    """Words that stand near each other: "assign consent", however many fillers come between."""
    words, fillers = grid.words, split(lexicon("glossary", language)["fillers"]).whole()
    weighty = grid.telling & ~np.isin(words.whole(), fillers) & ~words.among('"();')
    return Bag.of(6, paired(grid.owners[weighty], words.stems(5)[weighty], 4))


def headings(grid: Grid) -> Bag:
    """The words of the headings above each sentence, and how far into the document it is."""
    rows, stems, every = grid.trail.owners, grid.trail.words.stems(6), np.arange(len(grid))
    depth = np.log2(np.minimum(every, 32) + 1).astype(np.uint64)
    return Bag.of(2, (rows, stems), paired(rows, stems, 1), (every, depth))


def lead_in(grid: Grid) -> Bag:
    """The words of the sentence before."""
    followed = grid.telling & (grid.owners < len(grid) - 1)
    return Bag.of(3, (grid.owners[followed] + 1, grid.words.stems(6)[followed]))


def notion_bags(document: Document) -> tuple[Bag, Bag]:
    """Each sentence's notions, singly and in pairs, and those of the headings above it."""
    grid = grid_of(document)
    rows, notions = _notions(grid.words, grid.owners, document.folded, document.language)
    earlier, later = preceding(rows, notions, _REACH), np.tile(notions, _REACH)
    # The languages order their words differently, so most pairs have no order.
    unordered = combine(np.minimum(earlier, later), np.maximum(earlier, later))
    adjacent = combine(earlier[: len(rows)], notions)
    above = _notions(grid.trail.words, grid.trail.owners, grid.trail.folded, document.language)
    return Bag.of(7, (rows, notions), (rows, adjacent), (np.tile(rows, _REACH), unordered)), Bag.of(8, above)


def _notions(words: Words, owners: Indices, folded: str, language: Language) -> tuple[Indices, Keys]:
    _, firsts, same = np.unique(words.whole(), return_index=True, return_inverse=True)
    spans = zip(words.starts[firsts].tolist(), words.ends[firsts].tolist(), strict=True)
    notions = np.array([notion(folded[start:end], language) for start, end in spans], np.uint64)[same]
    known = (notions > 0) & (owners >= 0)
    return owners[known], notions[known]
