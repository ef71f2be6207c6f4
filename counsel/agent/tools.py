"""What actions work with. The agent knows the store, the mail server and a model only by these protocols."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Protocol

from counsel.agent.events import DeliveryEnded
from counsel.agent.journal import Journal
from counsel.agent.records import Message
from counsel.agent.shelf import Shelf
from counsel.agent.state import State
from counsel.dossier import Dossier
from counsel.language import Text

if TYPE_CHECKING:
    from counsel.agent.actions import Action


class Courier(Protocol):
    @property
    def has_webhook(self) -> bool: ...

    def addresses(self, role: str) -> tuple[str, ...]:
        """Where to tell a role that something waits. Empty when no mail can be sent."""

    def link(self, review: str) -> str | None:
        """The review's page in a shared app."""

    def deliver(self, message: Message) -> DeliveryEnded: ...


class Assistant(Protocol):
    """A model that reads what the embedded reader could not."""

    def work_on(self, state: State, rule: str) -> "Action | None":
        """What it has to do about a rule's finding before that may go to a person."""

    def beforehand(self, state: State) -> "list[Action]":
        """What must come before any such work."""

    def afterwards(self, tools: "Tools") -> "list[Action]":
        """What it has to do once every rule has a finding."""


def now() -> datetime:
    return datetime.now(UTC)


@dataclass
class Tools:
    journal: Journal
    shelf: Shelf
    courier: Courier
    assistant: Assistant | None = None
    clock: Callable[[], datetime] = now
    progress: Callable[[Text], None] = field(default=lambda activity: None)

    @property
    def state(self) -> State:
        return self.journal.state

    @property
    def dossier(self) -> Dossier:
        return self.shelf.dossier(self.state)
