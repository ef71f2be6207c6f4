"""The patterns of `<language>/drafting.toml`. They ignore accents, typography and, unless they say otherwise, case."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from counsel.language import Language, fold
from counsel.redline.changes import usage

_INCLUDE = re.compile(r"<<(\w+)>>")
_MOSTLY = 0.75


@dataclass(frozen=True)
class Pattern:
    """A match has the text's own offsets, but its groups are plain: take words from the text by their span."""

    compiled: re.Pattern[str]

    def search(self, text: str) -> re.Match[str] | None:
        return self.compiled.search(_plain(text))

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self.compiled.match(_plain(text), start)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self.compiled.finditer(_plain(text))


def pattern(source: str, language: Language, names: dict[str, str] | None = None) -> Pattern:
    """`<<name>>` stands for one of `names`, or else for that entry of `[cues]`."""
    known = usage("cues", language) | (names or {})
    while _INCLUDE.search(source):
        source = _INCLUDE.sub(lambda include: f"(?:{known[include[1]]})", source)
    return _compiled(source.replace("\n", ""))


def cue(name: str, language: Language) -> Pattern:
    return pattern(f"<<{name}>>", language)


def literal(name: str) -> str:
    return re.escape(_plain(name))


def is_shouted(text: str) -> bool:
    """A name may keep its own case in a sentence of capitals."""
    return sum(map(str.isupper, text)) > _MOSTLY * sum(map(str.isalpha, text)) > 6


@lru_cache(maxsize=2048)
def _compiled(source: str) -> Pattern:
    return Pattern(re.compile(source, re.IGNORECASE))


def _plain(text: str) -> str:
    if text.isascii():
        return text
    return "".join(plain.upper()[0] if own.isupper() else plain for own, plain in zip(text, fold(text), strict=True))
