"""The five ways in which a run ends. The first that holds wins."""

from collections import Counter
from collections.abc import Iterator

from counsel.agent import gaps, matters
from counsel.agent.judging import title_of
from counsel.agent.matters import Item
from counsel.agent.records import Criterion, Exit, Ground, Outcome, Task
from counsel.agent.state import State
from counsel.dossier.model import Kind
from counsel.language import Text, join, listed, say
from counsel.language.phrases import page_list, place, role_name, the_kind

_OUTCOMES: dict[Criterion, Outcome] = {
    "safety": "do_not_sign",
    "resources": "incomplete",
    "insufficient_evidence": "incomplete",
    "control": "needs_decision",
}
_WAITING = ("due", "open")


def conclude(state: State, docket: list[Item], limit: Text | None) -> Exit:
    """`limit` is the brake that stopped the run with work left."""
    reasons: dict[Criterion, Text | None] = {
        "safety": _joined(_hazard(item, state) for item in matters.hazards(docket)),
        "resources": limit,
        "insufficient_evidence": _joined(_shortfalls(state, docket)),
        "control": _waiting(docket, ("open",) if limit or matters.hazards(docket) else _WAITING),
    }
    grounds = [Ground(criterion, reason) for criterion, reason in reasons.items() if reason]
    if not grounds:
        return _objective(state, docket)
    first, *others = grounds
    tasks = tuple(_tasks(first.criterion, state, docket))
    return Exit(first.criterion, first.reason, _OUTCOMES[first.criterion], tuple(others), tasks)


def _objective(state: State, docket: list[Item]) -> Exit:
    if unassessed := [title_of(rule, state) for rule in state.playbook.rules if not state.finding(rule.id)]:
        return Exit("resources", say("agent.exit.unassessed", rules=listed(unassessed)), "incomplete")
    decided = [item for item in docket if item.ticket and item.ticket.request.kind == "escalation"]
    assessed = say("agent.exit.assessed", count=len(state.playbook.rules))
    if rejected := [item.ticket.request.title for item in decided if item.ticket and item.state == "rejected"]:
        reason = join([assessed, say("agent.exit.rejected", count=len(rejected), matters=listed(rejected))])
        return Exit("objective", reason, "negotiate", tasks=(Task(say("agent.task.negotiate")),))
    remarks = [say("agent.exit.approved", count=len(decided))] if decided else []
    if corrected := sum(finding.reading.reader == "person" for finding in state.findings.values()):
        remarks.append(say("agent.exit.corrected", count=corrected))
    if waivers := gaps.waivers_in_force(state):
        remarks.append(say("agent.exit.waived", count=len(waivers)))
    if state.removed:
        remarks.append(say("agent.exit.removed", files=listed(state.removed), count=len(state.removed)))
    applied = (change.event for change in state.changes if change.is_applied)
    remarks += [one.account for one in applied if one.lifts and state.facts_with(one.fact, one.value) == state.facts]
    return Exit("objective", join([assessed, *remarks]), "ready_for_signoff", tasks=(Task(say("agent.task.sign")),))


def _hazard(item: Item, state: State) -> Text:
    if item.matter.check:
        return item.matter.check.message
    finding = state.findings[item.matter.subject]
    where = listed(place(one.file, one.clause, one.page) for one in finding.reading.evidence[:1])
    return say("agent.exit.prohibited", title=finding.title, where=where)


def _shortfalls(state: State, docket: list[Item]) -> Iterator[Text]:
    if kinds := _out_of_reach(state, docket):
        yield say("agent.exit.missing", kinds=listed(map(the_kind, kinds)))
    for file in gaps.unreadable_files(state):
        yield say("agent.exit.unreadable", file=file.name)
    for file in gaps.partly_read_files(state):
        yield say("agent.exit.unread", file=file.name, pages=page_list(file.unread_pages))
    if state.validity and not gaps.missing_kinds(state) and not gaps.has_a_contract(state):
        yield say("agent.exit.no_contract")


def _out_of_reach(state: State, docket: list[Item]) -> list[Kind]:
    """Missing documents with no source left. A letter that awaits approval is still a source."""
    pending = {item.matter.subject for item in docket if item.matter.topic == "letter" and item.state in _WAITING}
    return [kind for kind in gaps.missing_kinds(state) if kind in state.gaps and kind not in pending]


def _waiting(docket: list[Item], states: tuple[str, ...]) -> Text | None:
    roles = Counter(item.role or "" for item in docket if item.state in states)
    if not roles:
        return None
    return say("agent.exit.waiting", count=roles.total(), roles=listed(map(role_name, roles)))


def _tasks(criterion: Criterion, state: State, docket: list[Item]) -> Iterator[Task]:
    if criterion == "safety":
        yield Task(say("agent.task.do_not_sign"))
        yield from (
            Task(say("agent.task.release"), item.role) for item in matters.hazards(docket) if item.state == "open"
        )
        return
    if criterion == "resources":
        yield Task(say("agent.task.budget"))
    for kind in _out_of_reach(state, docket):
        yield Task(say(f"agent.task.annex.{_letter_state(kind, state)}", the_kind=the_kind(kind)))
    for file in gaps.unreadable_files(state):
        yield Task(say("agent.task.replace", file=file.name))
    for file in gaps.partly_read_files(state):
        tried = file.read and file.read.ocr_tried
        yield Task(say("agent.task.replace", file=file.name) if tried else say("agent.install_ocr"))
    waiting = Counter(
        (ticket.role, "change" if ticket.request.topic == "change" else ticket.request.kind)
        for ticket in state.open_tickets
    )
    for (role, asked), count in waiting.items():
        yield Task(say(f"agent.task.{asked}", count=count), role)


def _letter_state(kind: Kind, state: State) -> str:
    key = state.letters[kind].key if kind in state.letters else None
    letters = [one for one in state.deliveries.values() if key and one.message.key.startswith(key)]
    results = ["refused" if one.is_final else one.result for one in letters]
    return results[-1] if results and results[-1] != "unknown" else "unasked"


def _joined(texts: Iterator[Text]) -> Text | None:
    found = list(texts)
    return join(found) if found else None
