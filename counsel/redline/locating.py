"""Finds, in the paragraphs of a Word file, a stretch of the text that Counsel read from it.

The two differ: Counsel adds automatic numbers and joins the cells of a row, and Word keeps every space.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from counsel.documents import Document
from counsel.language import fold

_CONTEXTS = ((80, 80), (80, 0), (0, 80), (20, 20), (20, 0), (0, 20))


@dataclass(frozen=True, slots=True)
class Spot:
    """`paragraph` counts from zero; `start` and `end` are in that paragraph's own text."""

    paragraph: int
    start: int
    end: int


class Locator:
    def __init__(self, document: Document, paragraphs: Sequence[str]) -> None:
        self._document = document
        self._origins: list[tuple[int, int]] = []  # for each character of `_text`, its paragraph and its offset there
        characters: list[str] = []
        for number, paragraph in enumerate(paragraphs):
            for offset, character in enumerate(fold(paragraph).replace("\n", " ") + "\n"):
                is_repeat = character == " " and characters[-1:] in ([], [" "], ["\n"])
                if not is_repeat and unicodedata.category(character) not in ("Cf", "Mn"):
                    characters.append(character)
                    self._origins.append((number, offset))
        self._text = "".join(characters)

    def find(self, start: int, end: int) -> Spot | None:
        """`None` unless the words and their surroundings occur as often in the file as in what was read."""
        read, sentences = self._document.folded, self._document.sentences
        if "\n" in read[start:end]:
            return None
        low = min(start, sentences[self._document.sentence_index(start)].start)
        high = max(end, sentences[self._document.sentence_index(end - 1)].end)
        for before, after in _CONTEXTS:
            first, last = max(low, start - before), min(high, end + after)
            pattern = re.compile(f"(?={re.escape(read[first:last])})")
            here, there = ([found.start() for found in pattern.finditer(text)] for text in (read, self._text))
            if len(here) == len(there):
                at = there[here.index(first)] + start - first
                (paragraph, begins), (_, ends) = self._origins[at], self._origins[at + end - start - 1]
                return Spot(paragraph, begins, ends + 1)
        return None
