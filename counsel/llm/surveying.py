"""The model's look over a whole dossier: which passes to challenge, and what no rule asked about."""

from dataclasses import dataclass, field, replace
from typing import Any

from counsel.agent.actions import Action, Inquiry, Result
from counsel.agent.chain import digest
from counsel.agent.events import MatterRaised, RuleAssessed, Surveyed
from counsel.agent.judging import wording_of
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier import Evidence
from counsel.language import Text, say
from counsel.language.phrases import place, role_name
from counsel.llm import calls
from counsel.llm.casework import Case
from counsel.llm.conversation import Conversation
from counsel.llm.prompts import documents_of
from counsel.llm.quoting import Unsupported, find_quote
from counsel.llm.weighing import awaits_model, is_open_to_model

SURVEY = "dossier:survey"
MOST_RAISED = 3  # more would be escalating everything
_WORTH_A_LOOK = 30  # sentences
_MOST_HEADINGS = 120


def awaits_survey(tools: Tools) -> bool:
    state = tools.state
    if state.model_dropped or state.is_current(state.survey) or len(state.bases) < len(state.playbook.rules):
        return False
    sentences = sum(len(paper.document.sentences) for paper in tools.dossier.papers)
    return bool(state.scan and state.scan.outside) or sentences >= _WORTH_A_LOOK


class Survey(Case):
    """What it raises or challenges is dealt with only once it has ended, so its steps make one run."""

    purpose = "survey"
    most_turns = 6

    def about(self) -> dict[str, Any]:
        state = self.tools.state
        outline = [
            f"{paper.file}: {clause.number or ''} {clause.heading[:60]}"
            for paper in self.tools.dossier.papers
            for clause in paper.document.clauses
            if clause.heading and len(list(paper.document.lineage(clause))) <= 3
        ]
        return {
            "documents": documents_of(state),
            "outline": outline[:_MOST_HEADINGS],
            "covered_by_rules": [finding.title.en for finding in state.current_findings().values()],
            "readings": [
                {
                    "rule": one.rule,
                    "subject": one.title.en,
                    "says": one.says.en,
                    "clause": one.reading.evidence[0].clause,
                }
                for one in _unchecked_passes(state)
            ],
            "roles": _roles(state),
        }

    def passages(self) -> tuple[Evidence, ...]:
        scan = self.tools.state.scan
        return tuple(clause.evidence[0] for clause in (scan.outside if scan else ()))

    def action(self, call: calls.Call) -> Action | None:
        match call:
            case calls.ChallengePass():
                return ChallengePass(call.rule)
            case calls.RaiseMatter():
                return Raise(call, self.conversation)
            case calls.LeaveOpen():
                return EndSurvey()
        return super().action(call)


@dataclass(frozen=True)
class EndSurvey(Action):
    name = "end_survey"

    def title(self, state: State) -> Text:
        return say("llm.step.end_survey")

    def reason(self, state: State) -> Text:
        return say("llm.reason.survey")

    def run(self, tools: Tools) -> Result:
        result = say("llm.step.surveyed", count=len(tools.state.raised_in_force))
        return Result(result, say("llm.step.worth_it"), (Surveyed(tools.state.paper_basis),))


@dataclass(frozen=True)
class ChallengePass(Inquiry):
    name = "challenge_pass"
    rule: str

    def fits(self, state: State) -> bool:
        return any(finding.rule == self.rule for finding in _unchecked_passes(state))

    def title(self, state: State) -> Text:
        finding = state.findings.get(self.rule)
        return say("llm.step.challenge_pass", rule=finding.title if finding else self.rule)

    def run(self, tools: Tools) -> Result:
        doubted = RuleAssessed(tools.state.basis_of(self.rule), replace(tools.state.findings[self.rule], confidence=0))
        return Result(say("llm.step.reopened"), say("llm.step.worth_it"), (doubted,))


@dataclass(frozen=True)
class Raise(Inquiry):
    name = "raise_matter"
    call: calls.RaiseMatter
    conversation: Conversation = field(compare=False)

    def __str__(self) -> str:
        return f"{self.name}({self.call.title})"

    def fits(self, state: State) -> bool:
        return bool(self.call.title) and len(state.raised_in_force) < MOST_RAISED

    def title(self, state: State) -> Text:
        return say("llm.step.raise_matter", title=self.call.title)

    def run(self, tools: Tools) -> Result:
        state, call = tools.state, self.call
        try:
            quote = find_quote(call.quote, tools.dossier).evidence
            asked = [one for ticket in state.tickets.values() for one in ticket.request.evidence[:1]]
            if quote in (*asked, *(one.evidence for one in state.raised.values())):
                raise Unsupported(say("llm.unsupported.covered"))
        except Unsupported as refusal:
            return Result(refusal.text, say("llm.step.unsupported"), served=False, mark="discard")
        self.conversation.bore_fruit()
        role = call.role if call.role in _roles(state) else state.playbook.default_approver
        binding = digest("raised", quote.quote, wording_of([quote], tools.dossier))
        result = say("llm.step.raised", where=place(quote.file, quote.clause, quote.page), role=role_name(role))
        raised = MatterRaised(call.title, call.reason or call.title, role, quote, binding)
        return Result(result, say("llm.step.worth_it"), (raised,))


def _unchecked_passes(state: State) -> list[Finding]:
    passes = (one for one in state.current_findings().values() if one.passes and one.reading.evidence)
    return [one for one in passes if is_open_to_model(one) and not awaits_model(state, one.rule)]


def _roles(state: State) -> list[str]:
    return list(dict.fromkeys([state.playbook.default_approver, *state.playbook.roles]))
