"""Reads YAML into mappings and lists that remember the line of each entry.

Every scalar stays text until the schema says what it is, so `NO` can be a country and `1.10` a version.
"""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple
from unicodedata import normalize

import yaml

from counsel.language import Text, say
from counsel.playbook.problems import PlaybookError, Problem
from counsel.playbook.slips import as_meant, diagnosis
from counsel.playbook.spelling import respell

_DEEPEST = 20
_MOST_ENTRIES = 100_000
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

KeyPath = tuple[str | int, ...]


class Place(NamedTuple):
    file: str
    line: int


class Keys(dict[str, Any]):
    """For an inherited rule, `replaced` is the term that it was about, if that changed without a word, and `is_moved`
    says that its positions changed under its wording."""

    replaced: str | None = None
    is_moved = False

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place | None = None) -> None:
        self[key] = value
        self.places[key] = place or self.place

    def clone(self) -> "Keys":
        twin = Keys(self.place)
        twin.replaced, twin.is_moved = self.replaced, self.is_moved
        twin.update(self)
        twin.places.update(self.places)
        return twin


def problem_at(outline: Keys, path: KeyPath, message: Text, suggestion: Text | None = None) -> Problem:
    """A problem placed on the last step of `path` that the file really has. List entries go by their id."""
    node: Any = outline
    place, steps = outline.place, []
    for step in path:
        if isinstance(node, Keys) and step in node:
            place, node = node.places.get(str(step), place), node[str(step)]
            steps.append(str(step))
        elif isinstance(node, list) and isinstance(step, int) and step < len(node) and isinstance(node[step], Keys):
            node = node[step]
            place = node.place
            steps.append(node["id"] if isinstance(node.get("id"), str) else str(step + 1))
        else:
            break
    return Problem(place.file, place.line, ".".join(steps), message, suggestion)


def read_outline(text: str, file: str, problems: list[Problem]) -> Keys:
    """Adds to `problems` what leaves the rest readable, and raises on what does not."""
    text = as_meant(text)
    try:
        documents = list(_Reader(text, file, problems).documents())
    except yaml.YAMLError as error:
        raise PlaybookError([_syntax_problem(error, text, file)]) from None
    if len(documents) != 1 or not isinstance(documents[0], Keys):
        raise PlaybookError([Problem(file, 1, "", say("playbook.yaml.shape"), say("playbook.yaml.shape_advice"))])
    return documents[0]


class _Reader:
    """Works from parser events, so that nesting and aliases are bounded before they cost anything."""

    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.events: Iterator[Any] = yaml.parse(text, _Loader)
        self.file = file
        self.problems = problems
        self.anchors: dict[str, Any] = {}
        self.entries = 0

    def documents(self) -> Iterator[Any]:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (document := self.node(event, 0)) is not None:
                yield document

    def node(self, event: Any, depth: int) -> Any:
        self.count(event, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise PlaybookError([self.problem(event, f"*{event.anchor}", say("playbook.yaml.alias"))])
            return self.copy(self.anchors[event.anchor], event, depth)
        if isinstance(event, yaml.ScalarEvent):
            is_empty = not event.style and event.value in ("", "~", "null")
            value: Any = None if is_empty else normalize("NFC", event.value)
        else:
            value = self.keys(event, depth) if isinstance(event, yaml.MappingStartEvent) else self.items(depth)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def keys(self, start: Any, depth: int) -> Keys:
        keys = Keys(self.place(start))
        shared: list[Any] = []
        last_key, last_end = "", None
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, depth + 1)
            value = self.node(value_event := next(self.events), depth + 1)
            if value is None and _continues_number(keys.get(last_key), last_end, event, r"\d"):
                keys[last_key], last_end = f"{keys[last_key]},{key}", event.end_mark
                continue
            key, value = respell(key, value)
            if key == "<<":
                shared += value if isinstance(value, list) else [value]
            elif not isinstance(key, str):
                self.problems.append(self.problem(event, "", say("playbook.yaml.key")))
            elif key in keys:
                self.problems.append(self.problem(event, key, say("playbook.twice", line=keys.places[key].line)))
            else:
                keys.put(key, value, self.place(event))
                last_key, last_end = key, value_event.end_mark
        return self.share(keys, shared, start)

    def share(self, keys: Keys, shared: list[Any], start: Any) -> Keys:
        for other in shared:
            if not isinstance(other, Keys):
                raise PlaybookError([self.problem(start, "<<", say("playbook.expected.keys"))])
            for key in [key for key in other if key not in keys]:
                keys.put(key, other[key], other.places[key])
        return keys

    def items(self, depth: int) -> list[Any]:
        items: list[Any] = []
        last_end = None
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            value = self.node(event, depth + 1)
            if items and _continues_number(items[-1], last_end, event, r"\d{3}(?!\d)|\d+ ?%"):
                items[-1] += f",{value}"
            else:
                items.append(value)
            last_end = event.end_mark
        return items

    def copy(self, node: Any, alias: Any, depth: int) -> Any:
        self.count(alias, depth)
        if isinstance(node, Keys):
            twin = node.clone()
            twin.update({key: self.copy(value, alias, depth + 1) for key, value in node.items()})
            return twin
        return [self.copy(item, alias, depth + 1) for item in node] if isinstance(node, list) else node

    def count(self, event: Any, depth: int) -> None:
        self.entries += 1
        if self.entries > _MOST_ENTRIES or depth > _DEEPEST:
            raise PlaybookError([self.problem(event, "", say("playbook.yaml.too_large"))])

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def problem(self, event: Any, key: str, message: Text) -> Problem:
        return Problem(*self.place(event), key, message)


def _continues_number(last: Any, last_end: Any, event: Any, digits: str) -> bool:
    """Between braces YAML splits "99,9 %" and "1,000" at the comma, which nobody who writes them means."""
    return (
        isinstance(last, str)
        and last[-1:].isdigit()
        and isinstance(event, yaml.ScalarEvent)
        and getattr(event.start_mark, "index", None) == last_end.index + 1
        and re.match(digits, event.value) is not None
    )


def _syntax_problem(error: yaml.YAMLError, text: str, file: str) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Problem(file, None, "", say("playbook.yaml.not_text"))
    line, message, advice = diagnosis(error, text, _fails_at)
    return Problem(file, line, "", message, advice)


def _fails_at(text: str) -> int | None:
    try:
        deque(islice(yaml.parse(text, _Loader), _MOST_ENTRIES), maxlen=0)
    except yaml.MarkedYAMLError as error:
        return error.problem_mark.line + 1 if error.problem_mark else 1
    return None
