"""Finds the passages that say what a key phrase or an example says, perhaps in other words."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from counsel.language import LANGUAGES, Language, fold, lexicon
from counsel.terms.index import Index

Idea = tuple[str, ...]  # the starts of the words that express it
Span = tuple[int, int]

_WORD = re.compile(r"[a-z][a-z0-9]*|\d{4,}")
_SHORTEST_STEM, _LONGEST_STEM = 4, 7
# Ideas belong together when they fall within this many characters, and this many more for each of them.
_SLACK, _PER_IDEA = 30, 20


@dataclass(frozen=True)
class Gist:
    """The ideas in some words, without their grammar, their parties or their figures."""

    ideas: tuple[Idea, ...]

    @classmethod
    def of(cls, words: str, language: Language, *, synonyms: bool = True) -> "Gist":
        kept = [word for word in _WORD.findall(fold(words)) if word not in _filler()]
        ideas = (_idea(word, language) if synonyms else (_stem(word, language),) for word in kept)
        return cls(tuple(dict.fromkeys(ideas)))

    @classmethod
    def literally(cls, words: str, language: Language) -> "Gist":
        """Every word counts, and none has a synonym."""
        return cls(tuple((_stem(word, language),) for word in _WORD.findall(fold(words))))

    def weights(self, index: Index) -> dict[Idea, float]:
        """Each idea's share of the gist. One that is rare in the document says more."""
        rarity = {idea: math.log(1 + len(index) / max(1, len(_sentences(idea, index)))) for idea in self.ideas}
        return {idea: one / sum(rarity.values()) for idea, one in rarity.items() if one}

    def positions(self, index: Index, share: float) -> set[int]:
        """The sentences that may hold that share of the gist. Cheap, and generous."""
        held: dict[int, float] = defaultdict(float)
        for idea, weight in self.weights(index).items():
            for position in _sentences(idea, index):
                held[position] += weight
        return {position for position, weight in held.items() if weight >= share}

    def spans(self, text: str) -> list[Span]:
        """Where the text first has each idea that it has."""
        return sorted(match.span() for idea in self.ideas if (match := _pattern(idea).search(text)))

    def likeness(self, text: str, weights: Mapping[Idea, float]) -> tuple[float, Span]:
        """The largest share of the gist that the text has close together, in any order, and where."""
        found = sorted((match.span(), idea) for idea in self.ideas for match in _pattern(idea).finditer(text))
        reach, best = _SLACK + _PER_IDEA * len(self.ideas), (0.0, (0, 0))
        for count, ((first, _), _) in enumerate(found):
            ends: dict[Idea, int] = {}
            for (start, end), idea in found[count:]:
                if start >= first + reach:
                    break
                ends.setdefault(idea, end)
            share = round(sum(weights.get(idea, 0) for idea in ends), 6)
            best = max(best, (share, (first, max(ends.values()))), key=lambda one: one[0])
        return best

    def together_in(self, text: str) -> Span | None:
        """Where the text has all the ideas close together."""
        share, span = self.likeness(text, dict.fromkeys(self.ideas, 1))
        return span if share and share == len(self.ideas) else None

    def is_whole_in(self, text: str) -> bool:
        """A long gist can spare one idea in five, and a short one none."""
        return len(self.spans(text)) >= len(self.ideas) - len(self.ideas) // 5


def _sentences(idea: Idea, index: Index) -> set[int]:
    return {position for stem in idea for position in index.containing(stem)}


@cache
def cue(name: str, language: Language) -> re.Pattern[str]:
    return re.compile(rf"(?:(?<![a-z])|(?![a-z]))(?:{lexicon('paraphrase', language)['patterns'][name]})")


def has_cue(name: str, question: str) -> bool:
    """In any language: a question need not be in that of the paper."""
    return any(cue(name, language).search(question) for language in LANGUAGES)


@cache
def _filler() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in lexicon("paraphrase", language)["filler"].split())


@cache
def _look_alikes() -> tuple[str, ...]:
    return tuple(word for language in LANGUAGES for word in lexicon("paraphrase", language)["look_alikes"].split())


def _idea(word: str, language: Language) -> Idea:
    groups = (tuple(group.split()) for group in lexicon("paraphrase", language)["synonyms"])
    likely = (idea for idea in groups if word.startswith(idea))
    return next((idea for idea in likely if _pattern(idea).match(word)), (_stem(word, language),))


def _stem(word: str, language: Language) -> str:
    if look_alike := next(filter(word.startswith, _look_alikes()), None):
        return look_alike
    stem = re.sub(lexicon("paraphrase", language)["ending"], "", word)
    return stem[:_LONGEST_STEM] if len(stem) >= _SHORTEST_STEM else word


@cache
def _pattern(idea: Idea) -> re.Pattern[str]:
    """A very short stem takes only an ending: "log" is not in "logo". Nor is "late" in a look-alike, "later"."""
    forms = (rf"{stem}\w*" if len(stem) >= _SHORTEST_STEM else rf"{stem}(?:e?s|\w?ed|\w?ing)?\b" for stem in idea)
    unwanted = "".join(f"(?!{word})" for word in _look_alikes() if word.startswith(idea) and word not in idea)
    return re.compile(rf"\b{unwanted}(?:{'|'.join(forms)})")
