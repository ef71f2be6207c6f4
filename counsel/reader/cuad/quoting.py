"""Turns the probabilities of one clause type into the passages to quote."""

import re

import numpy as np

from counsel.documents.model import Document
from counsel.reader.arrays import Floats, Span, runs
from counsel.reader.stages import Rows

# Chosen by cross-validation within the training split.
LIKELY = 0.42  # the least confidence at which a type is reported
COMPLETENESS = 2.8  # what leaving nothing out is worth, against quoting nothing more
WORD_SHARE = 0.12  # of the likeliest word's probability
WORD_GAP = 4  # unlikely words that a quote may run across

_NAME = re.compile(r'\w(?:[^"“”()\n]*[\w.])?')


def sentence_spans(document: Document, rows: Rows, probabilities: Floats) -> list[Span]:
    """The likeliest sentences, as many as best balance leaving one out against burying the clause in its context."""
    order = np.argsort(-probabilities, kind="stable")[: np.count_nonzero(probabilities)]
    likely, lengths = probabilities[order], (rows.ends - rows.starts)[order]
    given_present = np.minimum(likely / presence(probabilities), 0.999)
    wanted = np.cumsum(given_present * lengths)
    overlap = wanted / (np.cumsum(lengths) + wanted[-1] - wanted)
    spared = np.cumsum(np.log1p(-given_present))
    count = 1 + np.argmax(overlap + COMPLETENESS * np.exp(spared[-1] - spared))
    return [(_with_number(document, first), int(rows.ends[last])) for first, last in runs(np.sort(order[:count]))]


def word_spans(rows: Rows, probabilities: Floats) -> list[Span]:
    chosen = np.flatnonzero(probabilities >= WORD_SHARE * probabilities.max())
    return [
        (int(rows.starts[first]), int(rows.ends[last]))
        for sentence in np.unique(rows.groups[chosen])
        for first, last in runs(chosen[rows.groups[chosen] == sentence], WORD_GAP)
    ]


def name_spans(document: Document, spans: list[Span]) -> list[Span]:
    """`Alder Ltd ("Supplier")` is two names."""
    return [name.span() for start, end in spans for name in _NAME.finditer(document.text, start, end)]


def presence(probabilities: Floats) -> float:
    """The probability that any of the sentences is of the type. They err together, so it is near the best one's."""
    return float((probabilities.max() + 1 - np.prod(1 - probabilities)) / 2)


def _with_number(document: Document, index: int) -> int:
    """Where a sentence starts, counting the clause number or list marker in front of it."""
    start = document.sentences[index].start
    earliest = document.sentences[index - 1].end if index else 0
    return start - len(document.text[earliest:start].rpartition("\n")[2].lstrip())
