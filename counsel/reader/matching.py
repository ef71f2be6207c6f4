"""Matches passages against a lawyer's own question, key phrases and examples, word by word and by meaning.

Nothing is learned about any one term. The trees of a `Matcher` learned how far a match can be trusted, from the
built-in terms as a lawyer would have defined them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, get_args

import numpy as np

from counsel.analysis import Analysis, Passage, Word, idea_of, passage_of, stem
from counsel.language import LANGUAGES, Language
from counsel.memo import remembered
from counsel.reader.arrays import Arrays, Floats, Indices, load, section, shifted
from counsel.reader.forest import Forest
from counsel.reader.meanings import Ideas, Meanings
from counsel.reader.model import readable

Kind = Literal["phrase", "example", "question"]

WHOLE = 0.999  # the share of a cue of which nothing is missing

_SHORTLIST, _LEAST_SCORE = 14, 0.3
_REACHES = (6, 18)  # content words within which a phrase, and a sentence, must be found
_BATCH = 2000  # passages at a time
_SLACK = 2  # words
_PAIRED = 0.55  # from this likeness a word stands for the cue's


@dataclass(frozen=True, eq=False)
class Matcher:
    """`topics` judges whether a passage deals with the term, and `figures` whether a figure in it is the one meant."""

    meanings: Meanings
    topics: Forest
    figures: Forest

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Matcher":
        topics, figures = (Forest.from_arrays(section(arrays, name)) for name in ("topics", "figures"))
        return cls(Meanings(**section(arrays, "meanings")), topics, figures)

    def to_arrays(self) -> Arrays:
        return {f"{name}.{key}": array for name, part in vars(self).items() for key, array in vars(part).items()}


@cache
def shipped_matcher() -> Matcher:
    return Matcher.from_arrays(load("matcher"))


@dataclass(frozen=True, eq=False)
class Cue:
    """The question, a phrase or an example. `places` says where its content words are among the passage's words."""

    kind: Kind
    passage: Passage
    places: list[int]
    ideas: Ideas

    @classmethod
    def of(cls, kind: Kind, text: str, meanings: Meanings, language: Language) -> "Cue | None":
        """It is taken to be in the paper's language, unless its words are far commoner in another."""
        readings = []
        for tried in LANGUAGES:
            passage = passage_of(text, tried)
            if content := list(_content(passage.words, tried)):
                places, ideas = zip(*content, strict=True)
                readings.append(cls(kind, passage, list(places), meanings.of(ideas, tried)))
        return min(readings, key=lambda cue: cue.ideas.rarity.mean() - (cue.passage.language == language), default=None)


class Definition:
    """A term's cues as arrays. `weights` has a row for each cue, which shares it out among all the cues' words."""

    def __init__(self, cues: Sequence[Cue], language: Language) -> None:
        self.cues, self.ideas = cues, Ideas.joined([cue.ideas for cue in cues])
        self.owners = np.repeat(np.arange(len(cues)), [len(cue.places) for cue in cues])
        held = (self.owners == np.arange(len(cues))[:, None]) * self.ideas.rarity
        self.weights, self.rarity = held / held.sum(axis=1, keepdims=True), held.sum(axis=1)
        self.kinds = np.array([[cue.kind == kind for cue in cues] for kind in get_args(Kind)])
        self.is_native = np.array([cue.passage.language == language for cue in cues])
        # What several cues have in common is the heart of the term.
        echoes = self.ideas.likeness(self.ideas) @ self.weights.T
        self.heart = self.ideas.rarity * (0.2 + echoes.sum(axis=1)) * np.where(self.is_native[self.owners], 1, 0.1)
        self.heart /= self.heart.sum()

    def best(self, shares: Floats) -> Floats:
        """The best share of each kind of cue, from a row for each cue."""
        return np.stack([np.max(shares[kind], axis=0, initial=0) for kind in self.kinds])


@dataclass(frozen=True)
class Pairing:
    """Where a passage has a cue's words. `pairs` holds a weight, the cue's word and the passage's, heaviest first."""

    cue: Cue
    share: float
    pairs: list[tuple[float, int, int]]


class Match:
    """A passage against a definition. `likeness` has a row for each cue word, and a column for each of `places`."""

    def __init__(
        self, definition: Definition, passage: Passage, places: Indices, likeness: Floats, is_headed: bool
    ) -> None:
        self.definition, self.passage, self.places, self.likeness = definition, passage, places, likeness
        self.is_headed = is_headed
        self._near = [_within(likeness, reach) for reach in _REACHES]
        self._shares = [definition.weights @ near for near in self._near]

    @cached_property
    def pairings(self) -> dict[Kind, Pairing]:
        """The best cue of each kind."""
        found = {}
        for kind, is_kind in zip(get_args(Kind), self.definition.kinds, strict=True):
            if is_kind.any():
                shares, reach = self._shares[kind != "phrase"], _REACHES[kind != "phrase"]
                scores = (shares + self.definition.rarity[:, None] / 1000) * is_kind[:, None]
                cue, start = np.unravel_index(scores.argmax(), scores.shape)
                found[kind] = self._pairing(int(cue), float(shares[cue, start]), slice(start, start + reach))
        return found

    def columns(self) -> list[float]:
        """More is a better match in each."""
        definition = self.definition
        same = [definition.weights @ (near == 1) for near in self._near]
        is_own = self.places >= self.passage.word_at(self.passage.own)
        own = definition.weights @ (self.likeness * is_own).max(axis=1)
        each = [shares.max(axis=1) for shares in (*self._shares, *same)]
        phrases, held = np.sort([0, 0, *each[0][definition.kinds[0]]]), definition.kinds[0] & (each[2] >= WHOLE)
        best = self.likeness.max(axis=1)
        weakest = [best[definition.owners == index].min() for index in range(len(definition.cues))]
        return [
            *definition.best(np.column_stack([*each, own, weakest])).ravel(),
            phrases[-2],
            held.sum(),
            (held * definition.rarity).max(),
            (definition.heart @ self._near[0]).max(),
            (definition.heart @ self._near[1]).max(),
            definition.heart @ (best == 1),
            (definition.ideas.rarity * (best < _PAIRED) * definition.heart).sum() * -1,
            *(self._literal(kind) for kind in ("phrase", "example")),
        ]

    @property
    def has_a_phrase(self) -> bool:
        """One of the key phrases, in those very words and hardly further apart."""
        if self._literal("phrase") < 1:
            return False
        pairing = self.pairings["phrase"]
        theirs = [word for *_, word in pairing.pairs]
        return max(theirs) - min(theirs) < len(pairing.cue.passage.words) + _SLACK

    def share_of(self, kind: Kind) -> float:
        return self.pairings[kind].share if kind in self.pairings else 0

    def around(self, word: int, reach: int) -> Floats:
        """For each cue word, its best likeness to the content words on either side of one of the passage's words."""
        at = int(np.searchsorted(self.places, word))
        return np.asarray(self.likeness[:, max(0, at - reach) : at + reach].max(axis=1, initial=0))

    def _pairing(self, index: int, share: float, window: slice) -> Pairing:
        cue, rows = self.definition.cues[index], self.definition.owners == index
        likeness, places = self.likeness[rows, window], self.places[window]
        best, weights = likeness.max(axis=1), self.definition.heart[rows] * likeness.max(axis=1)
        kept = best >= min(_PAIRED, best.max())
        pairs = zip(weights.tolist(), cue.places, places[likeness.argmax(axis=1)].tolist(), strict=True)
        return Pairing(cue, share, sorted((pair for pair, keep in zip(pairs, kept, strict=True) if keep), reverse=True))

    def _literal(self, kind: Kind) -> float:
        """The share of the cue's words that are there themselves, and not as synonyms."""
        if not (pairing := self.pairings.get(kind)):
            return 0
        ours, theirs, language = pairing.cue.passage.words, self.passage.words, self.passage.language
        same = (stem(ours[a].form, language) == stem(theirs[b].form, language) for _, a, b in pairing.pairs)
        return sum(same) / len(pairing.cue.places)


def matches(definition: Definition, analysis: Analysis, meanings: Meanings) -> tuple[list[Match], list[list[float]]]:
    """The passages that are most like the definition, with columns for each in which more is a better match."""
    index = _index(analysis, meanings)
    if not index.passages:
        return [], []
    likeness = definition.ideas.likeness(index.ideas)
    said, headed = (_best_by_passage(likeness, ids) for ids in (index.said, index.headed))
    heart, heading = definition.heart @ said, definition.heart @ headed
    by_kind = [definition.best(definition.weights @ one) for one in (said, headed, np.maximum(said, headed))]
    # A long passage holds many words by chance.
    scores = (by_kind[0].max(axis=0) + by_kind[2].max(axis=0) + 2 * heart + heading) / 4 - np.log(index.sizes) / 40
    order = np.argsort(-scores, kind="stable")[:_SHORTLIST]
    rows = order[(scores[order] >= _LEAST_SCORE) | (by_kind[2][0, order] >= WHOLE)]
    is_headed = by_kind[1][0] >= WHOLE
    found = [
        Match(definition, index.passages[row], index.places[row], likeness[:, index.said[row]], is_headed[row])
        for row in rows
    ]
    beside = np.maximum(shifted(scores, -1), shifted(scores, 1))
    setting = np.vstack([heart, heading, beside, *by_kind])
    return found, [[*setting[:, row], *match.columns()] for row, match in zip(rows, found, strict=True)]


@dataclass(frozen=True)
class _Index:
    """For each passage, its content words and those of its headings, as places in `ideas`."""

    passages: list[Passage]
    ideas: Ideas
    said: list[Indices]
    places: list[Indices]
    headed: list[Indices]
    sizes: Indices


@remembered
def _index(analysis: Analysis, meanings: Meanings) -> _Index:
    known, language = {"": 0}, analysis.language
    content = [(one, found) for one in readable(analysis) if (found := list(_content(one.words, language)))]

    def ids(found: list[tuple[int, str]]) -> Indices:
        return np.array([known.setdefault(idea, len(known)) for _, idea in found] or [0])

    said = [ids(found) for _, found in content]
    headed = [ids(list(_content(one.headings, language))) for one, _ in content]
    places = [np.array([place for place, _ in found]) for _, found in content]
    sizes = np.array([len(one) for one in said])
    return _Index([one for one, _ in content], meanings.of(list(known), language), said, places, headed, sizes)


def _content(words: Sequence[Word], language: Language) -> Iterator[tuple[int, str]]:
    return ((place, idea) for place, word in enumerate(words) if (idea := idea_of(word.form, language)))


def _best_by_passage(likeness: Floats, ids: list[Indices]) -> Floats:
    parts = []
    for batch in (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)):
        firsts = np.cumsum([0, *map(len, batch[:-1])])
        parts.append(np.maximum.reduceat(likeness.take(np.concatenate(batch), axis=1), firsts, axis=1))
    return np.hstack(parts)


def _within(likeness: Floats, reach: int) -> Floats:
    """For each column, the best of it and the next ones, `reach` in all."""
    best, covered = likeness.copy(), 1
    while covered < reach:
        step = min(covered, reach - covered)
        best[:, :-step] = np.maximum(best[:, :-step], best[:, step:])
        covered += step
    return best
