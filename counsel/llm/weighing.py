"""Decides how far a model's reading counts beside the embedded reader's."""

from dataclasses import replace

from counsel import terms
from counsel.agent.judging import finding_from
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.dossier import Dossier
from counsel.language import Text, join, say
from counsel.language.phrases import place
from counsel.llm.calls import ProposeFinding
from counsel.llm.grounding import ground
from counsel.llm.meaning import Question
from counsel.llm.secrecy import one_line
from counsel.playbook import judge, passes
from counsel.terms.model import Reading


def is_unsettled(finding: Finding) -> bool:
    return finding.status in ("undetermined", "absent")


def awaits_model(state: State, rule_id: str) -> bool:
    """A deviation goes to a person as it is, and what a person has corrected or decided is not reopened."""
    finding = state.finding(rule_id)
    if (
        not finding
        or finding.challenge
        or finding.consulted
        or finding.reading.reader == "person"
        or finding.status == "not_applicable"
    ):
        return False
    rule = state.playbook.rule(rule_id)
    merits_second_opinion = finding.passes and (
        rule.severity in ("high", "critical") or rule.walk_away or rule.prohibited
    )
    if not (is_unsettled(finding) or merits_second_opinion):
        return False
    tickets = [ticket for ticket in state.tickets.values() if ticket.request.subject == rule_id]
    if any(one.request.binding == finding.binding and one.state in ("approved", "rejected") for one in tickets):
        return False
    # An objection that the model raised must outlive the model: its recorded answers are gone through again.
    return not state.model_dropped or (finding.passes and bool(tickets))


def weigh(proposal: ProposeFinding, embedded: Finding, state: State, dossier: Dossier) -> tuple[str, Finding]:
    """What came of the proposal, and the finding that follows. Raises `Unsupported`."""
    rule = state.playbook.rule(embedded.rule)
    term = state.playbook.term(rule)
    question = Question(term, dossier, state.playbook.language)
    grounded = ground(proposal, question, embedded.reading, lambda reading: passes(rule, judge(rule, term, reading)))
    proposed, doubt = finding_from(rule, grounded.reading, state, dossier), grounded.doubt
    says = terms.describe(term, grounded.reading)
    if is_unsettled(embedded) and not _left_open(embedded.reading):
        doubt = doubt or "embedded"
    if is_unsettled(embedded) and not doubt:
        note = say("llm.note.settled", model=state.model, status=say(f"common.status.{embedded.status}"))
        return "settled", replace(proposed, reading=replace(proposed.reading, note=note))
    if not embedded.passes:
        return "suggested", _annotated(embedded, says, grounded.reading, doubt)
    if embedded.reading.state == "stated":
        if proposed.status == embedded.status or (doubt == "off_topic" and proposed.passes):
            return ("unconvincing" if doubt == "off_topic" else "agreed"), embedded
    elif proposed.passes:
        return "agreed", embedded
    evidence = tuple(dict.fromkeys(grounded.reading.evidence + embedded.reading.evidence))
    note = say("llm.note.disputed", embedded=embedded.says, says=says)
    disputed = Reading("undetermined", evidence=evidence, note=note, reader="model")
    return "disputed", finding_from(rule, disputed, state, dossier)


def _left_open(reading: Reading) -> bool:
    """The embedded reader had no opinion. Where it saw several options or a doubt, a model may not pick one."""
    return reading.state == "absent" or reading.note in (say("terms.unread"), say("terms.plain"))


def _annotated(embedded: Finding, says: Text, proposed: Reading, doubt: str | None) -> Finding:
    first = proposed.evidence[0]
    note = say(
        "llm.note.suggested",
        says=says,
        where=place(first.file, first.clause, first.page),
        quote=one_line(first.quote, 600),
        doubt=say(f"llm.doubt.{doubt}"),
    )
    return replace(embedded, reading=replace(embedded.reading, note=join(filter(None, [embedded.reading.note, note]))))
