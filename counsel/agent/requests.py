"""Writes up a matter so that its approver can decide without opening anything else."""

from dataclasses import replace
from datetime import datetime, timedelta

from counsel.agent.chain import digest
from counsel.agent.events import Decided
from counsel.agent.judging import title_of
from counsel.agent.matters import COVER, Item, Matter, objectors
from counsel.agent.records import Request
from counsel.agent.state import State
from counsel.dossier.model import Deal
from counsel.language import Text, join, listed, say
from counsel.language.phrases import kind_name, price_in_words, sum_of
from counsel.playbook import Rule, Trigger


def request_for(item: Item, state: State, at: datetime) -> Request:
    matter, route = item.matter, item.matter.route
    blank = Request(
        id=f"{state.id}-{len(state.tickets) + 1}",
        kind="escalation",
        topic=matter.topic,
        subject=matter.subject,
        binding=matter.binding,
        role=item.role or route.approvers[0],
        approvers=route.approvers,
        title=Text.verbatim(matter.subject),
        detail=Text.verbatim(""),
        opened=at,
        due=at + timedelta(hours=route.due_hours) if route.due_hours else None,
        overdue_to=route.overdue_to,
    )
    return _WRITERS[matter.topic](blank, matter, state)


def _fact(request: Request, matter: Matter, state: State) -> Request:
    fact = state.playbook.deal[matter.subject]
    found = state.scan.triggers if state.scan else {}
    prompts = [item for t in state.playbook.triggers if t.ask == matter.subject for item in found.get(t.id, ())]
    detail = say("agent.request.prompted" if prompts else "agent.request.fact")
    request = replace(request, kind="information", title=fact.in_both("question"), detail=detail)
    if state.side and state.side.fact == matter.subject:
        return replace(request, detail=state.side.account, evidence=state.side.evidence)
    deal = state.deal.deal if state.deal and fact.from_paper else Deal()
    if not deal.price:
        return replace(request, evidence=tuple(prompts))
    is_usable = deal.yearly_value and fact.currency in (None, deal.price.currency)
    offer = say(
        "agent.request.offered" if is_usable else "agent.request.priced",
        price=price_in_words(deal.price.amount, deal.price.currency, deal.price.period),
        value=sum_of(deal.yearly_value or 0, deal.price.currency),
    )
    suggested = deal.yearly_value if is_usable else None
    return replace(request, detail=join([detail, offer]), evidence=(deal.price.evidence,), suggested=suggested)


def _change(request: Request, matter: Matter, state: State) -> Request:
    change = state.proposed[matter.subject].event
    rejected = [ticket.request for ticket in objectors(change, state) if ticket.role == request.role]
    return replace(
        request,
        kind="approval",
        title=say("agent.request.change_title", matters=listed(one.title for one in rejected)),
        detail=join([change.account, say("agent.request.change")]),
        evidence=tuple(item for one in rejected for item in one.evidence),
        severity="high",
    )


def _finding(request: Request, matter: Matter, state: State) -> Request:
    rule, finding = state.playbook.rule(matter.subject), state.findings[matter.subject]
    detail = say(f"agent.request.finding.{finding.status}", says=finding.says)
    tiers = (say("agent.request.tier", tier=say(f"common.status.{t}"), position=p) for t, p in finding.positions)
    wording = [rule.wording_in(language) or rule.wording for language in ("en", "es")]
    return replace(
        request,
        title=finding.title,
        detail=join(filter(None, [detail, finding.reading.note])),
        evidence=finding.reading.evidence,
        position=join(tiers, "; ") if finding.positions else None,
        stake=_stake(rule),
        wording=Text(wording[0] or "", wording[1] or "") if any(wording) else None,
        severity="critical" if matter.stops else rule.severity,
    )


def _trigger(request: Request, matter: Matter, state: State) -> Request:
    if raised := state.raised.get(matter.subject):
        detail = say("agent.request.raised", reason=raised.reason)
        return replace(request, title=Text.verbatim(raised.title), detail=detail, evidence=(raised.evidence,))
    trigger = next(trigger for trigger in state.playbook.triggers if trigger.id == matter.subject)
    return replace(
        request,
        title=title_of(trigger, state),
        detail=say("agent.request.trigger"),
        evidence=state.scan.triggers[trigger.id] if state.scan else (),
        stake=_stake(trigger),
        severity="high",
    )


def _check(request: Request, matter: Matter, state: State) -> Request:
    checks = [matter.check] if matter.check else []
    return replace(
        request,
        title=say(f"agent.request.{matter.topic}_title", file=matter.subject),
        detail=join([*(check.message for check in checks), say(f"agent.request.{matter.topic}")]),
        evidence=tuple(item for check in checks for item in check.evidence),
        severity="critical" if matter.stops else "high",
    )


def _letter(request: Request, matter: Matter, state: State) -> Request:
    if matter.subject == COVER:
        title, detail = say("agent.request.cover_title"), say("agent.request.cover")
        return replace(request, kind="approval", title=title, detail=detail, message=state.cover)
    kind = next(kind for kind in state.letters if kind == matter.subject)
    draft, to = state.letters[kind], (state.vendor_contact or "",)
    key = f"{draft.key}-{digest(to)[:6]}" + (f"-{state.askings[kind] + 1}" if state.askings[kind] else "")
    for ticket in state.tickets.values():  # a new address, or a second asking, keeps the words as a person left them
        if (ticket.request.topic, ticket.request.subject) == ("letter", kind) and isinstance(ticket.response, Decided):
            draft = ticket.response.message or draft
    return replace(
        request,
        kind="approval",
        title=say("agent.request.letter_title", kind=kind_name(kind)),
        detail=state.gaps[kind].reason,
        message=replace(draft, key=key, to=to),
    )


def _delivery(request: Request, matter: Matter, state: State) -> Request:
    message = state.deliveries[matter.subject].message
    to = listed(message.to) if message.to else say("agent.request.the_webhook")
    return replace(
        request,
        kind="approval",
        title=say("agent.request.delivery_title", to=to),
        detail=say("agent.request.delivery", subject=message.subject),
        message=message,
    )


def _stake(item: Rule | Trigger) -> Text | None:
    return item.in_both("stake") if item.stake else None


_WRITERS = {
    "fact": _fact,
    "change": _change,
    "finding": _finding,
    "trigger": _trigger,
    "check": _check,
    "hazard": _check,
    "letter": _letter,
    "delivery": _delivery,
}
