"""Which of the subjects that buyers ask about a question is on."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from counsel.analysis import stem, words_of
from counsel.language import LANGUAGES, Language, lexicon
from counsel.questions.vectors import shipped_vectors, unit
from counsel.questions.wording import Token, keys_of, tokens_in
from counsel.reader.arrays import Floats

_SENSE, _PAIR = 0.7, 0.6  # beside the word itself
Features = dict[object, float]


@dataclass(frozen=True)
class Subject:
    """`likeness` is between 0 and 1."""

    name: str
    likeness: float

    def drafted(self, language: Language) -> list[list[Token]]:
        return _drafted(self.name, language)


def subjects_of(question: str, language: Language, count: int | None = 6) -> list[Subject]:
    """The likeliest first. A subject counts by all that is said of it, and by its one nearest question."""
    index = _index()
    whole, nearest = np.zeros(len(index.names)), np.zeros(len(index.owners))
    for feature, weight in index.weighed(_features(question, language)).items():
        if feature in index.questions:
            rows, values = index.questions[feature]
            nearest[rows] += weight * values
    np.add.at(whole, index.owners, nearest)
    best = np.zeros(len(index.names))
    np.maximum.at(best, index.owners, nearest)
    meant = index.vectors @ shipped_vectors().of_text(keys_of(tokens_in(question, language)))
    likeness = (whole / index.lengths + best + np.maximum(meant, 0) ** 2) / 3
    return [Subject(index.names[at], float(likeness[at])) for at in np.argsort(-likeness)[:count]]


def telling(token: Token) -> float:
    """How much a word says about a question's subject: "happens" is asked of everything, "escrow" of one thing."""
    return _index().rarity.get((token.stem, token.language), math.log(len(_index().names)))


def language_of(question: str) -> Language:
    """By how many of its words each language's questions have."""
    known = _index().rarity
    counts = {
        language: sum((stem(word.form, language), language) in known for word in words_of(question, language))
        - sum(not word.role for word in words_of(question, language))
        for language in LANGUAGES
    }
    return "es" if "¿" in question else max(LANGUAGES, key=counts.__getitem__)


class _Index:
    def __init__(self) -> None:
        self.names = list(lexicon("subjects", "en"))
        texts = [
            (owner, text, language)
            for owner, name in enumerate(self.names)
            for language in LANGUAGES
            for kind in ("asked", "drafted")
            for text in listed(name, kind, language)
        ]
        said = [(owner, _features(text, language)) for owner, text, language in texts]
        self.owners = np.array([owner for owner, _ in said])
        spread = Counter(feature for _, feature in {(owner, one) for owner, features in said for one in features})
        self.rarity = {feature: math.log(len(self.names) / count) for feature, count in spread.items()}
        entries: dict[object, list[tuple[int, float]]] = {}
        sums = [Counter[object]() for _ in self.names]
        for row, (owner, features) in enumerate(said):
            for feature, value in self.weighed(features).items():
                entries.setdefault(feature, []).append((row, value))
                sums[owner][feature] += value  # type: ignore[assignment]
        self.questions = {feature: tuple(map(np.array, zip(*own, strict=True))) for feature, own in entries.items()}
        each = np.array([shipped_vectors().of_text(keys_of(tokens_in(text, language))) for _, text, language in texts])
        self.vectors = unit(np.add.reduceat(each, np.searchsorted(self.owners, range(len(self.names)))))
        self.lengths: Floats = np.array([math.hypot(*one.values()) for one in sums])

    def weighed(self, features: Features) -> Features:
        values = {one: weight * self.rarity.get(one, 0 if weight < 1 else 3) for one, weight in features.items()}
        length = math.hypot(*values.values()) or 1
        return {one: value / length for one, value in values.items()}


_index = cache(_Index)


def _features(text: str, language: Language) -> Features:
    stems: Sequence[str] = [stem(word.form, language) for word in words_of(text, language)]
    found: Features = dict.fromkeys(pairwise(stems), _PAIR)
    for token in tokens_in(text, language):
        found |= {sense: _SENSE / len(token.senses) ** 0.5 for sense in token.senses}
    return found | {(one, language): 1 for one in stems}


def listed(name: str, kind: str, language: Language) -> list[str]:
    return str(lexicon("subjects", language)[name][kind]).split(";")


@cache
def _drafted(name: str, language: Language) -> list[list[Token]]:
    return [tokens for text in listed(name, "drafted", language) if (tokens := tokens_in(text, language))]
