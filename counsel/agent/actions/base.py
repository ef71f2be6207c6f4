"""What every action has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from typing import ClassVar

from counsel.agent.events import Event
from counsel.agent.records import Mark
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier import Evidence
from counsel.language import Text, say


@dataclass(frozen=True)
class Result:
    """What came of an action, whether that `served` the task and why, and how it `corrected` the plan."""

    result: Text
    evaluated: Text
    events: tuple[Event, ...] = ()
    served: bool = True
    corrected: Text | None = None
    mark: Mark | None = None
    ran: bool = True
    found: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Action(ABC):
    """An action's fields are its arguments: two actions are the same when they are equal."""

    name: ClassVar[str]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(str(getattr(self, field.name)) for field in fields(self) if field.compare)})"

    def title(self, state: State) -> Text:
        """The action in a lawyer's words."""
        return say(f"steps.{self.name}.title", **self.words(state))

    def reason(self, state: State) -> Text:
        """Why it is on the agenda."""
        return say(f"steps.{self.name}.reason", **self.words(state))

    def words(self, state: State) -> dict[str, object]:
        """The values for the action's messages."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @abstractmethod
    def run(self, tools: Tools) -> Result: ...

    def give_up(self, tools: Tools, error: Text) -> Result | None:
        """After a second failure: a way to go on that clears nothing. With none, the work stays on the agenda."""
        return None


@dataclass(frozen=True)
class Inquiry(Action, ABC):
    """An action that needs no place on the agenda, because it touches nothing outside the review."""

    def fits(self, state: State) -> bool:
        return True
