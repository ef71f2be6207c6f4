"""A document as arrays: where its words, sentences and headings are."""

from dataclasses import dataclass

import numpy as np

from counsel.documents.model import Document
from counsel.language import fold
from counsel.memo import remembered
from counsel.reader.arrays import Flags, Indices, shifted
from counsel.reader.cuad.words import Words, split

_HEADING_LETTERS = 120
_HEADING_LEVELS = 3


@dataclass(frozen=True)
class Trail:
    """The headings above each sentence, one after another. `owners` has the sentence of each word."""

    folded: str
    words: Words
    owners: Indices


@dataclass(frozen=True)
class Grid:
    """`owners` has the sentence of each word, or -1. `telling` leaves out those words, commas and full stops.

    The arrays from `starts` on have a row per sentence.
    """

    words: Words
    owners: Indices
    telling: Flags
    trail: Trail
    starts: Indices
    ends: Indices
    clauses: Indices
    lengths: Indices
    is_heading: Flags
    opens_line: Flags

    def __len__(self) -> int:
        return len(self.starts)


@remembered
def grid_of(document: Document) -> Grid:
    table = [(sentence.start, sentence.end, sentence.clause, sentence.is_heading) for sentence in document.sentences]
    starts, ends, clauses, is_heading = np.array(table, np.int64).reshape(-1, 4).T
    words = split(document.folded)
    owners = np.searchsorted(starts, words.starts, "right") - 1
    owners[words.starts >= np.append(ends, 0)[owners]] = -1
    telling = (owners >= 0) & ~words.among(",.\n")
    lines = np.searchsorted(words.starts[words.among("\n")], starts)
    return Grid(
        words=words,
        owners=owners,
        telling=telling,
        trail=_trail(document, clauses),
        starts=starts,
        ends=ends,
        clauses=clauses,
        lengths=np.bincount(owners[telling], minlength=len(starts)),
        is_heading=is_heading.astype(bool),
        opens_line=lines != shifted(lines, -1, -1),
    )


def _trail(document: Document, clauses: Indices) -> Trail:
    trails = [
        fold(" ".join(above.heading[:_HEADING_LETTERS] for above in document.lineage(clause)[:_HEADING_LEVELS]))
        for clause in document.clauses
    ]
    lines = [trails[clause] for clause in clauses.tolist()]
    folded = " ".join(lines)
    words = split(folded)
    return Trail(folded, words, np.searchsorted(np.cumsum([len(line) + 1 for line in lines]), words.starts, "right"))
