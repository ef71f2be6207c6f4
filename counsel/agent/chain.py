"""The stored form of events: JSON, each entry hashed together with the one before it."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from counsel.agent.events import Event
from counsel.errors import Halt
from counsel.language import say


@dataclass(frozen=True, slots=True)
class Entry:
    """`body` is kept as it was written, so the hash still holds when a later release gives the event new fields."""

    sequence: int
    body: str
    hash: str

    @property
    def event(self) -> Event:
        try:
            return _events().validate_json(self.body)
        except ValidationError as error:
            raise Halt(say("agent.unreadable_event", number=self.sequence)) from error


def seal(events: Iterable[Event], after: Entry | None) -> list[Entry]:
    entries = []
    for event in events:
        after = link(_events().dump_python(event, mode="json", by_alias=True), after)
        entries.append(after)
    return entries


def link(event: Any, after: Entry | None) -> Entry:
    """The entry that an event, given as JSON data, makes at the end of a chain."""
    sequence, previous = (after.sequence + 1, after.hash) if after else (1, "")
    body = canonical(event)
    return Entry(sequence, body, sha256(f"{previous}\n{sequence}\n{body}".encode()))


def first_break(entries: Sequence[Entry]) -> int | None:
    """The position, from 1, of the first entry that does not follow from those before it."""
    previous = None
    for position, entry in enumerate(entries, 1):
        if link(json.loads(entry.body), previous) != entry:
            return position
        previous = entry
    return None


def canonical(data: Any) -> str:
    return json.dumps(_normalised(data), sort_keys=True, separators=(",", ":"))


def storable(words: str) -> str:
    """Bytes that were not text, in an argument or a path, reach Python as half characters that nothing reads back."""
    return words if words.isascii() else words.encode("utf-8", "replace").decode()


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest(*parts: object) -> str:
    """A short fingerprint of JSON data."""
    return sha256(canonical(parts).encode())[:24]


def _normalised(data: Any) -> Any:
    """Some JSON tools write 12.0 as 12, and an export that went through one must still verify."""
    if isinstance(data, str):
        return storable(data)
    if isinstance(data, dict):
        return {key: _normalised(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_normalised(value) for value in data]
    return int(data) if isinstance(data, float) and data.is_integer() else data


@cache
def _events() -> TypeAdapter[Event]:
    return TypeAdapter(Event)
