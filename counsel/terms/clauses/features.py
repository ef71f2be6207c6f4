"""Describes each sentence of a document by its words, its headings and what leads into it."""

from dataclasses import dataclass

import numpy as np

from counsel.documents.model import Document
from counsel.language import fold, lexicon
from counsel.terms.clauses.arrays import Flags, Indices, Keys, shifted
from counsel.terms.clauses.memo import per_document
from counsel.terms.clauses.words import Words, combine, split

_HALF = np.uint64(32)
_HEADING_LETTERS = 120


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


@dataclass(frozen=True)
class Trail:
    """The headings above each sentence, one after another. `owners` has the sentence of each word."""

    folded: str
    words: Words
    owners: Indices


@dataclass(frozen=True)
class Features:
    """Every array but `words` and `owners` (the sentence of each word, or -1) has a row per sentence."""

    words: Words
    owners: Indices
    starts: Indices
    ends: Indices
    clauses: Indices
    lengths: Indices
    is_heading: Flags
    opens_line: Flags
    trail: Trail
    wording: Bag
    pairings: Bag
    headings: Bag
    lead_in: Bag

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def bags(self) -> tuple[Bag, ...]:
        return self.wording, self.pairings, self.headings, self.lead_in


@per_document
def features(document: Document) -> Features:
    table = [(sentence.start, sentence.end, sentence.clause, sentence.is_heading) for sentence in document.sentences]
    starts, ends, clauses, is_heading = np.array(table, np.int64).reshape(-1, 4).T
    words = split(document.folded)
    owners = np.searchsorted(starts, words.starts, "right") - 1
    owners[words.starts >= np.append(ends, 0)[owners]] = -1
    telling = (owners >= 0) & ~words.among(",.\n")
    rows, stems, longer_stems = owners[telling], words.stems(5)[telling], words.stems(6)[telling]
    fillers = split(fold(lexicon("topics", document.language)["fillers"])).whole()
    weighty = ~np.isin(words.whole()[telling], fillers) & ~words.among('"();')[telling]
    followed = rows < len(starts) - 1
    lines = np.searchsorted(words.starts[words.among("\n")], starts)
    trail = _trail(document, clauses)
    return Features(
        words=words,
        owners=owners,
        starts=starts,
        ends=ends,
        clauses=clauses,
        lengths=np.bincount(rows, minlength=len(starts)),
        is_heading=is_heading.astype(bool),
        opens_line=lines != shifted(lines, -1, -1),
        trail=trail,
        wording=Bag.of(1, (rows, words.whole()[telling]), (rows, stems), paired(rows, longer_stems, 1)),
        pairings=Bag.of(6, paired(rows[weighty], stems[weighty], 4)),
        headings=_headings(trail, len(starts)),
        lead_in=Bag.of(3, (rows[followed] + 1, longer_stems[followed])),
    )


def paired(rows: Indices, keys: Keys, reach: int) -> tuple[Indices, Keys]:
    """Each key with each of the `reach` keys before it in its row."""
    earlier = [np.where(rows == shifted(rows, -by, -1), shifted(keys, -by), 0) for by in range(1, reach + 1)]
    return np.tile(rows, reach), combine(np.tile(keys, reach), np.concatenate(earlier))


def _trail(document: Document, clauses: Indices) -> Trail:
    trails = [
        fold(" ".join(above.heading[:_HEADING_LETTERS] for above in document.lineage(clause)[:3]))
        for clause in document.clauses
    ]
    lines = [trails[clause] for clause in clauses.tolist()]
    folded = " ".join(lines)
    words = split(folded)
    return Trail(folded, words, np.searchsorted(np.cumsum([len(line) + 1 for line in lines]), words.starts, "right"))


def _headings(trail: Trail, count: int) -> Bag:
    """The words of the headings above each sentence, and how far into the document it is."""
    stems, every = trail.words.stems(6), np.arange(count)
    depth = np.log2(np.minimum(every, 32) + 1).astype(np.uint64)
    return Bag.of(2, (trail.owners, stems), paired(trail.owners, stems, 1), (every, depth))
