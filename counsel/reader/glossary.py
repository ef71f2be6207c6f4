"""The notion of a word: what "erase", "purge" and "suprimir" have in common."""

from functools import cache
from zlib import crc32

from counsel.language import Language, lexicon

_SIGNS = {"%": "percent", "$": "money", "0": "number"}


def notion(word: str, language: Language) -> int:
    """A number that both languages share, or 0 for a word that the glossary lacks."""
    glossary = _glossary(language)
    if word.isdigit():
        return glossary["0"]
    if word in glossary:
        return glossary[word]
    return next((glossary[stem] for end in range(len(word), 2, -1) if (stem := word[:end] + "*") in glossary), 0)


@cache
def _glossary(language: Language) -> dict[str, int]:
    names = {word: name for name, words in lexicon("glossary", language)["notions"].items() for word in words.split()}
    return {word: crc32(name.encode()) for word, name in (names | _SIGNS).items()}
