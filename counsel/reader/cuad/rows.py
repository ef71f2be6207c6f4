"""What the clause finder labels: every sentence, and then the words of those that may name a party or a date."""

import numpy as np
from numpy.typing import ArrayLike

from counsel.documents.model import Document
from counsel.reader.arrays import Flags, Floats, Indices, Keys, logit, shifted
from counsel.reader.bags import Bag, combine
from counsel.reader.cuad.features import headings, lead_in, notion_bags, pairings, wording
from counsel.reader.cuad.grid import grid_of
from counsel.reader.cuad.types import PARTICULARS
from counsel.reader.stages import Rows

_SENTENCES_PER_PARTICULAR = 4
_WORDS_PER_SENTENCE = 600  # a cover page can run on for pages without a full stop


def sentence_rows(document: Document) -> Rows:
    grid = grid_of(document)
    every = np.arange(len(grid))
    traits: list[ArrayLike] = [
        grid.lengths,
        shifted(grid.lengths, -1),
        shifted(grid.lengths, 1),
        grid.is_heading,
        shifted(grid.is_heading, -1),
        grid.opens_line,
        shifted(grid.opens_line, 1),
        every,
        every / len(every),
        np.full(len(every), len(every)),
        [document.text[start].islower() for start in grid.starts.tolist()],
        [".;:".find(document.text[end - 1]) for end in grid.ends.tolist()],
        [".;:".find(document.text[end - 1]) for end in shifted(grid.ends, -1, 1).tolist()],
    ]
    bags = [
        wording(grid),
        pairings(grid, document.language),
        headings(grid),
        lead_in(grid),
        *notion_bags(document),
    ]
    return Rows(grid.starts, grid.ends, bags, grid.clauses, np.column_stack(traits), 20, -0.96)


def word_rows(document: Document, by_sentence: Floats) -> Rows:
    """`by_sentence` holds the probability of each type in each sentence."""
    grid, likely = grid_of(document), by_sentence[:, : len(PARTICULARS)]
    best = np.argsort(-likely, axis=0, kind="stable")[:_SENTENCES_PER_PARTICULAR]
    read = np.union1d(best[np.take_along_axis(likely, best, axis=0) > 0.02], best[0])
    chosen = np.flatnonzero(np.isin(grid.owners, read))
    depth = chosen - np.searchsorted(grid.words.starts, grid.starts[grid.owners[chosen]])
    chosen, depth = chosen[depth < _WORDS_PER_SENTENCE], depth[depth < _WORDS_PER_SENTENCE]
    starts, ends, owners = grid.words.starts[chosen], grid.words.ends[chosen], grid.owners[chosen]
    keys, every = grid.words.whole()[chosen], np.arange(len(chosen))
    written = (document.text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True))
    case = np.array([word[0].isupper() + word.isupper() for word in written], np.uint64)
    shapes = np.where(case > 0, case, keys)
    bracketed = _unclosed(grid.words.among("(")[chosen], grid.words.among(")")[chosen])
    quoted = np.cumsum(grid.words.among('"')[chosen]) % 2
    setting = combine(shapes, (2 * bracketed + quoted).astype(np.uint64))
    near = [
        *(shifted(keys, by) for by in range(-3, 4)),
        *(shifted(shapes, by) for by in range(-2, 3)),
        *(combine(shifted(keys, by), shifted(keys, by + 1)) for by in range(-2, 2)),
        *(combine(combine(shifted(shapes, by - 1), shifted(shapes, by)), shifted(shapes, by + 1)) for by in (-1, 0, 1)),
        setting,
        *(combine(_beyond_name(keys, case > 0, step), case) for step in (-1, 1)),
    ]
    sides = [np.concatenate([shifted(keys, side * by) for by in range(1, 11)]) for side in (-1, 1)]
    bags = Bag.of(4, *((every, key) for key in near)), Bag.of(5, *((np.tile(every, 10), side) for side in sides))
    _, same, uses = np.unique(grid.words.whole(), return_inverse=True, return_counts=True)
    traits = [
        logit(likely)[owners],
        (logit(likely) - logit(likely.max(axis=0)))[owners],
        *(shifted(case, by) for by in (-1, 0, 1)),
        *(chosen, depth, grid.lengths[owners], bracketed, quoted, ends - starts),
        uses[same[chosen]] / len(grid),
    ]
    return Rows(starts, ends, bags, owners, np.column_stack(traits), 80, -1.0)


def _unclosed(opening: Flags, closing: Flags) -> Indices:
    """1 for a word whose nearest earlier bracket is an opening one, otherwise 0."""
    every = np.arange(1, len(opening) + 1)
    return np.asarray(np.maximum.accumulate(every * opening) > np.maximum.accumulate(every * closing), np.int64)


def _beyond_name(keys: Keys, capitalised: Flags, step: int) -> Keys:
    """The first word without a capital before (`step` -1) or after (1) each word: "between" for all of a name."""
    keys, capitalised = keys[::-step], capitalised[::-step]
    nearest = np.maximum.accumulate(np.arange(len(keys)) * ~capitalised)
    return np.asarray(keys[shifted(nearest, -1)][::-step])
