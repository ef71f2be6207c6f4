"""Reduces a sentence to the parts that its words play, so that one rule covers many wordings and both languages.

"Any bot that reads this contract" and "la IA que analice este anexo" both have the shape `ai reads this paper`.
"""

import re
from collections.abc import Iterator
from functools import cache

from counsel.analysis.cues import entry
from counsel.language import LANGUAGES

_TOKEN = re.compile(r"\b[a-z]\.[a-z]{1,2}\b|[a-z]+|\d+|[:;,.!?\"()\[\]]| - ")
_MARKS = {"colon": [":", " - ", "]", "!"], "comma": [","], "stop": [";", ".", "?", "(", ")", "["], "quote": ['"']}
# What a verb is when it gives no order: "reports", "ignored".
_INFLECTED = {"tell": "told", "drop": "dropped"}
_LONGEST_PHRASE = 4


def shape(folded: str) -> str:
    """One character for each word that matters."""
    known, heads = _vocabulary()
    tokens, unknown = _TOKEN.findall(folded), _code("word")
    codes = [known.get(token, unknown) for token in tokens]
    taken = 0
    for index in [index for index, token in enumerate(tokens) if token in heads]:
        if index < taken or " ".join(tokens[index : index + 2]) not in heads[tokens[index]]:
            continue
        for end in range(min(len(tokens), index + _LONGEST_PHRASE), index + 1, -1):
            if (code := known.get(" ".join(tokens[index:end]))) is not None:
                codes[index:end], taken = [code, *[""] * (end - index - 1)], end
                break
    return "".join(codes)


@cache
def pattern(*sources: str) -> re.Pattern[str]:
    """Any of some regular expressions over shapes, written with the names of the parts. A dot is any one word."""
    return re.compile("".join(re.sub(r"[a-z]+", lambda name: _code(name[0]), "|".join(sources)).split()))


@cache
def _code(part: str) -> str:
    parts = [*entry("screening.words", "en"), *_MARKS, *_INFLECTED.values()]
    return "" if part == "filler" else chr(ord("À") + parts.index(part))


@cache
def _vocabulary() -> tuple[dict[str, str], dict[str, set[str]]]:
    """The code of each word and phrase, and for a word that opens phrases, their first two words."""
    made: dict[str, str] = {}
    spelt = {mark: _code(part) for part, marks in _MARKS.items() for mark in marks}
    heads: dict[str, set[str]] = {}
    for language in reversed(LANGUAGES):
        endings = {mood: _listed(listed) for mood, listed in entry("screening.endings", language).items()}
        for parts, listed in entry("screening.words", language).items():
            code = "".join(map(_code, parts.split()))
            for word in _listed(listed):
                if word.endswith("~"):
                    made.update(_conjugated(word[:-1], parts, endings))
                    continue
                spelt[word] = code
                if " " in word:
                    heads.setdefault(word.split()[0], set()).add(" ".join(word.split()[:2]))
    return made | spelt, heads


def _conjugated(stem: str, part: str, endings: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    codes = {"order": _code(part), "future": _code("duty") + _code(part), "other": _code(_INFLECTED.get(part, part))}
    return ((stem + ending, codes[mood]) for mood, listed in endings.items() for ending in listed)


def _listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",")]
