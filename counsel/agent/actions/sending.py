"""The effective actions: the only ones that reach outside the review."""

from dataclasses import dataclass

from counsel.agent import contracts, letters, matters
from counsel.agent.actions.base import Action, Result
from counsel.agent.events import Decided, DeliveryStarted
from counsel.agent.matters import Item
from counsel.agent.records import Message
from counsel.agent.state import State
from counsel.agent.tools import Courier, Tools
from counsel.language import Text, listed, say

_ATTEMPTS_PER_RUN = 2


@dataclass(frozen=True)
class Send(Action):
    name = "send"
    message: Message

    def __str__(self) -> str:
        return f"send({self.message.key})"

    def title(self, state: State) -> Text:
        return say(f"steps.send.title.{self.message.audience}", to=listed(self.message.to))

    def reason(self, state: State) -> Text:
        return say(f"steps.send.reason.{'again' if self.message.key in state.deliveries else self.message.audience}")

    def run(self, tools: Tools) -> Result:
        tools.journal.commit(DeliveryStarted(self.message, tools.clock()))
        ended = tools.courier.deliver(self.message)
        result = ended.result
        last = tools.state.deliveries[self.message.key].failures + 1 >= _ATTEMPTS_PER_RUN
        corrections = {"failed": "final" if ended.is_final else "later" if last else "retry", "unknown": "ask"}
        return Result(
            ended.detail,
            say(f"steps.send.verdict.{result}"),
            (ended,),
            served=result in ("sent", "saved"),
            corrected=say(f"steps.send.{corrections[result]}") if result in corrections else None,
            mark="stumble" if result in corrections else "effect",
        )


def approved_messages(state: State, docket: list[Item]) -> list[Message]:
    """Letters that a person approved and that have not left, and messages that a person told us to send again."""
    messages = []
    for item in docket:
        decision = item.ticket.response if item.ticket and item.state == "approved" else None
        if item.ticket and item.ticket.request.message and isinstance(decision, Decided):
            message = decision.message or item.ticket.request.message
            if item.matter.topic == "delivery" or _is_unsent(message, state):
                messages.append(message)
    return messages


def notices(state: State, courier: Courier) -> list[Message]:
    """One message for each holder of a role, so that each has a result of its own, about what is new to them."""
    told = [delivery.message for delivery in state.deliveries.values() if delivery.message.audience == "approver"]
    covered = {(request, message.role, to) for message in told for request in message.requests for to in message.to}
    waiting = {ticket.request.id: ticket for ticket in state.open_tickets if ticket.request.topic != "delivery"}
    if contracts.fate_of(state) == "dropped":
        return []
    messages = [m for m in told if _is_unsent(m, state) and not waiting.keys().isdisjoint(m.requests)]
    for role in dict.fromkeys(ticket.role for ticket in waiting.values()):
        for to in courier.addresses(role):
            if news := [one for id, one in waiting.items() if one.role == role and (id, role, to) not in covered]:
                messages.append(letters.notice(role, to, news, state, courier.link(state.id)))
    return messages


def announcements(state: State, docket: list[Item], courier: Courier) -> list[Message]:
    """The webhook hears how the review stands, once for each time that people moved it."""
    if not courier.has_webhook:
        return []
    message = letters.announcement(state, docket, courier.link(state.id))
    return [message] if _is_unsent(message, state) else []


def has_mail_left(state: State) -> bool:
    """Whether a message failed that the next run would try again."""
    failed = [delivery.message for delivery in state.deliveries.values() if delivery.may_be_retried]
    wanted = {message.key for message in approved_messages(state, matters.docket(state))} if failed else set()
    waiting = {ticket.request.id for ticket in state.open_tickets}
    return any(m.key in {*wanted, letters.announcement_key(state)} or waiting & {*m.requests} for m in failed)


def _is_unsent(message: Message, state: State) -> bool:
    delivery = state.deliveries.get(message.key)
    return delivery is None or (delivery.may_be_retried and delivery.failures < _ATTEMPTS_PER_RUN)
