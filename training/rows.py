"""Trains and scores the trees that match a row of a playbook to a term.

A line of `rows/*.tsv` gives a row's language, its topic, its position, and the term that checks it, or `-` for none.
The rows are model-written and model-labelled.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import cast
from zlib import crc32

import numpy as np

from counsel.language import Language
from counsel.positions.matching import described, match
from counsel.reader.arrays import Flags, Floats
from counsel.reader.forest import Forest
from training.corpus import FOLDS
from training.fitting import fit_forest, out_of_fold

_RISING = range(47)  # the columns that say how well a term matches, and by how much it leads


@dataclass(frozen=True)
class Row:
    language: Language
    topic: str
    position: str
    term: str

    @cached_property
    def lesson(self) -> tuple[Floats, Flags]:
        terms, table = described(self.topic, self.position, self.language)
        return table, np.array([term.name == self.term for term in terms])


def rows_in(name: str) -> list[Row]:
    lines = (Path(__file__).with_name("rows") / f"{name}.tsv").read_text("utf-8").splitlines()
    return [Row(cast(Language, language), *cells) for language, *cells in (line.split("\t") for line in lines)]


def train_row_matcher() -> Forest:
    rows = rows_in("tuning")
    folds = [crc32(row.topic.lower().encode()) % FOLDS for row in rows]
    print("cross-validated:", _report(out_of_fold(rows, folds, lambda seen: partial(_outcome, trees=_fit(seen)))))
    trees = _fit(rows)
    print("first sight:", _report(_outcome(row, trees) for row in rows_in("first_sight")))
    return trees


def _fit(rows: Sequence[Row]) -> Forest:
    table, truth = map(np.concatenate, zip(*(row.lesson for row in rows), strict=True))
    return fit_forest(table, truth, trees=200, leaves=10, rising=_RISING)


def _outcome(row: Row, trees: Forest) -> str:
    term = match(row.topic, row.position, row.language, trees).term
    given = "plain language" if term is None else "its term" if term.name == row.term else "a wrong term"
    return f"{'without' if row.term == '-' else 'with'} a term, given {given}"


def _report(outcomes: Iterable[str]) -> str:
    return "; ".join(f"{count} {outcome}" for outcome, count in sorted(Counter(outcomes).items()))
