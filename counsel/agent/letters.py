"""The words of what a review sends: to the vendor, to approvers and to a webhook."""

import json
from collections.abc import Sequence
from datetime import date

from counsel.agent import exits
from counsel.agent.chain import digest
from counsel.agent.contracts import Contract
from counsel.agent.matters import Item
from counsel.agent.records import Message
from counsel.agent.state import State, Ticket
from counsel.dossier.model import Kind
from counsel.language import Language, join, say
from counsel.language.phrases import kind_name, long_date, place, role_name, the_kind


def annex_request(kind: Kind, state: State) -> Message:
    """In the contract's language. It says what is wanted, and nothing of what the review found."""
    language = _language_of_paper(state)
    reference = state.gaps[kind].reference
    if reference:
        where = place(reference.evidence.file, reference.evidence.clause, None)
        why = say(f"letters.annex.{'linked' if reference.url else 'referenced'}", the_kind=the_kind(kind), where=where)
    else:
        why = say("letters.annex.required", the_kind=the_kind(kind))
    greeting = (
        say("letters.annex.greeting_named", vendor=state.vendor) if state.vendor else say("letters.annex.greeting")
    )
    return Message(
        key=f"{state.id}-letter-{kind}",
        audience="vendor",
        to=(),
        subject=say("letters.annex.subject", kind=kind_name(kind)).to(language),
        body=say("letters.annex.body", greeting=greeting, why=why).to(language),
    )


def notice(role: str, to: str, tickets: Sequence[Ticket], state: State, link: str | None) -> Message:
    """It carries no quote and no position, because mail gets forwarded."""
    ids = tuple(ticket.request.id for ticket in tickets)
    lines = [
        say("letters.notice.line_due", title=request.title, id=request.id, day=long_date(request.due.date()))
        if (request := ticket.request).due and not ticket.passed_on
        else say("letters.notice.line", title=ticket.request.title, id=ticket.request.id)
        for ticket in tickets
    ]
    where = say("letters.notice.link", link=link) if link else say("letters.notice.command", role=role)
    words = {"count": len(ids), "review": state.title, "role": role_name(role)}
    return Message(
        key=f"{state.id}-notice-{digest(role, ids, to)[:10]}",
        audience="approver",
        to=(to,),
        subject=say("letters.notice.subject", **words).to(state.opened.language),
        body=say("letters.notice.body", lines=join(lines, "\n"), where=where, **words).to(state.opened.language),
        requests=ids,
        role=role,
    )


def reminder(
    contract: Contract, day: date, today: date, to: tuple[str, ...], state: State, link: str | None
) -> Message:
    """`day` is when it fell due, which makes it the same message however late it is sent."""
    end, notice_by = contract.deadlines(today) or (None, None)
    kind = "notice" if notice_by else "renews" if contract.cycle and contract.cycle.renews else "ends"
    words: dict[str, object] = {"vendor": contract.vendor, "owner": contract.owner}
    words |= {"day": long_date(notice_by or today), "end": long_date(end or today)}
    where = say("letters.notice.link", link=link) if link else say("letters.reminder.command", id=state.id)
    body = say("letters.reminder.body", what=say(f"letters.reminder.{kind}", **words), where=where, **words)
    subject, language = say(f"letters.reminder.subject.{kind}", **words), state.opened.language
    return Message(f"{state.id}-reminder-{day}", "owner", to, subject.to(language), body.to(language))


def reminder_day(reminder: Message) -> date:
    return date.fromisoformat(reminder.key.partition("-reminder-")[2])


def announcement_key(state: State) -> str:
    return f"{state.id}-update-{state.inputs}"


def announcement(state: State, docket: list[Item], link: str | None) -> Message:
    key = announcement_key(state)
    exit = exits.conclude(state, docket, None)
    body = {
        "id": key,
        "review": state.id,
        "title": state.title,
        "url": link,
        "outcome": exit.outcome,
        "criterion": exit.criterion,
        "requests": [
            {"id": t.request.id, "kind": t.request.kind, "subject": t.request.subject, "role": t.role}
            for t in state.open_tickets
        ],
    }
    return Message(key, "webhook", (), say(f"common.outcome.{exit.outcome}").en, json.dumps(body))


def _language_of_paper(state: State) -> Language:
    read = [file.read for file in state.files.values() if file.read and file.applicable]
    masters = [one for one in read if one.kind == "master"]
    return (masters or read)[0].language if read else state.opened.language
