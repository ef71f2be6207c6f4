"""Looking beyond the rules: for triggers, and for risky clauses that no rule covers."""

from dataclasses import dataclass

from counsel import terms
from counsel.agent.actions.base import Action, Result
from counsel.agent.chain import digest
from counsel.agent.events import DossierScanned
from counsel.agent.judging import title_of, wording_of
from counsel.agent.records import OutsideClause
from counsel.agent.tools import Tools
from counsel.language import join, listed, say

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
