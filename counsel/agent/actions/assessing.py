"""Comparing the dossier with the playbook."""

from dataclasses import dataclass

from counsel.agent import gaps, judging, matters
from counsel.agent.actions.base import Action, Result
from counsel.agent.events import Abstained, Event, FindingsRechecked, RuleAssessed
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.language import Text, join, listed, say
from counsel.language.phrases import place
from counsel.terms.model import Reading


@dataclass(frozen=True)
class Assess(Action):
    name = "assess"
    rule: str

    def words(self, state: State) -> dict[str, object]:
        return {"rule": judging.title_of(state.playbook.rule(self.rule), state)}

    def reason(self, state: State) -> Text:
        if self.rule in state.findings:
            return say("steps.assess.again")
        return say("steps.assess.first" if state.playbook.rule(self.rule).prohibited else "steps.assess.reason")

    def run(self, tools: Tools) -> Result:
        return recorded(
            judging.at_first_sight(tools.state.playbook.rule(self.rule), tools.state, tools.dossier), tools.state
        )

    def give_up(self, tools: Tools, error: Text) -> Result:
        reading = Reading("undetermined", note=say("agent.finding.failed", error=error))
        rule = tools.state.playbook.rule(self.rule)
        return recorded(judging.finding_from(rule, reading, tools.state, tools.dossier), tools.state)


def recorded(finding: Finding, state: State) -> Result:
    """The step that puts a finding on the record."""
    events = (RuleAssessed(state.basis_of(finding.rule), finding),)
    reading = finding.reading
    result = say("steps.assess.says", title=finding.title, says=finding.says)
    if reading.evidence:
        first = reading.evidence[0]
        where = place(first.file, first.clause, first.page)
        result = say("steps.assess.cited", title=finding.title, says=finding.says, where=where)
    verdict: str = finding.status
    if finding.home:
        is_silence = (finding.passes or finding.challenge) and gaps.unseen_kinds(state).isdisjoint(finding.home)
        verdict = "accepted_absent" if is_silence else "unseen"
    position = dict(finding.positions).get(finding.status) or next((words for _, words in finding.positions), "")
    evaluated = say(f"steps.assess.verdict.{verdict}", position=position)
    corrected = say("steps.stop_at_once") if finding.status == "prohibited" else None
    return Result(
        join(filter(None, [result, None if finding.challenge else reading.note])),
        evaluated,
        events,
        reading.state != "undetermined",
        corrected,
    )


@dataclass(frozen=True)
class Recheck(Action):
    """After the files or facts change, tells the findings that stand from those to assess again."""

    name = "recheck"

    def run(self, tools: Tools) -> Result:
        state = tools.state
        standing: dict[str, str] = {}
        moved: list[Event] = []
        reopened: list[Finding] = []
        for rule in out_of_date(state):
            old = state.findings[rule]
            new = judging.assess(state.playbook.rule(rule), state, tools.dossier)
            if new.binding != old.binding or old.challenge:
                reopened.append(old)
            elif new == old:
                standing[rule] = state.basis_of(rule)
            else:
                moved.append(RuleAssessed(state.basis_of(rule), new))
        titles = listed(finding.title for finding in reopened)
        return Result(
            say("steps.recheck.result", count=len(standing) + len(moved)),
            say("steps.recheck.affected", count=len(reopened)) if reopened else say("steps.recheck.none"),
            (FindingsRechecked(standing, tuple(finding.rule for finding in reopened)), *moved),
            corrected=say("steps.recheck.reopen", rules=titles) if reopened else None,
        )

    def give_up(self, tools: Tools, error: Text) -> Result:
        everything = FindingsRechecked({}, tuple(out_of_date(tools.state)))
        return Result(error, say("steps.failed"), (everything,), False, say("steps.recheck.all"))


def out_of_date(state: State) -> list[str]:
    current = state.current_findings()
    return [rule for rule in state.bases if rule not in current]


@dataclass(frozen=True)
class Abstain(Action):
    name = "abstain"

    def run(self, tools: Tools) -> Result:
        held = matters.held_back(tools.state)
        reason = say("agent.finding.abstained")
        return Result(
            say("steps.abstain.result", rules=listed(finding.title for finding in held)),
            reason,
            (Abstained(tuple(finding.rule for finding in held), reason),),
            mark="abstention",
        )
