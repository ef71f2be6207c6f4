"""What people may do to a review. Each function checks the state, and returns the event or refuses."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import get_args

from counsel import terms
from counsel.agent import facts, gaps, judging, matters
from counsel.agent.chain import sha256
from counsel.agent.events import (
    Answered,
    Corrected,
    Decided,
    FactChanged,
    FileAdded,
    FileRemoved,
    Marked,
    Waived,
    Withdrawn,
)
from counsel.agent.records import Fate, Finding, Person, Verdict
from counsel.agent.shelf import free_name
from counsel.agent.state import State, Ticket
from counsel.documents import SourceFile
from counsel.dossier import Dossier
from counsel.dossier.model import Evidence
from counsel.errors import CounselError
from counsel.language import Text, join, listed, say
from counsel.language.phrases import long_date, role_name
from counsel.playbook import Playbook, means_silence, parse_value, stated_values
from counsel.terms.model import Reading, Term, Value


def deal_facts(given: Mapping[str, Value | None], playbook: Playbook) -> dict[str, Value | None]:
    """What is left blank has no value."""
    parsed: dict[str, Value | None] = {}
    for name, raw in given.items():
        if name not in playbook.deal:
            raise _refusal("unknown_fact", name=name, known=join(playbook.deal, ", "))
        fact = playbook.deal[name]
        try:
            parsed[name] = None if raw is None or not str(raw).strip() else fact.parse(raw)
        except CounselError as error:
            raise _refusal("bad_fact", question=fact.in_both("question"), cause=error.text) from error
    return parsed


def additions(sources: Sequence[SourceFile], state: State | None, by: Person, at: datetime) -> list[FileAdded]:
    """The files of a new round. One that the review already holds, and has not left behind, is not added twice."""
    files = state.files if state else {}
    held = {file.added.sha256 for file in files.values() if state and not state.is_superseded(file)}
    taken, added = set(state.all_files if state else ()), []
    for source in sources:
        if (digest := sha256(source.data)) not in held:
            taken.add(name := free_name(source.name, taken))
            added.append(
                FileAdded(name, digest, len(source.data), source.origin, state.round + 1 if state else 1, by, at)
            )
    if not added:
        raise _refusal("nothing_new" if sources else "no_files")
    return added


def remove(state: State, name: str, reason: str, by: Person, at: datetime) -> FileRemoved:
    """Taking a file out must not undo a rejection of its words: the role that rejected withdraws that first."""
    if name not in state.files:
        raise _refusal("unknown_file", file=name, known=join(state.files, ", "))
    if len(state.files) == 1:
        raise _refusal("last_file", file=name)
    for ticket in state.tickets.values():
        request = ticket.request
        counts = request.topic == "hazard" or (request.kind == "escalation" and state.files[name].applicable)
        if ticket.state == "rejected" and counts and name in (request.subject, *(one.file for one in request.evidence)):
            raise _refusal("rejection_stands", role=role_name(ticket.role), title=request.title, id=request.id)
    return FileRemoved(name, _required(reason, "reason"), by, at)


def answer(
    state: State, dossier: Dossier, request: str, raw: Value, by: Person, at: datetime
) -> Answered | FactChanged:
    """An answer that would undo a rejection waits like any other such change, and leaves the question open."""
    ticket = _open_ticket(state, request)
    if ticket.request.kind != "information":
        raise _refusal("not_a_question", id=request)
    given = deal_facts({ticket.request.subject: raw}, state.playbook)
    if (value := given[ticket.request.subject]) is None:
        raise _refusal("no_answer")
    if any(one.state == "rejected" for one in state.tickets.values()):
        for change in facts.changes(state, dossier, given, by, at):
            if change.waits:
                return change
    return Answered(request, value, by, at)


def decide(
    state: State, request: str, verdict: Verdict, reason: str, by: Person, at: datetime, edits: Mapping[str, str]
) -> Decided:
    """`edits` may replace the `subject` and `body` of a letter."""
    if verdict not in get_args(Verdict):
        raise CounselError(say("workspace.bad_verdict", verdict=verdict))
    ticket = _open_ticket(state, request)
    if ticket.request.kind == "information":
        raise _refusal("a_question", id=request)
    _require_role(by, [ticket.role])
    message = ticket.request.message if ticket.request.topic == "letter" else None
    if edits and message is None:
        raise _refusal("not_a_letter", id=request)
    if edits and message:
        subject, body = edits.get("subject", message.subject), edits.get("body", message.body)
        message = replace(
            message, subject=" ".join(_required(subject, "subject").split()), body=_required(body, "body")
        )
    return Decided(request, verdict, _required(reason, "reason"), by, at, message)


def decide_all(
    state: State,
    verdict: Verdict,
    reason: str,
    by: Person,
    at: datetime,
    excepted: Collection[str],
    only: Collection[str] | None,
) -> list[Decided]:
    """A decision for each escalation that waits for the role. With `only`, none that the person has not seen."""
    for request in excepted:
        _ticket(state, request)
    waiting = [ticket for ticket in state.open_tickets if matters.is_routine(ticket.request, state)]
    packet = [ticket.request.id for ticket in waiting if ticket.role == by.role]
    if not packet:
        roles = join(dict.fromkeys(ticket.role for ticket in waiting), ", ")
        raise _refusal("other_packets" if waiting else "no_packet", role=by.role, roles=roles)
    if not (chosen := [one for one in packet if one not in excepted and (only is None or one in only)]):
        raise _refusal("all_excepted")
    return [decide(state, request, verdict, reason, by, at, {}) for request in chosen]


def mark(state: State, fate: Fate, on: date | None, owner: str | None, by: Person, at: datetime) -> Marked:
    """What is left out stays as it was marked, so that an owner can be changed alone."""
    if fate not in get_args(Fate):
        raise _refusal("bad_fate", fate=fate)
    today, last = at.astimezone().date(), state.marked
    if on and on > today + timedelta(1):  # it may be tomorrow already where the person is
        raise _refusal("future", day=long_date(on))
    on = on or (last.on if last and last.fate == fate else today)
    return Marked(fate, on, " ".join((owner or "").split()) or (last.owner if last else None), by, at)


def withdraw(state: State, request: str, reason: str, by: Person, at: datetime) -> Withdrawn:
    ticket = _ticket(state, request)
    if not isinstance(ticket.response, Decided):
        raise _refusal("answer_stands" if ticket.response else "undecided", id=request)
    _require_role(by, [ticket.role])
    if ticket.state == "approved" and _was_carried_out(ticket, state):
        raise _refusal(f"carried_out.{'change' if ticket.request.topic == 'change' else 'message'}", id=request)
    return Withdrawn(request, _required(reason, "reason"), by, at)


def _was_carried_out(ticket: Ticket, state: State) -> bool:
    request = ticket.request
    if request.message:
        delivery = state.deliveries.get(request.message.key)
        return delivery is not None and delivery.result != "failed"
    return any(change.is_applied and change.binding == request.binding for change in state.changes)


def correct(
    state: State,
    dossier: Dossier,
    rule_id: str,
    raw: Value,
    quote: str,
    file: str | None,
    reason: str,
    by: Person,
    at: datetime,
) -> Corrected:
    finding = state.finding(rule_id)
    if finding is None or finding.status == "not_applicable":
        known = [rule for rule, one in state.findings.items() if one.status != "not_applicable"]
        raise _refusal("no_finding", rule=rule_id, known=join(known, ", "))
    rule = state.playbook.rule(rule_id)
    _require_role(by, correctors(state, finding))
    note = say("agent.finding.corrected", by=by.name, reason=_required(reason, "reason"))
    reading = reading_meant(state.playbook.term(rule), dossier, raw, quote, file)
    reading = replace(reading, note=join(filter(None, [reading.note, note])), reader="person")
    says = judging.finding_from(rule, reading, state, dossier).says
    embedded = judging.as_read(rule, state, dossier).binding
    return Corrected(finding, reading, judging.wording_of(reading.evidence, dossier), embedded, reason, by, at, says)


def reading_meant(term: Term, dossier: Dossier, raw: Value, quote: str, file: str | None) -> Reading:
    """What a person says that the paper says. Its `note` is a warning that their quote does not bear it out."""
    if means_silence(raw):
        return Reading("absent")
    reading, passage = parse_value(term, raw), _passage(dossier, quote, file)
    return replace(reading, evidence=(passage,), note=_doubt(term, reading, passage))


def _doubt(term: Term, reading: Reading, passage: Evidence) -> Text | None:
    """Only a warning: a figure may rightly be worked out from words that do not spell it."""
    stated = stated_values(term, passage.quote)
    if stated is None or reading.unlimited or reading in stated:
        return None
    says, found = terms.describe(term, reading), listed(terms.describe(term, one) for one in stated)
    return say("agent.finding.other_figure" if stated else "agent.finding.no_figure", says=says, found=found)


def correctors(state: State, finding: Finding) -> list[str]:
    """The roles that may correct a finding. Correcting a deviation removes it, so that takes the last word on it."""
    for ticket in state.tickets.values():
        if ticket.state == "rejected" and ticket.request.binding == finding.binding:
            return [ticket.role]
    approvers = state.playbook.route(state.playbook.rule(finding.rule), finding.status, state.facts).approvers
    if finding.status in ("outside", "walk_away", "prohibited"):
        return [approvers[-1]]
    return list(dict.fromkeys([*approvers, state.playbook.default_approver]))


def _passage(dossier: Dossier, words: str, file: str | None) -> Evidence:
    """The one place that a person means by some of its words."""
    found = [
        evidence for evidence in judging.locate(_required(words, "quote"), dossier) if file in (None, evidence.file)
    ]
    if len(found) != 1:
        raise _refusal("quote_ambiguous" if found else "quote_not_found", count=len(found))
    return found[0]


def waive(state: State, subject: str, reason: str, by: Person, at: datetime) -> Waived:
    """The master agreement cannot be waived, nor pages that OCR has yet to try."""
    files = [*gaps.unreadable_files(state), *(f for f in gaps.partly_read_files(state) if f.read and f.read.ocr_tried)]
    waivable = {file.name: gaps.binding_of(file, state) for file in files}
    waivable |= {kind: gaps.binding_of(kind, state) for kind in gaps.missing_kinds(state) if kind != "master"}
    if subject not in waivable:
        raise _refusal("not_waivable" if waivable else "nothing_to_waive", subject=subject, known=join(waivable, ", "))
    _require_role(by, [state.playbook.default_approver])
    return Waived(subject, waivable[subject], _required(reason, "reason"), by, at)


def _ticket(state: State, request: str) -> Ticket:
    ticket = state.tickets.get(request)
    if ticket is None:
        raise _refusal("unknown_request", id=request)
    if ticket.withdrawn:
        raise _refusal("withdrawn", id=request, by=ticket.withdrawn.by.name)
    if ticket.state == "lapsed":
        raise _refusal("lapsed", id=request, reason=ticket.lapse)
    return ticket


def _open_ticket(state: State, request: str) -> Ticket:
    ticket = _ticket(state, request)
    if ticket.response:
        raise _refusal(
            "settled", id=request, state=say(f"common.request_state.{ticket.state}"), by=ticket.response.by.name
        )
    return ticket


def _require_role(by: Person, roles: list[str]) -> None:
    if by.role not in roles:
        raise _refusal("wrong_role", roles=join(roles, ", "), role=by.role or "-", count=len(roles))


def _required(words: str, what: str) -> str:
    if not words.strip():
        raise _refusal(f"no_{what}")
    return words.strip()


def _refusal(key: str, **values: object) -> CounselError:
    return CounselError(say(f"agent.refused.{key}", **values))
