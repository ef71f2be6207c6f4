"""The trained reader: which passages deal with each term, which way, and which figure is meant.

A linear model scores every passage for every term, and trees turn the best scores into probabilities, given the
passage's neighbours and rivals. Two more linear models choose among the term's answers and the passage's figures.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, Protocol

import numpy as np
from numpy.typing import ArrayLike

from counsel.analysis import Analysis, Figure, Passage
from counsel.memo import remembered
from counsel.reader.arrays import Arrays, Floats, Indices, Keys, load, section, shifted, sigmoid
from counsel.reader.context import Candidates, candidates
from counsel.reader.features import answer_bags, figure_bags, topic_bags
from counsel.reader.forest import Forest
from counsel.reader.linear import Linear
from counsel.reader.tokens import Tokens, key_of, tokens_of, windows

# A passage's answers, besides a term's own values: it gives a figure, leaves the term open, takes a promise back, or
# only looks like the term.
FIGURE, OPEN, BACK, ALIKE = "#", "?", "!", "~"

_SHORTLIST, _LEAST_SCORE = 60, -0.7
_FAINTEST = 0.04
_BATCH = 2000  # passages at a time, so that memory stays flat however long the document is


@dataclass(frozen=True, eq=False)
class Claim:
    """`confidence` is the probability that the passage deals with the term, and `answers` share that out."""

    term: str
    passage: Passage
    confidence: float
    answers: dict[str, float]

    @property
    def answer(self) -> str:
        return max(self.answers, key=self.answers.__getitem__)

    def probability(self, answer: str) -> float:
        return self.confidence * self.answers.get(answer, 0)


@dataclass(frozen=True)
class KeyWords:
    """How much each meaning has to do with each term. `keys` are sorted, and `weights` has a column for each term."""

    keys: Keys
    weights: Floats

    def telling(self, tokens: Tokens, terms: Indices) -> Floats:
        """For each word, given the term of its row."""
        places = np.minimum(np.searchsorted(self.keys, tokens.meanings), len(self.keys) - 1)
        return np.asarray(self.weights[places, terms[tokens.rows]] * (self.keys[places] == tokens.meanings), np.float32)


@dataclass(frozen=True)
class Verdicts:
    """Trees that weigh the answers to a term for a whole dossier. `habits` says how common each is on real paper."""

    habits: dict[str, float]
    forest: Forest

    @staticmethod
    def habits_of(habits: dict[str, float], term: str, answer: str) -> list[float]:
        return [habits.get(f"{term} {name}", 0) for name in (answer, "silent", "nopass")]

    def probabilities(self, term: str, answers: list[str], table: list[list[float]]) -> list[float]:
        rows = [[*row, *self.habits_of(self.habits, term, name)] for name, row in zip(answers, table, strict=True)]
        odds = self.forest.probabilities(np.array(rows, np.float32))
        return list((odds / odds.sum()).tolist())


class Reads(Protocol):
    """The trained reader, or the reader of one term of a lawyer's own."""

    @property
    def terms(self) -> list[str]: ...

    @property
    def verdicts(self) -> Verdicts | None: ...

    def claims(self, analysis: Analysis, term: str) -> list[Claim]: ...

    def weigh(self, term: str, figures: Sequence[tuple[Passage, Figure]]) -> list[float]: ...


@dataclass(frozen=True, eq=False)
class Reader:
    """`choices` has a row for each of `terms`, which names that term's answer in each column of `answers`."""

    terms: list[str]
    choices: list[list[str]]
    key_words: KeyWords
    topics: Linear
    context: Forest
    answers: Linear
    figures: Linear
    verdicts: Verdicts

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Reader":
        return cls(
            arrays["terms"].tolist(),
            arrays["choices"].tolist(),
            KeyWords(**section(arrays, "key_words")),
            Linear.from_arrays(section(arrays, "topics")),
            Forest.from_arrays(section(arrays, "context")),
            Linear.from_arrays(section(arrays, "answers")),
            Linear.from_arrays(section(arrays, "figures")),
            Verdicts(
                dict(zip(arrays["habit_names"].tolist(), arrays["habits"].tolist(), strict=True)),
                Forest.from_arrays(section(arrays, "verdicts")),
            ),
        )

    def to_arrays(self) -> Arrays:
        parts = {name: getattr(self, name).to_arrays() for name in ("topics", "context", "answers", "figures")}
        parts |= {"key_words": vars(self.key_words), "verdicts": self.verdicts.forest.to_arrays()}
        arrays = {f"{name}.{key}": array for name, part in parts.items() for key, array in part.items()}
        habits = self.verdicts.habits
        lists = {"terms": self.terms, "choices": self.choices, "habit_names": [*habits], "habits": [*habits.values()]}
        return arrays | {name: np.array(values) for name, values in lists.items()}

    def claims(self, analysis: Analysis, term: str) -> list[Claim]:
        """In the order of the document."""
        return _claims(analysis, self).get(term, [])

    def weigh(self, term: str, figures: Sequence[tuple[Passage, Figure]]) -> list[float]:
        """For each figure, the probability that it is the term's, if its passage gives one."""
        if not figures:
            return []
        starts = [(windows(passage), passage.word_at(figure.start)) for passage, figure in figures]
        firsts = [max((first for first in each if first <= word), default=each[0]) for each, word in starts]
        tokens = tokens_of([passage for passage, _ in figures], firsts)
        salts = np.full(len(figures), key_of(term), np.uint64)
        scores = self.figures.scores(figure_bags(tokens, salts, [figure for _, figure in figures]), len(figures))
        return list(sigmoid(scores[:, 0]).tolist())

    def read(self, passages: Sequence[Passage]) -> list[Claim]:
        """Passages of one document, in order."""
        passages, firsts = zip(*((one, first) for one in passages for first in windows(one)), strict=True)
        tokens = tokens_of(passages, firsts)
        found = in_context(passages, self.topics.shares(topic_bags(tokens), tokens.count))
        confidence = self.context.probabilities(found.table)
        kept = confidence >= _FAINTEST
        rows, terms, confidence = found.rows[kept], found.labels[kept], confidence[kept]
        if not len(rows):
            return []
        tokens = tokens.of_rows(rows)
        bags = answer_bags(tokens, self._salts[terms], self.key_words.telling(tokens, terms))
        odds = self.answers.scores(bags, len(rows))
        confidence = confidence * (1 - sigmoid(odds[:, 0]))
        powers = np.exp(odds[:, 1:] - odds[:, 1:].max(axis=1, keepdims=True)) * self._is_choice[terms, 1:]
        shares = powers / powers.sum(axis=1, keepdims=True)
        return [
            Claim(self.terms[term], passages[row], sure, {name: one for name, one in answers if name})
            for row, term, sure, own in zip(rows, terms, confidence.tolist(), shares.tolist(), strict=True)
            for answers in [zip(self.choices[term][1:], own, strict=True)]
            if sure >= _FAINTEST
        ]

    @cached_property
    def _salts(self) -> Keys:
        return np.array([key_of(term) for term in self.terms], np.uint64)

    @cached_property
    def _is_choice(self) -> Floats:
        return np.asarray(np.array(self.choices) != "", np.float32)


def readable(analysis: Analysis) -> list[Passage]:
    """Headings are left out: "No AI training" may stand over a clause that allows it."""
    return [passage for passage in analysis.passages if not passage.is_title]


def in_context(passages: Sequence[Passage], shares: Floats) -> Candidates:
    """The passages that score well enough on a term to be judged by the trees."""
    is_item = np.array([passage.lead_in is not None for passage in passages])
    traits: list[ArrayLike] = [
        [len(passage.text) - passage.own for passage in passages],
        is_item,
        shifted(is_item, 1),
        [passage.is_row for passage in passages],
        [passage.text.endswith(":") for passage in passages],
        np.full(len(passages), len(passages)),
    ]
    clauses = np.array([passage.sentence.clause for passage in passages])
    return candidates(shares, clauses, np.column_stack(traits), _SHORTLIST, _LEAST_SCORE)


@remembered
def _claims(analysis: Analysis, reader: Reader) -> dict[str, list[Claim]]:
    passages, by_term = readable(analysis), dict[str, list[Claim]]()
    for start in range(0, len(passages), _BATCH):
        for claim in reader.read(passages[start : start + _BATCH]):
            by_term.setdefault(claim.term, []).append(claim)
    return by_term


@cache
def shipped(name: Literal["terms", "nda"] = "terms") -> Reader:
    return Reader.from_arrays(load(name))
