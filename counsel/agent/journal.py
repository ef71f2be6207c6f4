"""Keeps a review's state and its stored log in step."""

from collections.abc import Sequence
from typing import Protocol

from counsel.agent.chain import Entry, seal
from counsel.agent.events import Event
from counsel.agent.folding import apply, fold
from counsel.agent.state import State


class Log(Protocol):
    def read(self) -> list[Entry]: ...

    def append(self, entries: Sequence[Entry], events: Sequence[Event], state: State) -> bool:
        """Stores all the entries or none. `False` when someone else wrote first. `state` is as they leave it."""


class Journal:
    state: State
    _last: Entry

    def __init__(self, log: Log) -> None:
        self._log = log
        self._staged: list[Event] = []
        self._load()

    def stage(self, *events: Event) -> None:
        """Applies events to the state. The next commit stores them."""
        for event in events:
            apply(event, self.state)
        self._staged += events

    def commit(self, *events: Event) -> None:
        """For events that stay true whatever else happened: if a person wrote meanwhile, they go after that."""
        events = (*self._staged, *events)
        stored = self.try_commit(*events[len(self._staged) :])
        while not stored:
            stored = self.try_commit(*events)

    def try_commit(self, *events: Event) -> bool:
        """For events that depend on the state. If it had moved on, they are dropped and the state is read anew."""
        self.stage(*events)
        staged, self._staged = self._staged, []
        entries = seal(staged, self._last)
        if self._log.append(entries, staged, self.state):
            self._last = entries[-1]
            return True
        self._load()
        return False

    def _load(self) -> None:
        entries = self._log.read()
        self.state = fold(entry.event for entry in entries)
        self._last = entries[-1]
