"""Counts as ContractEval (Liu et al., 2025) does: a type is found only if its quotes hold every labelled passage."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import mean

from counsel.reader.cuad.types import TYPES
from training.cuad.contracts import Contract, letters


@dataclass
class Score:
    """`overlaps` has, for each labelled type, the Jaccard index of the labelled and the quoted words."""

    outcomes: Counter[str] = field(default_factory=Counter)
    overlaps: list[float] = field(default_factory=list)

    def add(self, labelled: Sequence[str], quotes: Sequence[str]) -> None:
        if not labelled:
            self.outcomes["false"] += bool(quotes)
            return
        quoted = letters(" ".join(quotes))
        self.outcomes["found" if all(letters(passage) in quoted for passage in labelled) else "missed"] += 1
        self.overlaps.append(len(_words(labelled) & _words(quotes)) / len(_words(labelled) | _words(quotes)))

    @property
    def f1(self) -> float:
        return 2 * self.outcomes["found"] / max(1, self.outcomes["found"] + self.outcomes.total())

    @property
    def jaccard(self) -> float:
        return mean(self.overlaps or [0])

    def __add__(self, other: "Score") -> "Score":
        return Score(self.outcomes + other.outcomes, self.overlaps + other.overlaps)

    def __str__(self) -> str:
        counts = ", ".join(f"{self.outcomes[name]} {name}" for name in ("found", "missed", "false"))
        return f"F1 {self.f1:.3f}, Jaccard {self.jaccard:.3f} ({counts})"


def score(contracts: Iterable[Contract], answers: Iterable[Mapping[str, Sequence[str]]]) -> dict[str, Score]:
    """A score for each type. Their sum is the overall score."""
    scores: dict[str, Score] = defaultdict(Score)
    for contract, answer in zip(contracts, answers, strict=True):
        for name, labelled in zip(TYPES, contract.quotes, strict=True):
            scores[name].add(labelled, answer.get(name, ()))
    return scores


def _words(passages: Sequence[str]) -> set[str]:
    return set(re.sub(r"[.,;:]", "", " ".join(passages).lower()).replace("/", " ").split())
