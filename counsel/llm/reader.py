"""The model as a reader: it is given passages, and must answer from them."""

from dataclasses import dataclass, field, replace

from counsel.agent.actions import Action, Result
from counsel.agent.judging import title_of
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.language import Text, join, say
from counsel.llm.casework import RuleCase
from counsel.llm.concluding import standing
from counsel.llm.conversation import Conversation
from counsel.llm.prompts import Turn
from counsel.llm.surveying import EndSurvey, awaits_survey
from counsel.llm.trials import Trial, controls
from counsel.llm.weighing import awaits_model, is_unsettled


@dataclass(frozen=True)
class ModelReader:
    conversation: Conversation

    def work_on(self, state: State, rule: str) -> Action | None:
        return Consult(rule, self.conversation) if awaits_model(state, rule) else None

    def beforehand(self, state: State) -> list[Action]:
        return [Trial(rule, self.conversation) for rule in controls(state)]

    def afterwards(self, tools: Tools) -> list[Action]:
        return [EndSurvey()] if awaits_survey(tools) else []


@dataclass(frozen=True)
class Consult(Action):
    name = "consult"
    rule: str
    conversation: Conversation = field(compare=False)

    def title(self, state: State) -> Text:
        return say("llm.step.consult", rule=title_of(state.playbook.rule(self.rule), state))

    def reason(self, state: State) -> Text:
        return say("llm.reason.unsettled" if is_unsettled(state.findings[self.rule]) else "llm.reason.second_opinion")

    def run(self, tools: Tools) -> Result:
        case = RuleCase(self.rule, tools, self.conversation)
        refusals: list[Text] = []
        while len(refusals) < 2 and (made := self.conversation.ask(case.prompt("reader"))):
            result = case.action(made[0]).run(tools)
            if result.events or not awaits_model(tools.state, self.rule):
                return _corrected(result, refusals)
            refusals.append(result.result)
            case.turns.append(Turn(made[0], result.result.en))
        return self.give_up(tools, tools.state.model_notes[-1].detail)

    def give_up(self, tools: Tools, error: Text) -> Result:
        """A rule that a dropped model never finished stays unconsulted, so that another model may take it up."""
        if awaits_model(tools.state, self.rule):
            return standing(tools.state.findings[self.rule], tools.state, error)
        return Result(error, say("llm.step.no_help"), served=False, corrected=say("llm.step.without_model"))


def _corrected(result: Result, refusals: list[Text]) -> Result:
    if not refusals:
        return result
    first = say("llm.step.first_answer", refusal=refusals[0])
    return replace(result, corrected=join(filter(None, [first, result.corrected])))
