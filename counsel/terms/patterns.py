"""The notation in which language files describe drafting: regular expressions with gaps and named word classes."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from counsel.language import Language, lexicon

FIGURE, OTHER_FIGURE = "#", "@"

_WORD_START = "(?<![a-z])"
_GAPS = {" ... ": f"[^;]{{0,170}}?{_WORD_START}", " .. ": f"[^;{OTHER_FIGURE}]{{0,45}}?{_WORD_START}"}
_CLASS = re.compile(r"\{([a-z_]+)\}")
_LINE_BREAK = re.compile(r"\n\s*")
_compile = cache(re.compile)


class Pattern:
    """Matches from the start of a word. Compiled on first use, as most patterns never meet a likely sentence."""

    def __init__(self, source: str, words: Mapping[str, str]) -> None:
        self._source, self._words = source, words
        self.has_figure = FIGURE in self._expanded

    @cached_property
    def _expanded(self) -> str:
        source, replaced = self._source, 1
        while replaced:
            source, replaced = _CLASS.subn(lambda name: f"(?:{self._words[name[1]]})", source)
        return _LINE_BREAK.sub("", source)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        source = self._expanded
        for gap, meaning in _GAPS.items():
            source = source.replace(gap, meaning)
        return _compile(f"{_WORD_START}(?:{source})")

    def search(self, text: str) -> re.Match[str] | None:
        return self.regex.search(text)


def every(patterns: Iterable[Pattern], text: str) -> bool:
    return all(pattern.regex.search(text) for pattern in patterns)


def some(patterns: Iterable[Pattern], text: str) -> bool:
    return any(pattern.regex.search(text) for pattern in patterns)


@cache
def phrase(path: str, language: Language) -> re.Pattern[str]:
    """A pattern of the engine's own: `subject.delegation` is that entry of `<language>/grammar.toml`."""
    grammar = lexicon("grammar", language)
    table, name = path.split(".")
    return Pattern(grammar[table][name], grammar["words"]).regex
