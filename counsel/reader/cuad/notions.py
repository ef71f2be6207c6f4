"""Describes sentences by their notions, which "erase", "purge" and "suprimir" have in common."""

from functools import cache
from zlib import crc32

import numpy as np

from counsel.documents.model import Document
from counsel.language import Language, lexicon
from counsel.reader.arrays import Indices, Keys
from counsel.reader.cuad.bags import Bag, preceding
from counsel.reader.cuad.grid import grid_of
from counsel.reader.cuad.words import Words, combine

_REACH = 7  # how many notions apart two may be and still count as a pair
_SIGNS = {"%": "percent", "$": "money"}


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
    notions = np.array([_notion(folded[start:end], _glossary(language)) for start, end in spans], np.uint64)[same]
    known = (notions > 0) & (owners >= 0)
    return owners[known], notions[known]


def _notion(word: str, glossary: dict[str, int]) -> int:
    if word.isdigit():
        return glossary["0"]
    if word in glossary:
        return glossary[word]
    return next((glossary[stem] for end in range(len(word), 2, -1) if (stem := word[:end] + "*") in glossary), 0)


@cache
def _glossary(language: Language) -> dict[str, int]:
    names = {word: name for name, words in lexicon("topics", language)["notions"].items() for word in words.split()}
    return {word: crc32(name.encode()) for word, name in (names | _SIGNS | {"0": "number"}).items()}
