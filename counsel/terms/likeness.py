"""Finds the passages that say what a key phrase or an example says, perhaps in other words."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from counsel.language import LANGUAGES, Language, fold, lexicon
from counsel.terms.index import Index

Idea = tuple[str, ...]  # the starts of the words that express it
Span = tuple[int, int]

_WORD = re.compile(r"[a-z][a-z0-9]*|\d{4,}")
_SHORTEST_STEM, _LONGEST_STEM = 4, 7
# How many characters of other words may come between those of a phrase.
_SLACK = 40


@dataclass(frozen=True)
class Gist:
    """The ideas in some words, without their grammar, their parties or their figures."""

    ideas: tuple[Idea, ...]

    @classmethod
    def of(cls, words: str, language: Language) -> "Gist":
        kept = [word for word in _WORD.findall(fold(words)) if word not in _filler()]
        return cls(tuple(dict.fromkeys(_idea(word, language) for word in kept)))

    @classmethod
    def literally(cls, words: str, language: Language) -> "Gist":
        """Every word counts, and none has a synonym."""
        return cls(tuple((_stem(word, language),) for word in _WORD.findall(fold(words))))

    def positions(self, index: Index, share: float) -> set[int]:
        """The sentences that may hold that share of the ideas. Cheap, and generous."""
        counts = Counter(at for idea in self.ideas for at in {at for stem in idea for at in index.containing(stem)})
        return {at for at, count in counts.items() if count >= share * len(self.ideas)}

    def spans(self, text: str) -> list[Span]:
        """Where the text first has each idea that it has."""
        return sorted(match.span() for idea in self.ideas if (match := _pattern(idea).search(text)))

    def share_in(self, text: str) -> float:
        return len(self.spans(text)) / len(self.ideas) if self.ideas else 0

    def together_in(self, text: str) -> Span | None:
        """The first stretch that has all the ideas close together, in any order."""
        reach = _SLACK + 15 * len(self.ideas)
        for first in sorted(match.start() for idea in self.ideas for match in _pattern(idea).finditer(text)):
            spans = self.spans(text[first : first + reach])
            if len(spans) == len(self.ideas):
                return first, first + spans[-1][1]
        return None


@cache
def cue(name: str, language: Language) -> re.Pattern[str]:
    return re.compile(rf"(?:(?<![a-z])|(?![a-z]))(?:{lexicon('paraphrase', language)['patterns'][name]})")


@cache
def _filler() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in lexicon("paraphrase", language)["filler"].split())


def _idea(word: str, language: Language) -> Idea:
    groups = (tuple(group.split()) for group in lexicon("paraphrase", language)["synonyms"])
    likely = (idea for idea in groups if word.startswith(idea))
    return next((idea for idea in likely if _pattern(idea).match(word)), (_stem(word, language),))


def _stem(word: str, language: Language) -> str:
    stem = re.sub(lexicon("paraphrase", language)["ending"], "", word)
    return stem[:_LONGEST_STEM] if len(stem) >= _SHORTEST_STEM else word


@cache
def _pattern(idea: Idea) -> re.Pattern[str]:
    """A very short stem takes only an ending: "log" is not in "logo"."""
    forms = (rf"{stem}\w*" if len(stem) >= _SHORTEST_STEM else rf"{stem}(?:e?s|\w?ed|\w?ing)?\b" for stem in idea)
    return re.compile(rf"\b(?:{'|'.join(forms)})")
