"""What people may do to a review. Each function checks the state, and returns the event or refuses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from counsel.agent import gaps, judging
from counsel.agent.chain import sha256
from counsel.agent.events import Answered, Corrected, Decided, FileAdded, Waived
from counsel.agent.records import Finding, Person, Verdict
from counsel.agent.shelf import free_name
from counsel.agent.state import State, Ticket
from counsel.documents import SourceFile
from counsel.dossier import Dossier
from counsel.dossier.model import Evidence
from counsel.errors import CounselError
from counsel.language import join, say
from counsel.playbook import Playbook, parse_value
from counsel.terms.model import Value


def deal_facts(given: Mapping[str, Value], playbook: Playbook) -> dict[str, Value]:
    facts = {}
    for name, raw in given.items():
        if name not in playbook.deal:
            raise _refusal("unknown_fact", name=name, known=join(playbook.deal, ", "))
        try:
            facts[name] = playbook.deal[name].parse(raw)
        except CounselError as error:
            raise _refusal("bad_fact", name=name, cause=error.text) from error
    return facts


def additions(sources: Sequence[SourceFile], state: State | None, by: Person, at: datetime) -> list[FileAdded]:
    """The files of a new round. One that the review already holds, and has not left behind, is not added twice."""
    files = state.files if state else {}
    held = {file.added.sha256 for file in files.values() if state and not state.is_superseded(file)}
    taken, added = set(files), []
    for source in sources:
        if (digest := sha256(source.data)) not in held:
            taken.add(name := free_name(source.name, taken))
            added.append(
                FileAdded(name, digest, len(source.data), source.origin, state.round + 1 if state else 1, by, at)
            )
    if not added:
        raise _refusal("nothing_new" if sources else "no_files")
    return added


def answer(state: State, request: str, raw: Value, by: Person, at: datetime) -> Answered:
    ticket = _open_ticket(state, request)
    if ticket.request.kind != "information":
        raise _refusal("not_a_question", id=request)
    (value,) = deal_facts({ticket.request.subject: raw}, state.playbook).values()
    return Answered(request, value, by, at)


def decide(
    state: State, request: str, verdict: Verdict, reason: str, by: Person, at: datetime, edits: Mapping[str, str]
) -> Decided:
    """`edits` may replace the `subject` and `body` of a letter."""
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


def correct(
    state: State, dossier: Dossier, rule_id: str, raw: Value, passage: Evidence, reason: str, by: Person, at: datetime
) -> Corrected:
    finding = state.finding(rule_id)
    if finding is None or finding.status == "not_applicable":
        known = [rule for rule, one in state.findings.items() if one.status != "not_applicable"]
        raise _refusal("no_finding", rule=rule_id, known=join(known, ", "))
    rule = state.playbook.rule(rule_id)
    _require_role(by, correctors(state, finding))
    note = say("agent.finding.corrected", by=by.name, reason=_required(reason, "reason"))
    reading = replace(parse_value(state.playbook.term(rule), raw), evidence=(passage,), note=note, reader="person")
    embedded = judging.as_read(rule, state, dossier).binding
    return Corrected(finding, reading, judging.wording_of([passage], dossier), embedded, reason, by, at)


def correctors(state: State, finding: Finding) -> list[str]:
    """The roles that may correct a finding. Correcting a deviation removes it, so that takes the last word on it."""
    for ticket in state.tickets.values():
        if ticket.state == "rejected" and ticket.request.binding == finding.binding:
            return [ticket.role]
    approvers = state.playbook.route(state.playbook.rule(finding.rule), finding.status, state.facts).approvers
    if finding.status in ("outside", "walk_away", "prohibited"):
        return [approvers[-1]]
    return list(dict.fromkeys([*approvers, state.playbook.default_approver]))


def passage(dossier: Dossier, words: str, file: str | None) -> Evidence:
    """The one place that a person means by some of its words."""
    found = [evidence for evidence in judging.locate(words, dossier) if file in (None, evidence.file)]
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


def _open_ticket(state: State, request: str) -> Ticket:
    ticket = state.tickets.get(request)
    if ticket is None:
        raise _refusal("unknown_request", id=request)
    if ticket.state == "lapsed":
        raise _refusal("lapsed", id=request, reason=ticket.lapse)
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
