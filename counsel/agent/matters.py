"""What needs a person, as the state stands. A matter comes and goes with its cause; requests follow it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from counsel.agent import gaps
from counsel.agent.chain import digest
from counsel.agent.events import FactChanged
from counsel.agent.records import Finding, Request, Topic
from counsel.agent.state import File, State, Ticket
from counsel.dossier.model import Check
from counsel.language import join, say
from counsel.playbook import Route, Rule, Trigger, holds, unknown
from counsel.terms.model import Value

COVER = "redline"  # the subject of the request to send a redline with its covering note


@dataclass(frozen=True, slots=True)
class Matter:
    """`subject` names the rule, trigger, deal fact, kind of document, file or message that it is about."""

    topic: Topic
    subject: str
    binding: str
    route: Route
    stops: bool = False  # until a person releases it, the review goes no further
    check: Check | None = None


@dataclass(frozen=True, slots=True)
class Item:
    """Where a matter stands. `due` means that the request to `role` has yet to be opened."""

    matter: Matter
    state: Literal["due", "open", "approved", "rejected"]
    role: str | None = None
    ticket: Ticket | None = None


def docket(state: State) -> list[Item]:
    """Every matter, with how far its approvers have got."""
    items = [
        *(_item(matter, state) for matter in (*_changes(state), *_documents(state))),
        *_findings(state),
        *(_item(matter, state) for matter in (*_triggers(state), *_letters(state), *_deliveries(state))),
    ]
    questions = (Matter("fact", name, f"fact:{name}", _asker(state)) for name in _wanted_facts(state, items))
    return [*(_item(matter, state) for matter in questions), *items]


def hazards(items: list[Item]) -> list[Item]:
    return [item for item in items if item.matter.stops and item.state != "approved"]


def is_routine(request: Request, state: State) -> bool:
    """Whether it may be decided along with others. A safety stop, a letter or a change of fact never is."""
    is_prohibited = request.id in state.asked_on and state.asked_on[request.id].status == "prohibited"
    return request.kind == "escalation" and request.topic != "hazard" and not is_prohibited


def held_back(state: State) -> list[Finding]:
    """Clauses that were not found while part of the dossier is missing. It may hold them, so nobody is asked yet."""
    is_whole, unseen = gaps.is_whole(state), gaps.unseen_kinds(state)
    absent = (
        finding for finding in state.current_findings().values() if finding.status == "absent" and not finding.challenge
    )
    return [one for one in absent if (not unseen.isdisjoint(one.home) if one.passes else not is_whole)]


def objectors(change: FactChanged, state: State) -> list[Ticket]:
    """The rejections that a change of fact would undo."""
    rejected = (ticket for ticket in state.tickets.values() if ticket.state == "rejected")
    return [ticket for ticket in rejected if (ticket.request.topic, ticket.request.subject) in change.affects]


def allowed_changes(state: State, docket: list[Item]) -> list[str]:
    """The facts whose change waited, and now has no rejection in its way."""
    barred = {item.matter.subject for item in docket if item.matter.topic == "change" and item.state != "approved"}
    return [name for name in state.proposed if name not in barred]


def _item(matter: Matter, state: State) -> Item:
    tickets = [ticket for ticket in state.bound.get(matter.binding, ()) if ticket.state not in ("lapsed", "answered")]
    if rejected := next((ticket for ticket in tickets if ticket.state == "rejected"), None):
        return Item(matter, "rejected", rejected.role, rejected)
    by_role = {ticket.request.role: ticket for ticket in tickets}
    for role in matter.route.approvers:
        if role not in by_role:
            return Item(matter, "due", role)
        if by_role[role].state == "open":
            return Item(matter, "open", by_role[role].role, by_role[role])
    return Item(matter, "approved", ticket=by_role[matter.route.approvers[-1]])


def _changes(state: State) -> Iterator[Matter]:
    """A change that was refused stays refused, even once the rejection that it threatened has lapsed."""
    for name, change in state.proposed.items():
        refusals = [ticket for ticket in state.bound.get(change.binding, ()) if ticket.state == "rejected"]
        if roles := tuple(dict.fromkeys(ticket.role for ticket in (*objectors(change.event, state), *refusals))):
            yield Matter("change", name, change.binding, Route(roles))


def _documents(state: State) -> Iterator[Matter]:
    appraised = state.is_current(state.validity)
    for file in state.files.values():
        if file.read and _may_be_current(file, state, appraised):
            for check in file.read.hazards:
                words = [item.quote for item in check.evidence] or file.added.sha256
                yield Matter("hazard", file.name, digest(check.code, words), _counsel(state), True, check)
        if appraised and file.applicable and file.standing:
            for check in file.standing.checks:
                if check.level == "blocker":
                    binding = digest(check.code, check.message.en, file.added.sha256)
                    yield Matter("check", file.name, binding, _counsel(state), check=check)
        if appraised and file.standing and _may_be_proposed(file, state):
            check = Check("proposal", "blocker", join([file.standing.reason, say("agent.request.proposal")]))
            yield Matter("check", file.name, digest(check.code, file.added.sha256), _counsel(state), check=check)


def _may_be_proposed(file: File, state: State) -> bool:
    """A file that gives no evidence may still be the very thing about to be signed: a draft amendment, or a new
    draft that was not taken for a version of the old one."""
    read, round = file.read, file.added.round
    if not (read and read.contractual and file.status in ("draft", "foreign", "expired")):
        return False
    if file.status == "draft" and read.kind in ("amendment", "order_form"):
        return True
    rivals = (other for other in state.files.values() if other.applicable and other.read)
    rounds = [other.added.round for other in rivals if other.read and other.read.kind == read.kind]
    return round > max(rounds, default=1) and read.kind not in gaps.missing_kinds(state)


def _may_be_current(file: File, state: State, appraised: bool) -> bool:
    """A hazard in an earlier round's file is put aside while a new round is read, which may supersede it."""
    if not appraised:
        return file.added.round == state.round
    return not (state.is_superseded(file) and file.added.round < state.round)


def _findings(state: State) -> Iterator[Item]:
    whole, findings = gaps.is_whole(state), state.current_findings()
    for rule in state.playbook.rules:
        finding = findings.get(rule.id)
        if finding and not (finding.passes or finding.challenge) and (whole or finding.status != "absent"):
            if rule.instead and undecided_variants(rule, state):
                continue
            if rule.id not in state.docketed:
                route = state.playbook.route(rule, finding.status, state.facts)
                matter = Matter("finding", rule.id, finding.binding, route, stops=finding.status == "prohibited")
                state.docketed[rule.id] = _item(matter, state)
            yield state.docketed[rule.id]


def undecided_variants(rule: Rule, state: State) -> list[str]:
    """The facts without which it is not known which of the rule's positions hold."""
    earlier = takewhile(lambda variant: not holds(variant.when, state.facts), rule.instead)
    return [name for variant in earlier for name in unknown(variant.when, state.facts)]


def _mentioned(state: State) -> list[Trigger]:
    found = state.scan.triggers if state.scan and state.is_current(state.scan) else {}
    return [trigger for trigger in state.playbook.triggers if trigger.id in found]


def is_triggered(trigger: Trigger, facts: Mapping[str, Value]) -> bool:
    """Whether a mention of it goes to the specialist."""
    return bool(holds(trigger.when, facts) and (not trigger.ask or facts.get(trigger.ask)))


def _triggers(state: State) -> Iterator[Matter]:
    for trigger in _mentioned(state):
        if state.scan and is_triggered(trigger, state.facts):
            route = state.playbook.route(trigger, "trigger", state.facts)
            yield Matter("trigger", trigger.id, state.scan.bindings[trigger.id], route)
    for subject, raised in state.raised_in_force.items():
        yield Matter("trigger", subject, raised.binding, Route((raised.role,)))


def _letters(state: State) -> Iterator[Matter]:
    for kind in gaps.missing_kinds(state):
        if state.vendor_contact and kind in state.letters:
            again = [state.askings[kind]] if state.askings[kind] else []
            yield Matter("letter", kind, digest("letter", kind, state.vendor_contact, *again), _counsel(state))
    if state.cover:
        yield Matter("letter", COVER, state.cover.key, _counsel(state))


def _deliveries(state: State) -> Iterator[Matter]:
    for key, delivery in state.deliveries.items():
        if delivery.result == "unknown" and delivery.message.audience != "owner":
            yield Matter("delivery", key, f"{key}:{delivery.attempts}", _counsel(state))


def _wanted_facts(state: State, items: list[Item]) -> list[str]:
    playbook, facts = state.playbook, state.facts
    if playbook.deal.keys() <= facts.keys():
        return []
    wanted = [name for need in playbook.documents.values() for name in unknown(need.when, facts)]
    wanted += [name for rule in playbook.rules if rule.when for name in unknown(rule.when, facts)]
    if not (playbook.side_fact and not state.is_current(state.side)):  # the paper may yet tell
        wanted += [name for rule in playbook.rules for name in undecided_variants(rule, state)]
    triggers = {trigger.id: trigger for trigger in _mentioned(state)}
    for trigger in triggers.values():
        wanted += unknown(trigger.when, facts)
        if trigger.ask and holds(trigger.when, facts):
            wanted.append(trigger.ask)
    undecided = {(item.matter.topic, item.matter.subject) for item in items if item.state in ("due", "open")}
    for rule in playbook.rules:
        if (rule.also or playbook.also or playbook.tiers) and ("finding", rule.id) in undecided:
            wanted += playbook.routing_facts(rule, state.findings[rule.id].status, facts)
    for trigger in triggers.values():
        if ("trigger", trigger.id) in undecided:
            wanted += playbook.routing_facts(trigger, "trigger", facts)
    return [name for name in dict.fromkeys(wanted) if name not in facts]


def _counsel(state: State) -> Route:
    return Route((state.playbook.default_approver,))


def _asker(state: State) -> Route:
    """The business owner knows the deal, where the playbook has one."""
    return Route(("business",)) if "business" in state.playbook.roles else _counsel(state)
