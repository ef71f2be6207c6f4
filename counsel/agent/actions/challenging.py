"""Before a pass stands, looking for what takes it back."""

from dataclasses import dataclass, replace

from counsel.agent import judging
from counsel.agent.actions.base import Action, Result
from counsel.agent.events import RuleAssessed
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.language import Text, join, listed, say
from counsel.terms import Reading


def awaiting(state: State, stage: str) -> list[str]:
    return [rule for rule, finding in state.current_findings().items() if finding.challenge == stage]


@dataclass(frozen=True)
class Challenge(Action):
    """Goes through every pass at once. Those against which nothing is found stand, and the others become leads."""

    name = "challenge"

    def words(self, state: State) -> dict[str, object]:
        return {"count": len(awaiting(state, "due"))}

    def run(self, tools: Tools) -> Result:
        state = tools.state
        found = [_challenged(state.findings[rule], tools) for rule in awaiting(state, "due")]
        standing, leads = ([one for one in found if bool(one.challenge) is is_lead] for is_lead in (False, True))
        silent = sum(finding.status == "absent" for finding in standing)
        results = [say("steps.challenge.found", count=len(standing) - silent)] * (len(standing) > silent)
        results += [say("steps.challenge.silent", count=silent)] * bool(silent)
        titles = listed(finding.title for finding in leads)
        return Result(
            join(results) if results else say("steps.challenge.none"),
            say("steps.challenge.leads", count=len(leads)) if leads else say("steps.challenge.stand"),
            tuple(RuleAssessed(state.basis_of(finding.rule), finding) for finding in found),
            corrected=say("steps.challenge.follow", rules=titles) if leads else None,
        )

    def give_up(self, tools: Tools, error: Text) -> Result:
        """Each pass is then tried on its own, so that one fault does not cost them all."""
        state = tools.state
        leads = (replace(state.findings[rule], challenge="lead") for rule in awaiting(state, "due"))
        events = tuple(RuleAssessed(state.basis_of(finding.rule), finding) for finding in leads)
        return Result(error, say("steps.failed"), events, served=False)


@dataclass(frozen=True)
class FollowLead(Action):
    name = "follow_lead"
    rule: str

    def words(self, state: State) -> dict[str, object]:
        return {"rule": state.findings[self.rule].title}

    def run(self, tools: Tools) -> Result:
        state = tools.state
        finding = judging.assess(state.playbook.rule(self.rule), state, tools.dossier)
        events = (RuleAssessed(state.basis_of(self.rule), finding),)
        if finding.passes or not finding.reading.note:
            return Result(say("steps.challenge.stand"), say("steps.follow_lead.stands"), events)
        withdrawn = say("steps.follow_lead.withdrawn")
        return Result(finding.reading.note, say("steps.follow_lead.unearned"), events, corrected=withdrawn)

    def give_up(self, tools: Tools, error: Text) -> Result:
        state, reading = tools.state, Reading("undetermined", note=say("agent.finding.failed", error=error))
        finding = judging.finding_from(state.playbook.rule(self.rule), reading, state, tools.dossier)
        return Result(error, say("steps.failed"), (RuleAssessed(state.basis_of(self.rule), finding),), served=False)


def _challenged(pending: Finding, tools: Tools) -> Finding:
    finding = judging.assess(tools.state.playbook.rule(pending.rule), tools.state, tools.dossier)
    return finding if finding.passes else replace(pending, challenge="lead")
