"""A policy proposes the next action. It has no other power."""

from dataclasses import dataclass
from typing import Protocol

from counsel.agent.actions import Action
from counsel.agent.agenda import Agenda
from counsel.agent.records import Move
from counsel.agent.state import State
from counsel.language import Text


@dataclass(frozen=True)
class Choice:
    action: Action
    reason: Text
    policy: str = "rules"
    move: Move | None = None


class Policy(Protocol):
    def choose(self, state: State, agenda: Agenda, observed: Text) -> Choice:
        """Called only while the agenda has work on it."""


class RulePolicy:
    """Takes the most pressing action. One that has failed twice waits until everything else is done."""

    def choose(self, state: State, agenda: Agenda, observed: Text) -> Choice:
        failures = state.pace.failures
        action = next((one for one in agenda.actions if failures[str(one)] < 2), agenda.actions[0])
        return Choice(action, action.reason(state))
