"""The one search: finds passages by the ideas in some words, whatever their endings, order or synonyms."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from counsel.analysis.cues import entry
from counsel.analysis.passages import Analysis, Passage
from counsel.analysis.words import Word, stem, words_of
from counsel.language import LANGUAGES, Language
from counsel.memo import remembered

Span = tuple[int, int]

# Ideas belong together when they fall within this many characters, and this many more for each of them.
_SLACK, _PER_IDEA = 30, 20
_SHORT_PHRASE = 4  # words


@dataclass(frozen=True)
class Gist:
    """The ideas in some words, without their grammar, their parties or their figures."""

    ideas: tuple[str, ...]
    language: Language
    synonyms: bool = True

    @classmethod
    def of(cls, text: str, language: Language, *, synonyms: bool = True) -> "Gist":
        words = [word for word in words_of(text, language) if word.form.isalnum() and not word.form.isupper()]
        kept = [word for word in words if word.form not in _filler()]
        if len(kept) == 1 and len(words) <= _SHORT_PHRASE:  # "changes to these terms" is more than "changes"
            kept = [word for word in words if word in kept or word.form in _bland(language)]
        ideas = (_idea(word.form, language, synonyms) for word in kept)
        return cls(tuple(dict.fromkeys(ideas)), language, synonyms)

    @classmethod
    def literally(cls, text: str, language: Language) -> "Gist":
        """Every word counts, and none has a synonym."""
        return cls(
            tuple(dict.fromkeys(stem(word.form, language) for word in words_of(text, language))), language, False
        )

    def weights(self, analysis: Analysis) -> dict[str, float]:
        """Each idea's share of the gist. One that is rare in the document says more."""
        index, count = _index(analysis), len(analysis.passages)
        rarity = {idea: math.log(1 + count / max(1, len(index.get(idea, ())))) for idea in self.ideas}
        return {idea: one / sum(rarity.values()) for idea, one in rarity.items()}

    def shares(self, analysis: Analysis) -> dict[Passage, float]:
        """How much of the gist each passage holds anywhere in its own words. Cheap, and generous."""
        held: dict[Passage, float] = defaultdict(float)
        for idea, weight in self.weights(analysis).items():
            for passage in _index(analysis).get(idea, ()):
                held[passage] += weight
        return held

    def spans(self, words: Sequence[Word]) -> list[Span]:
        """Where the words first have each idea that they have."""
        return sorted({idea: span for span, idea in reversed(self._found(words))}.values())

    def likeness(self, words: Sequence[Word], weights: Mapping[str, float]) -> tuple[float, Span]:
        """The largest share of the gist that the words have close together, in any order, and where."""
        found = self._found(words)
        reach, best = _SLACK + _PER_IDEA * len(self.ideas), (0.0, (0, 0))
        for count, ((first, _), _) in enumerate(found):
            ends: dict[str, int] = {}
            for (start, end), idea in found[count:]:
                if start >= first + reach:
                    break
                ends.setdefault(idea, end)
            share = round(sum(weights.get(idea, 0) for idea in ends), 6)
            best = max(best, (share, (first, max(ends.values()))), key=lambda one: one[0])
        return best

    def together_in(self, words: Sequence[Word]) -> Span | None:
        """Where the words have all the ideas close together."""
        share, span = self.likeness(words, dict.fromkeys(self.ideas, 1))
        return span if share and share == len(self.ideas) else None

    def _found(self, words: Sequence[Word]) -> list[tuple[Span, str]]:
        ideas = ((word, _idea(word.form, self.language, self.synonyms)) for word in words)
        return [((word.start, word.start + len(word.form)), idea) for word, idea in ideas if idea in self.ideas]


def idea_of(form: str, language: Language) -> str | None:
    """What a word has in common with its synonyms. `None` for grammar, a party, a figure or a sign."""
    is_content = form.isalnum() and not form.isupper() and form not in _grammar(language)
    return _idea(form, language, True) if is_content else None


def holding(analysis: Analysis, phrase: str) -> Iterator[Passage]:
    """The passages that have the phrase itself, in any number or gender."""
    language, forms = analysis.language, [word.form for word in analysis.words_of(phrase)]
    wanted = [stem(form, language) for form in forms]
    for passage in _index(analysis).get(_idea(forms[0], language, True), ()) if forms and phrase.strip("([") else ():
        stems = [stem(word.form, language) for word in _own(passage)]
        if any(stems[at : at + len(wanted)] == wanted for at in range(len(stems))):
            yield passage


@remembered
def _index(analysis: Analysis) -> dict[str, list[Passage]]:
    index: dict[str, list[Passage]] = {}
    for passage in analysis.passages:
        for idea in {_idea(word.form, analysis.language, True) for word in _own(passage)}:
            index.setdefault(idea, []).append(passage)
    return index


def _own(passage: Passage) -> Iterable[Word]:
    return passage.words[passage.word_at(passage.own) :] if passage.own else passage.words


@lru_cache(maxsize=1 << 16)
def _idea(form: str, language: Language, synonyms: bool) -> str:
    """A word's stem, or the first of the words that stand for it. "Later" starts like "late", and is not it."""
    if form in _bland(language):
        return _bland(language)[0]
    if form.startswith(_look_alikes()):
        return next(filter(form.startswith, _look_alikes()))
    if not synonyms:
        return stem(form, language)
    groups = _synonyms(language)
    return next(
        (groups[form[:end]] for end in range(len(form), 1, -1) if _means(form, end, groups)), stem(form, language)
    )


def _means(form: str, end: int, groups: Mapping[str, str]) -> bool:
    """A very short start takes only an ending: "fee" is not in "feed", nor "cap" in "capital"."""
    return form[:end] in groups and (end > 3 or form[end:] in ("", "s", "ped", "ning", "ting"))


@cache
def _synonyms(language: Language) -> dict[str, str]:
    groups = [group.split() for group in entry("paraphrase.synonyms", language)]
    return {start: f"{group[0]}…" for group in groups for start in group}


@cache
def _filler() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in entry("paraphrase.filler", language).split())


@cache
def _grammar(language: Language) -> frozenset[str]:
    return _filler() - {*_bland(language), *entry("paraphrase.weak", language).split()}


@cache
def _bland(language: Language) -> list[str]:
    return list(entry("paraphrase.bland", language).split())


@cache
def _look_alikes() -> tuple[str, ...]:
    return tuple(word for language in LANGUAGES for word in entry("paraphrase.look_alikes", language).split())
