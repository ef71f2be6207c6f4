"""Trains and scores the ranker behind `counsel ask`.

A line of `questions/*.tsv` gives a dossier, the question's language, the question, and the hash of each sentence that
answers it, or `-` where the paper does not.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from zlib import crc32

import numpy as np

from counsel.analysis import Passage
from counsel.dossier import Dossier
from counsel.questions.features import papers_of
from counsel.questions.ranking import ANSWERS, best_quotes, described
from counsel.reader.arrays import Flags, Floats
from counsel.reader.forest import Forest
from training.corpus import FOLDS, dossier_of, sentence_hash
from training.fitting import fit_forest, out_of_fold
from training.sheets import files_in

QUESTIONS = Path(__file__).with_name("questions")
_RISING = range(34)  # the columns that say how well a passage and its neighbours match


@dataclass(frozen=True)
class Asked:
    folder: Path
    language: str
    question: str
    answers: frozenset[str]

    @property
    def dossier(self) -> Dossier:
        return _dossier(self.folder)

    @cached_property
    def table(self) -> Floats:
        return described(self.question, self.dossier)[0]

    @property
    def truth(self) -> Flags:
        return np.array([_hash(passage) in self.answers for passage in papers_of(self.dossier).passages])


def asked_in(name: str, data: Path) -> list[Asked]:
    rows = (line.split("\t") for line in (QUESTIONS / f"{name}.tsv").read_text("utf-8").splitlines())
    return [
        Asked(data / at, language, words, frozenset(hashes.split()) - {"-"}) for at, language, words, hashes in rows
    ]


def train_ranker(data: Path) -> Forest:
    asked = asked_in("tuning", data)
    folds = [crc32(one.folder.name.encode()) % FOLDS for one in asked]
    print("cross-validated:", report(out_of_fold(asked, folds, lambda seen: partial(scored, ranker=_fit(seen)))))
    return _fit(asked)


def scored(one: Asked, ranker: Forest) -> Counter[str]:
    odds = ranker.probabilities(one.table)
    is_answered = bool(odds.max() >= ANSWERS)
    if not one.answers:
        return Counter({"unanswerable": 1, "said so": not is_answered})
    quotes = best_quotes(odds, one.dossier, 3)
    hits = [any(_hash(passage) in one.answers for passage in one.dossier.passages_in(quote)) for quote in quotes]
    across = "across" if one.language != one.dossier.papers[0].document.language else "within"
    return Counter({"all": 1, "first": hits[0], "three": any(hits), "doubted": not is_answered}) + Counter(
        {across: 1, f"three {across}": any(hits)}
    )


def report(scores: Iterable[Counter[str]]) -> str:
    total = sum(scores, Counter[str]())
    shares = [("three", "all"), ("first", "all"), ("three within", "within"), ("three across", "across")]
    shares += [("doubted", "all"), ("said so", "unanswerable")]
    return ", ".join(f"{part} {total[part]}/{total[of]} ({total[part] / max(1, total[of]):.1%})" for part, of in shares)


def _fit(asked: Sequence[Asked]) -> Forest:
    table, truth = np.vstack([one.table for one in asked]), np.concatenate([one.truth for one in asked])
    return fit_forest(table, truth, trees=200, leaves=12, rising=_RISING)


def _hash(passage: Passage) -> str:
    return sentence_hash(passage.analysis.document, passage.position)


@cache
def _dossier(folder: Path) -> Dossier:
    return dossier_of(files_in(folder))
