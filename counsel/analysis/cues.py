"""Looks for the phrases that a language's data files list.

A cue is a pattern over folded text. Its `stems` are words, one of which starts somewhere in every match. Finding them
is far cheaper than running the pattern, and a pattern whose stems never occur is never compiled.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from counsel.documents import Document, Sentence
from counsel.language import LANGUAGES, Language, lexicon

URL = re.compile(
    r"(?:https?://|www\.|(?<![\w.-])[a-z][\w.-]{1,60}\.[a-z]{2,4}/)[^\s<>\"“”)\]]*[^\s<>\"“”)\].,;:]", re.IGNORECASE
)
CLAUSE_NUMBER = re.compile(r"\d[\d.]*\d|\d")
WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Cue:
    source: str
    stems: tuple[str, ...]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.source)

    def search(self, folded: str) -> re.Match[str] | None:
        return self.pattern.search(folded) if self._may_match(folded) else None

    def finditer(self, folded: str) -> Iterator[re.Match[str]]:
        return self.pattern.finditer(folded) if self._may_match(folded) else iter(())

    def scan(self, document: Document, start: int = 0, end: int | None = None) -> Iterator[re.Match[str]]:
        """Matches in a stretch of a document, each within one sentence, with the document's offsets."""
        for sentence in self.sentences(document, start, end):
            yield from self.pattern.finditer(document.folded, sentence.start, sentence.end)

    def sentences(self, document: Document, start: int = 0, end: int | None = None) -> list[Sentence]:
        """The sentences that have a stem."""
        offsets = (offset for stem in self.stems for offset in occurrences(stem, document.folded, start, end))
        indices = sorted(set(map(document.sentence_index, offsets))) if document.sentences else []
        return [document.sentences[index] for index in indices]

    def _may_match(self, folded: str) -> bool:
        return not self.stems or any(stem in folded for stem in self.stems)


def entry(name: str, language: Language) -> Any:
    """`parties.vendor` is the entry `vendor` of `<language>/parties.toml`."""
    file, *path = name.split(".")
    found: Any = lexicon(file, language)
    for key in path:
        found = found[key]
    return found


@cache
def cue(name: str, language: Language) -> Cue:
    found = entry(name, language)
    if isinstance(found, str):
        return Cue(source(name, language), ())
    return Cue(source(f"{name}.pattern", language), phrases(f"{name}.stems", language))


def source(name: str, language: Language) -> str:
    """A pattern on one line, with each `<<other>>` replaced by that entry of the same file."""
    file = name.partition(".")[0]
    joined = entry(name, language).replace("\n", "")
    return re.sub(r"<<([\w.]+)>>", lambda match: f"(?:{source(f'{file}.{match[1]}', language)})", joined)


@cache
def phrases(name: str, language: Language) -> tuple[str, ...]:
    """A list that is written with commas."""
    return tuple(" ".join(phrase.split()) for phrase in entry(name, language).split(","))


@cache
def words(name: str) -> frozenset[str]:
    """A list in every language at once, for names and titles, which paper does not translate."""
    return frozenset(word for language in LANGUAGES for word in phrases(name, language))


def occurrences(stem: str, folded: str, start: int = 0, end: int | None = None) -> Iterator[int]:
    """Where a word starts with the stem."""
    position = folded.find(stem, start, end)
    while position >= 0:
        if not (position and stem[0].isalnum() and folded[position - 1].isalnum()):
            yield position
        position = folded.find(stem, position + len(stem), end)


def sentence_at(document: Document, offset: int) -> Sentence:
    return document.sentences[document.sentence_index(offset)]


def around(document: Document, match: re.Match[str], reach: int = 200) -> tuple[str, str]:
    """The folded words of the sentence before a match, and those after it."""
    sentence, folded = sentence_at(document, match.start()), document.folded
    before = folded[max(sentence.start, match.start() - reach) : match.start()]
    return before, folded[match.end() : min(sentence.end, match.end() + reach)]
