"""Looking beyond the rules: for triggers, for risky clauses that no rule covers, and for dates."""

from dataclasses import dataclass

from counsel import terms
from counsel.agent.actions.base import Action, Result
from counsel.agent.chain import digest
from counsel.agent.events import DatesWorkedOut, DossierScanned
from counsel.agent.judging import title_of, wording_of
from counsel.agent.records import OutsideClause
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier import Renewal, key_dates
from counsel.language import join, listed, say
from counsel.language.phrases import long_date
from counsel.terms.model import Reading

_MOST_QUOTES = 5


@dataclass(frozen=True)
class Scan(Action):
    name = "scan"

    def run(self, tools: Tools) -> Result:
        state, dossier = tools.state, tools.dossier
        found = {trigger.id: terms.mentions(dossier, trigger.mentions) for trigger in state.playbook.triggers}
        found = {id: evidence for id, evidence in found.items() if evidence}
        covered = {rule.term for rule in state.playbook.rules}
        outside = tuple(
            OutsideClause(clause.type, clause.title, clause.evidence)
            for clause in terms.risky_clauses(dossier)
            if covered.isdisjoint(clause.covered_by)
        )
        scanned = DossierScanned(
            state.paper_basis,
            triggers={id: tuple(evidence[:_MOST_QUOTES]) for id, evidence in found.items()},
            bindings={id: digest("trigger", id, wording_of(evidence, dossier)) for id, evidence in found.items()},
            outside=outside,
        )
        titles = {trigger.id: title_of(trigger, state) for trigger in state.playbook.triggers}
        new = [titles[id] for id in found if not state.scan or id not in state.scan.triggers]
        results = [say("steps.scan.mentions", matters=listed(titles[id] for id in found))] if found else []
        if outside:
            results.append(say("steps.scan.outside", clauses=listed(clause.title for clause in outside)))
        return Result(
            join(results) if results else say("steps.scan.nothing"),
            say("steps.scan.specialist" if found else "steps.scan.no_specialist"),
            (scanned,),
            corrected=say("steps.scan.open", matters=listed(new)) if new else None,
        )


@dataclass(frozen=True)
class WorkOutDates(Action):
    name = "work_out_dates"

    def run(self, tools: Tools) -> Result:
        dates = tuple(key_dates(tools.dossier, tools.state.opened.as_of, _renewal(tools)))
        known = [
            say("steps.work_out_dates.date", name=say(f"common.key_date.{date.name}"), day=long_date(date.day))
            for date in dates
            if date.day
        ]
        return Result(
            join(known) if known else say("steps.work_out_dates.none"),
            say("steps.work_out_dates.as_of", day=long_date(tools.state.opened.as_of)),
            (DatesWorkedOut(dates_basis(tools.state), dates),),
        )


def dates_basis(state: State) -> str:
    """A correction may change the notice period, and so the deadline."""
    return f"{state.basis}.{sum(map(len, state.corrections.values()))}"


def _renewal(tools: Tools) -> Renewal | None:
    automatic, notice = (_reading(name, tools) for name in ("auto_renewal", "renewal_notice_days"))
    if automatic.state != "stated":
        return None
    days = int(notice.value) if notice.state == "stated" and isinstance(notice.value, int | float) else None
    evidence = dict.fromkeys((*automatic.evidence[:1], *(notice.evidence[:1] if days is not None else ())))
    return Renewal(bool(automatic.value), days, notice.business_days, tuple(evidence))


def _reading(term: str, tools: Tools) -> Reading:
    """The finding's reading, which a person may have corrected, where a rule has one."""
    state = tools.state
    for rule in state.playbook.rules:
        if rule.term == term and (finding := state.finding(rule.id)) and finding.status != "not_applicable":
            return finding.reading
    return terms.read_term(terms.catalogue()[term], tools.dossier, state.facts)
