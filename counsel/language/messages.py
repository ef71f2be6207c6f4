"""Sentences for people, written in every language at once.

A review's log keeps the finished sentences rather than message keys. Its record can then be read in either
language, and does not change when a later release rewords a message.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from counsel.language.lexicon import LANGUAGES, Language, lexicon


@dataclass(frozen=True, slots=True)
class Text:
    en: str
    es: str

    @classmethod
    def verbatim(cls, words: str) -> "Text":
        """Words that are not ours to translate: a file name, a quote, a person's reason."""
        return cls(words, words)

    def to(self, language: Language) -> str:
        return self.es if language == "es" else self.en

    def __str__(self) -> str:
        return self.en


def say(key: str, /, **values: object) -> Text:
    """Fills in a message. `agent.read.done` is the entry `read.done` of `<language>/messages/agent.toml`.

    An entry with `one` and `other` forms is chosen by the value named `count`.
    """
    return Text(*(_render(key, language, values) for language in LANGUAGES))


def join(texts: Iterable[Text | str], separator: str = " ") -> Text:
    items = list(texts)
    return Text(*(separator.join(str(_in(item, language)) for item in items) for language in LANGUAGES))


def listed(texts: Iterable[Text | str]) -> Text:
    """A list in running text: "a, b and c"."""
    items = list(texts)
    if len(items) < 2:
        return join(items)
    return say("common.and", first=join(items[:-1], ", "), last=items[-1])


def _render(key: str, language: Language, values: dict[str, object]) -> str:
    file, *path = key.split(".")
    entry: Any = lexicon(f"messages/{file}", language)
    for name in path:
        entry = entry[name]
    if isinstance(entry, dict):
        entry = entry["one" if values["count"] == 1 else "other"]
    return str(entry).format_map({name: _in(value, language) for name, value in values.items()})


def _in(value: object, language: Language) -> object:
    return value.to(language) if isinstance(value, Text) else value
