"""Recognises a state or a country, by name or by adjective, and gives its English name."""

import re
from functools import cache

from counsel.language import LANGUAGES, Language, fold, lexicon

_WORD = re.compile(r"[a-z]+")
_LONGEST_NAME = 6


def places(folded: str, language: Language) -> list[tuple[str, int, int]]:
    """Each place with its span. A federation named beside one of its states is left out: the state's law applies."""
    names, words = _names(language), list(_WORD.finditer(folded))
    found, position = [], 0
    while position < len(words):
        length = _longest_name(words[position : position + _LONGEST_NAME], language)
        if length:
            span = words[position : position + length]
            found.append((names[" ".join(word[0] for word in span)], span[0].start(), span[-1].end()))
        position += length or 1
    federations = lexicon("places", "en")["federations"]
    named = {name for name, _, _ in found}
    return [place for place in found if named.isdisjoint(federations.get(place[0], ()))]


def cities(folded: str) -> list[tuple[str, int, int]]:
    """Each city that is a usual seat of courts or data centres, as its state or country, with its span."""
    return [(_cities()[match[0]], *match.span()) for match in _any_city().finditer(folded)]


def place_name(words: str) -> str | None:
    """The English name of a place that a person typed in either language."""
    key = " ".join(_WORD.findall(fold(words)))
    return next((_names(language)[key] for language in LANGUAGES if key in _names(language)), None)


def place_names() -> list[str]:
    """Every way of naming a place, folded."""
    return [name for language in LANGUAGES for name in _names(language)]


def _longest_name(words: list[re.Match[str]], language: Language) -> int:
    if words[0][0] not in _first_words(language):
        return 0
    lengths = range(len(words), 0, -1)
    return next((length for length in lengths if " ".join(w[0] for w in words[:length]) in _names(language)), 0)


@cache
def _names(language: Language) -> dict[str, str]:
    states = [state for states in lexicon("places", "en")["federations"].values() for state in states]
    names = {fold(state): state for state in states}
    for name, forms in lexicon("places", language)["names"].items():
        names |= dict.fromkeys([" ".join(_WORD.findall(fold(name))), *filter(None, forms.split(", "))], name)
    return names


@cache
def _first_words(language: Language) -> frozenset[str]:
    return frozenset(name.partition(" ")[0] for name in _names(language))


@cache
def _cities() -> dict[str, str]:
    lists = (lexicon("places", language)["cities"].items() for language in LANGUAGES)
    return {city: place for entries in lists for place, names in entries for city in names.split(", ")}


@cache
def _any_city() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_cities())})\b")
