"""The words of a question, and how near each comes to the words of a contract, which may be in the other language."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from counsel.analysis import Word, idea_of, stem, words_of
from counsel.language import LANGUAGES, Language, fold
from counsel.questions.vectors import shipped_vectors
from counsel.reader.arrays import Floats

_SAME_IDEA, _SAME_LINE, _COGNATE, _NEIGHBOUR = 0.8, 0.75, 0.7, 0.85
_UNRELATED = 0.3  # the cosine that any two words may have
_COGNATE_LETTERS = 5


@dataclass(frozen=True)
class Token:
    stem: str
    idea: str
    language: Language

    @property
    def senses(self) -> frozenset[int]:
        """Its lines in the thesaurus."""
        return _senses().get((self.stem, self.language), frozenset())

    @property
    def key(self) -> str:
        return f"{self.language} {self.stem}"


def tokens_in(text: str, language: Language) -> list[Token]:
    return tokens_of(words_of(text, language), language)


def tokens_of(words: Iterable[Word], language: Language) -> list[Token]:
    """Each once, without grammar, parties or figures."""
    return list(dict.fromkeys(filter(None, (_token(word.form, language) for word in words))))


def keys_of(tokens: Iterable[Token]) -> list[str]:
    return [token.key for token in tokens]


class Vocabulary:
    """The distinct words of some paper in one language."""

    def __init__(self, tokens: Sequence[Token], language: Language) -> None:
        self.tokens, self.language = tokens, language
        self._vectors = shipped_vectors().directions([token.key for token in tokens])
        self._places: dict[object, list[int]] = defaultdict(list)
        for place, token in enumerate(tokens):
            for key in (("stem", token.stem), ("idea", token.idea), ("start", _start(token)), *token.senses):
                self._places[key].append(place)

    def likeness(self, token: Token) -> Floats:
        """For each word: 1 for the same, down to 0 for one that is unrelated."""
        found: Floats = self._vectors @ shipped_vectors().directions([token.key])[0]
        found = np.clip((found - _UNRELATED) / (1 - _UNRELATED), 0, 1) ** 0.5 * _NEIGHBOUR
        keys: list[tuple[object, float]] = [(sense, _SAME_LINE) for sense in token.senses]
        if token.language == self.language:
            keys += [(("idea", token.idea), _SAME_IDEA), (("stem", token.stem), 1)]
        else:
            keys += [(("start", _start(token)), _COGNATE), (("stem", token.stem), _COGNATE if token.senses else 1)]
        for key, likeness in keys:
            places = self._places.get(key, [])
            found[places] = np.maximum(found[places], likeness)
        return np.asarray(found)


def _start(token: Token) -> str:
    return token.stem[:_COGNATE_LETTERS]


@cache
def _token(form: str, language: Language) -> Token | None:
    idea = idea_of(form, language)
    return Token(stem(form, language), idea, language) if idea else None


def thesaurus() -> Iterator[tuple[int, str, Language]]:
    """Each side of each line, with the line's number."""
    for sense, line in enumerate(Path(__file__).with_name("thesaurus.txt").read_text("utf-8").splitlines()[1:]):
        yield from ((sense, words, language) for language, words in zip(LANGUAGES, line.split("|"), strict=True))


@cache
def _senses() -> dict[tuple[str, Language], frozenset[int]]:
    senses = defaultdict(set)
    for sense, words, language in thesaurus():
        for word in fold(words).split():
            senses[stem(word, language), language].add(sense)
    return {key: frozenset(found) for key, found in senses.items()}
