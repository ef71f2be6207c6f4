"""Putting matters to people, and withdrawing what events have overtaken."""

from dataclasses import dataclass
from datetime import datetime

from counsel.agent import matters
from counsel.agent.actions.base import Action, Result
from counsel.agent.events import ChangeApplied, Lapsed, PassedOn, Requested
from counsel.agent.records import Topic
from counsel.agent.requests import request_for
from counsel.agent.state import State, Ticket
from counsel.agent.tools import Tools
from counsel.language import Text, join, say
from counsel.language.phrases import role_name


@dataclass(frozen=True)
class Ask(Action):
    """Opens the next request on a matter: a question, a request for approval or an escalation."""

    name = "ask"
    item: matters.Item

    def __str__(self) -> str:
        matter = self.item.matter
        return f"{_VERBS.get(matter.topic, 'escalate')}({matter.subject}, {self.item.role})"

    def title(self, state: State) -> Text:
        request = request_for(self.item, state, state.opened.at)
        return say(f"steps.ask.title.{request.kind}", title=request.title, role=role_name(request.role))

    def reason(self, state: State) -> Text:
        matter = self.item.matter
        later = self.item.role != matter.route.approvers[0]
        return say("steps.ask.reason.next_approver" if later else f"steps.ask.reason.{matter.topic}")

    def run(self, tools: Tools) -> Result:
        request = request_for(self.item, tools.state, tools.clock())
        overtaken = [
            ticket
            for ticket in _in_force(tools.state)
            if ticket.request.topic == request.topic == "finding"
            and ticket.request.subject == request.subject
            and ticket.request.binding != request.binding
        ]
        return Result(
            say("steps.ask.result", id=request.id, role=role_name(request.role)),
            say("steps.ask.stopped" if self.item.matter.stops else "steps.ask.meanwhile"),
            (*(_lapse(ticket, "changed") for ticket in overtaken), Requested(request)),
            corrected=join(_lapses(ticket, "changed") for ticket in overtaken) if overtaken else None,
            mark="request",
        )


@dataclass(frozen=True)
class Withdraw(Action):
    name = "withdraw"

    def run(self, tools: Tools) -> Result:
        tickets = moot_tickets(tools.state, matters.docket(tools.state))
        return Result(
            say("steps.withdraw.result", count=len(tickets)),
            say("steps.withdraw.evaluated"),
            tuple(_lapse(ticket, "gone") for ticket in tickets),
            corrected=join(_lapses(ticket, "gone") for ticket in tickets),
        )


@dataclass(frozen=True)
class ApplyChange(Action):
    name = "apply_change"
    fact: str

    def run(self, tools: Tools) -> Result:
        change = tools.state.proposed[self.fact]
        return Result(
            change.event.account,
            say("steps.apply_change.evaluated"),
            (ChangeApplied(change.binding),),
            corrected=say("steps.apply_change.recheck"),
        )


@dataclass(frozen=True)
class PassOn(Action):
    name = "pass_on"

    def run(self, tools: Tools) -> Result:
        at = tools.clock()
        moves = [(ticket, ticket.request.overdue_to or ticket.role) for ticket in overdue_tickets(tools.state, at)]
        told = (
            say("steps.pass_on.move", title=ticket.request.title, old=role_name(ticket.role), new=role_name(role))
            for ticket, role in moves
        )
        return Result(
            say("steps.pass_on.result", count=len(moves)),
            say("steps.pass_on.evaluated"),
            tuple(PassedOn(ticket.request.id, role, at) for ticket, role in moves),
            corrected=join(told),
            mark="request",
        )


def overdue_tickets(state: State, at: datetime) -> list[Ticket]:
    return [ticket for ticket in state.open_tickets if ticket.passes_on and ticket.passes_on <= at]


def moot_tickets(state: State, docket: list[matters.Item]) -> list[Ticket]:
    """Requests and decisions whose cause is gone, and open requests to a role that is no longer needed."""
    current = {item.matter.binding for item in docket} | {finding.binding for finding in matters.held_back(state)}
    awaited = {
        (item.matter.binding, role)
        for item in docket
        if item.state != "rejected"
        for role in item.matter.route.approvers
    }
    return [
        ticket
        for ticket in _in_force(state)
        if ticket.request.binding not in current
        or (ticket.state == "open" and (ticket.request.binding, ticket.request.role) not in awaited)
    ]


_VERBS: dict[Topic, str] = {
    "fact": "ask",
    "letter": "ask_approval",
    "delivery": "ask_approval",
    "change": "ask_approval",
}


def _in_force(state: State) -> list[Ticket]:
    return [
        ticket
        for ticket in state.tickets.values()
        if ticket.state == "open" or (ticket.state != "lapsed" and ticket.request.kind == "escalation")
    ]


def _lapse(ticket: Ticket, cause: str) -> Lapsed:
    return Lapsed(ticket.request.id, say(f"agent.lapse.{cause}"))


def _lapses(ticket: Ticket, cause: str) -> Text:
    key = "steps.withdraw.request" if ticket.state == "open" else "steps.withdraw.decision"
    return say(key, title=ticket.request.title, reason=say(f"agent.lapse.{cause}"))
