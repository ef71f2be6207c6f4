"""What the clause finder labels: every sentence, and then the words of those that may name a party or a date."""

import numpy as np
from numpy.typing import ArrayLike

from counsel.documents.model import Document
from counsel.terms.clauses.arrays import Flags, Floats, Indices, Keys, logit, shifted
from counsel.terms.clauses.bags import Bag, headings, lead_in, pairings, wording
from counsel.terms.clauses.cuad import PARTICULARS
from counsel.terms.clauses.layout import layout_of
from counsel.terms.clauses.notions import notion_bags
from counsel.terms.clauses.stages import Rows
from counsel.terms.clauses.words import combine

_SENTENCES_PER_PARTICULAR = 4
_WORDS_PER_SENTENCE = 600  # a cover page can run on for pages without a full stop


def sentence_rows(document: Document) -> Rows:
    layout = layout_of(document)
    every = np.arange(len(layout))
    traits: list[ArrayLike] = [
        layout.lengths,
        shifted(layout.lengths, -1),
        shifted(layout.lengths, 1),
        layout.is_heading,
        shifted(layout.is_heading, -1),
        layout.opens_line,
        shifted(layout.opens_line, 1),
        every,
        every / len(every),
        np.full(len(every), len(every)),
        [document.text[start].islower() for start in layout.starts.tolist()],
        [".;:".find(document.text[end - 1]) for end in layout.ends.tolist()],
        [".;:".find(document.text[end - 1]) for end in shifted(layout.ends, -1, 1).tolist()],
    ]
    bags = [
        wording(layout),
        pairings(layout, document.language),
        headings(layout),
        lead_in(layout),
        *notion_bags(document),
    ]
    return Rows(layout.starts, layout.ends, bags, layout.clauses, np.column_stack(traits), 20, -0.96)


def word_rows(document: Document, by_sentence: Floats) -> Rows:
    """`by_sentence` holds the probability of each type in each sentence."""
    layout, likely = layout_of(document), by_sentence[:, : len(PARTICULARS)]
    best = np.argsort(-likely, axis=0, kind="stable")[:_SENTENCES_PER_PARTICULAR]
    read = np.union1d(best[np.take_along_axis(likely, best, axis=0) > 0.02], best[0])
    chosen = np.flatnonzero(np.isin(layout.owners, read))
    depth = chosen - np.searchsorted(layout.words.starts, layout.starts[layout.owners[chosen]])
    chosen, depth = chosen[depth < _WORDS_PER_SENTENCE], depth[depth < _WORDS_PER_SENTENCE]
    starts, ends, owners = layout.words.starts[chosen], layout.words.ends[chosen], layout.owners[chosen]
    keys, every = layout.words.whole()[chosen], np.arange(len(chosen))
    written = (document.text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True))
    case = np.array([word[0].isupper() + word.isupper() for word in written], np.uint64)
    shapes = np.where(case > 0, case, keys)
    bracketed = _unclosed(layout.words.among("(")[chosen], layout.words.among(")")[chosen])
    quoted = np.cumsum(layout.words.among('"')[chosen]) % 2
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
    _, same, uses = np.unique(layout.words.whole(), return_inverse=True, return_counts=True)
    traits = [
        logit(likely)[owners],
        (logit(likely) - logit(likely.max(axis=0)))[owners],
        *(shifted(case, by) for by in (-1, 0, 1)),
        *(chosen, depth, layout.lengths[owners], bracketed, quoted, ends - starts),
        uses[same[chosen]] / len(layout),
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
