"""Puts a language model in the loop. It proposes; code checks each proposal, and the harness keeps the brakes.

Nothing here imports litellm until a model's name has to be resolved.
"""

from collections.abc import Callable

from counsel.agent.policy import Policy
from counsel.agent.tools import Assistant, Tools
from counsel.dossier import Evidence
from counsel.language import Text
from counsel.llm.answering import answer
from counsel.llm.calls import ProposeWording
from counsel.llm.conversation import Conversation
from counsel.llm.prompts import Prompt
from counsel.llm.reader import ModelReader
from counsel.llm.routing import check_keys, route_to
from counsel.llm.steering import ModelPolicy

__all__ = ["answer", "check", "disclosure", "drafter", "engage"]


def check(model: str) -> None:
    """Raises `CounselError` for a name that leads to no provider, or a missing key. Opens no connection."""
    check_keys(route_to(model))


def disclosure(model: str) -> Text:
    """What will be sent, and to whom."""
    return route_to(model).disclosure


def engage(tools: Tools) -> tuple[Assistant, Policy]:
    """The reader and the policy for one run of a review that has a model."""
    conversation = Conversation(tools, tools.state.model or "")
    return ModelReader(conversation), ModelPolicy(tools, conversation)


def drafter(tools: Tools) -> Callable[[str, Evidence, str], str | None]:
    """Given a rule, a passage and the wording that we want, how the model would have the passage read."""
    conversation = Conversation(tools, tools.state.model or "")

    def redraft(rule: str, passage: Evidence, wanted: str) -> str | None:
        made = conversation.ask(Prompt("drafter", rule, {"wanted": wanted}, (passage,)))
        conversation.bore_fruit()
        return next((call.wording for call in made if isinstance(call, ProposeWording)), None)

    return redraft
