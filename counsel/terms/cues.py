"""Loads what a language knows about a term: where to look for its clause, and the rules that read its value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

from counsel.language import Language, lexicon
from counsel.terms.model import Value
from counsel.terms.parties import Party
from counsel.terms.patterns import Pattern
from counsel.terms.specs import specs

Outcome = Literal["value", "no_figure", "unlimited", "doubt", "aside", "nothing"]
Patterns = tuple[Pattern, ...]

_PATTERN_LISTS = ("all", "none", "near", "not_near", "not_under", "next", "column", "likely", "ignore", "follow")


@dataclass(frozen=True)
class Rule:
    """One way of drafting a term. docs/reader.md explains each key."""

    all: Patterns = ()
    none: Patterns = ()
    near: Patterns = ()
    not_near: Patterns = ()
    not_under: Patterns = ()
    next: Patterns = ()
    column: Patterns = ()
    kinds: tuple[str, ...] = ()
    act: Pattern | None = None
    by: Party | None = None
    named: bool = False
    value: Value | None = None
    if_negated: Value | None = None
    gives: Outcome = "value"
    rank: int = 1
    on_topic: bool = False

    @cached_property
    def needs_figure(self) -> bool:
        return any(pattern.has_figure for pattern in self.all) or bool(self.act and self.act.has_figure)


@dataclass(frozen=True)
class Cues:
    """`find` holds the stems that lead to a clause; a passage with all of `likely` forbids the answer "absent"."""

    find: tuple[str, ...]
    likely: Patterns
    read: tuple[Rule, ...]
    ignore: Patterns = ()
    not_under: Patterns = ()
    follow: Patterns = ()


@cache
def cues_for(name: str, language: Language) -> Cues:
    group = lexicon(f"terms/{specs()[name].group}", language)
    words = lexicon("grammar", language)["words"] | group.get("words", {})
    entry = _typed(group[name], words)
    entry["read"] = tuple(Rule(**_typed(rule, words)) for rule in entry["read"])
    return Cues(**entry)


def _typed(entry: Mapping[str, Any], words: Mapping[str, str]) -> dict[str, Any]:
    def typed(key: str, value: Any) -> Any:
        if key in _PATTERN_LISTS:
            return tuple(Pattern(source, words) for source in value)
        if key == "act":
            return Pattern(value, words)
        return tuple(value) if isinstance(value, list) else value

    return {key: typed(key, value) for key, value in entry.items()}
