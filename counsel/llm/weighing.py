"""Decides how far a model's reading counts beside the embedded reader's."""

from dataclasses import replace
from typing import Literal

from counsel import terms
from counsel.agent.judging import finding_from
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.dossier import Dossier
from counsel.language import Text, join, say
from counsel.language.phrases import place
from counsel.llm.calls import ProposeFinding
from counsel.llm.grounding import Grounded, ground
from counsel.llm.meaning import Question
from counsel.llm.secrecy import one_line
from counsel.playbook import judge, passes
from counsel.terms.model import Reading

_SURE = 0.9  # below this confidence, the embedded reader's value merits a second reader


def is_unsettled(finding: Finding) -> bool:
    return finding.status in ("undetermined", "absent", "conflict")


def is_in_doubt(finding: Finding) -> bool:
    has_no_figure = finding.reading.value is None and not finding.reading.unlimited
    return is_unsettled(finding) or has_no_figure or (finding.confidence is not None and finding.confidence < _SURE)


def awaits_model(state: State, rule_id: str) -> bool:
    """A sure deviation goes to a person as it is, and what a person has corrected or decided is not reopened."""
    finding = state.finding(rule_id)
    if not finding or not is_open_to_model(finding):
        return False
    rule = state.playbook.rule(rule_id)
    is_weighty = rule.severity in ("high", "critical") or rule.walk_away or rule.prohibited
    if not (is_in_doubt(finding) or (finding.passes and is_weighty)):
        return False
    tickets = [ticket for ticket in state.tickets.values() if ticket.request.subject == rule_id]
    if any(one.request.binding == finding.binding and one.state in ("approved", "rejected") for one in tickets):
        return False
    # An objection that the model raised must outlive the model: its recorded answers are gone through again.
    return not state.model_dropped or (finding.passes and bool(tickets))


def is_open_to_model(finding: Finding) -> bool:
    is_closed = finding.challenge or finding.consulted or finding.reading.reader == "person"
    return not is_closed and finding.status not in ("not_applicable", "prohibited")


def standing_of(state: State) -> Literal["trusted", "untried", "partial"]:
    """A `partial` model read clauses that plainly fail as passing. Two that it read as failing earn it trust."""
    results = [trial.agreed for trial in state.trials if trial.model == state.model]
    agreed, differed = results.count(True), results.count(False)
    return "trusted" if agreed >= 2 + 2 * differed else "partial" if differed > agreed else "untried"


def grounded(proposal: ProposeFinding, embedded: Finding, state: State, dossier: Dossier, is_trusted: bool) -> Grounded:
    """Raises `Unsupported`."""
    rule = state.playbook.rule(embedded.rule)
    term = state.playbook.term(rule)

    def is_passing(reading: Reading) -> bool:
        return passes(rule, judge(rule, term, reading))

    question = Question(term, dossier, state.playbook.language)
    return ground(proposal, question, embedded.reading, is_passing, is_trusted=is_trusted)


def weigh(proposal: ProposeFinding, embedded: Finding, state: State, dossier: Dossier) -> tuple[str, Finding]:
    """What came of the proposal, and the finding that follows. Raises `Unsupported`."""
    rule, standing, was = state.playbook.rule(embedded.rule), standing_of(state), embedded.reading
    checked = grounded(proposal, embedded, state, dossier, standing == "trusted")
    proposed, doubt = finding_from(rule, checked.reading, state, dossier), checked.doubt
    reading, says = checked.reading, terms.describe(state.playbook.term(rule), checked.reading)
    if was.state == "stated" and (was.value, was.unlimited) == (reading.value, reading.unlimited):
        return "agreed", embedded
    if proposed.passes and embedded.passes and (doubt or standing == "partial"):
        return "unconvincing" if doubt == "off_topic" else "agreed", embedded
    if proposed.passes and standing == "partial":
        return "suggested", _annotated(embedded, says, reading, "partial")
    # One reader alone never brings a safety stop about, nor does a model clear what the embedded reader would not.
    if proposed.passes:
        stands = not doubt and (embedded.passes or (is_unsettled(embedded) and _left_open(was)))
    else:
        stands = not embedded.passes and was.state != "stated" and proposed.status != "prohibited" and not doubt
    if stands:
        note = say("llm.note.settled", model=state.model, status=say(f"common.status.{embedded.status}"))
        return "settled", replace(proposed, reading=replace(proposed.reading, note=note))
    if embedded.status == "walk_away" and standing != "trusted":
        return "suggested", _annotated(embedded, says, reading, doubt or "embedded")
    evidence = tuple(dict.fromkeys(reading.evidence + was.evidence))
    is_dispute = was.state == "stated" or embedded.passes
    dispute = say("llm.note.disputed", embedded=embedded.says, says=says)
    why = dispute if is_dispute else _annotated(embedded, says, reading, doubt or "embedded").reading.note
    likeliest = replace(reading, state="undetermined", evidence=evidence, note=why)
    return "disputed" if is_dispute else "suggested", finding_from(rule, likeliest, state, dossier)


def _left_open(reading: Reading) -> bool:
    """The embedded reader had no opinion. Where it saw several options or a withdrawn pass, a model may not pick."""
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
