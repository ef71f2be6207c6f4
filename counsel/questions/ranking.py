"""Ranks a dossier's passages for a question, and quotes the best with the sentences that belong to them."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from counsel.dossier import Dossier, Evidence
from counsel.questions.features import Papers, papers_of
from counsel.questions.subjects import Subject, language_of, subjects_of
from counsel.questions.wording import tokens_in
from counsel.reader.arrays import Floats, load
from counsel.reader.forest import Forest

ANSWERS = 0.15  # from this probability a passage is offered as an answer
_LONGEST_QUOTE = 900  # characters, unless one sentence is longer


@dataclass(frozen=True)
class Bearing:
    """`quotes` are the best first, and `confidence` is the probability that the first answers the question."""

    quotes: tuple[Evidence, ...]
    confidence: float
    subjects: tuple[Subject, ...]

    @property
    def answers(self) -> bool:
        return self.confidence >= ANSWERS


def bearing_on(question: str, dossier: Dossier, limit: int = 3, ranker: Forest | None = None) -> Bearing:
    """`ranker` is for measuring other weights."""
    if not any(not passage.is_title for analysis in dossier.analyses for passage in analysis.passages):
        return Bearing((), 0, ())
    table, subjects = described(question, dossier)
    odds = (ranker or _shipped()).probabilities(table)
    return Bearing(best_quotes(odds, dossier, limit), float(odds.max()), tuple(subjects))


def described(question: str, dossier: Dossier) -> tuple[Floats, list[Subject]]:
    language = language_of(question)
    subjects = subjects_of(question, language)
    return papers_of(dossier).table(tokens_in(question, language), language, subjects), subjects


def best_quotes(odds: Floats, dossier: Dossier, limit: int) -> tuple[Evidence, ...]:
    papers, quotes, taken = papers_of(dossier), dict[str, Evidence](), np.zeros(len(odds), bool)
    for row in np.argsort(-odds, kind="stable").tolist():
        if len(quotes) == limit:
            break
        if not taken[row]:
            first, last = _stretch(row, odds * ~taken - taken, papers)
            taken[first : last + 1] = True
            opening, closing = papers.passages[first], papers.passages[last]
            quote = dossier.analyses[opening.analysis].cite(opening.span[0], closing.sentence.end)
            quotes.setdefault(quote.quote, quote)
    return tuple(quotes.values())


def _stretch(row: int, odds: Floats, papers: Papers) -> tuple[int, int]:
    """Grows within the clause towards the likelier neighbour. A row that is quoted already has negative odds."""
    first = last = row
    passages = papers.passages
    while True:
        beside = [
            at
            for at in (last + 1, first - 1)
            if 0 <= at < len(odds)
            and odds[at] >= 0
            and papers.clauses[at] == papers.clauses[row]
            and passages[max(at, last)].sentence.end - passages[min(at, first)].span[0] <= _LONGEST_QUOTE
        ]
        if not beside:
            return first, last
        at = max(beside, key=lambda at: float(odds[at]))
        first, last = min(first, at), max(last, at)


@cache
def _shipped() -> Forest:
    return Forest.from_arrays(load("questions"))
