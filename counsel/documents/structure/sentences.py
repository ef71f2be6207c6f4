"""Splits a paragraph into sentences."""

import re

from counsel.documents.vocabulary import WORD, words
from counsel.language import fold

_STOP = re.compile(r"""[.!?]["”’'»)\]]{0,3}(?:\[\d{1,3}\])? (?=["“‘'«(\[¿¡]{0,2}(\w))""")
_INITIALS = re.compile(r"(?:[a-z]{1,2}\.)*[a-z]")
_ITEM = re.compile(r"\(\w{1,4}\) [\"“]?(\w)")


def split_sentences(line: str, start: int = 0) -> list[tuple[int, int]]:
    """Spans of `line` from `start`, whose words are separated by single spaces."""
    spans = []
    has_capitals = not line.islower()
    for stop in _STOP.finditer(line, start):
        item = _ITEM.match(line, stop.end())
        if has_capitals and (item or stop)[1].islower():
            continue
        if _ends_sentence(line[max(start, stop.start() - 30) : stop.start()], line[stop.end() : stop.end() + 40]):
            spans.append((start, stop.end() - 1))
            start = stop.end()
    if start < len(line):
        spans.append((start, len(line)))
    return spans


def _ends_sentence(before: str, after: str) -> bool:
    word = fold(before.rpartition(" ")[2]).lstrip("\"'([")
    if word in words("titles") or not word.strip("."):
        return False
    if word.rpartition(".")[2] in words("before_numbers") and (
        after[0].isdigit() or after.partition(" ")[0].strip("IVX.,") == ""
    ):
        return False
    if word in words("abbreviations") or _INITIALS.fullmatch(word):
        return _opens_sentence(after)
    return True


def _opens_sentence(text: str) -> bool:
    """After "Inc." or "S.L.", only an opening word or a subject with its verb starts a new sentence."""
    if not text[0].isalpha():
        return False
    first, second, *_ = [*WORD.findall(fold(text)), "", ""]
    if text.isupper() and first in words("dangling") and first not in ("the", "this", "el", "la"):
        return False
    is_subject = first not in words("verbs") and second in words("verbs") and first not in words("conjunctions")
    return first in words("openers") or is_subject
