"""The step with which a model's work on a rule ends."""

from dataclasses import dataclass, field, replace

from counsel.agent.actions import Inquiry, Result
from counsel.agent.actions.assessing import recorded
from counsel.agent.judging import title_of
from counsel.agent.records import Finding
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.language import Text, join, say
from counsel.llm.calls import Conclusion, ProposeFinding
from counsel.llm.conversation import Conversation
from counsel.llm.quoting import Unsupported
from counsel.llm.weighing import awaits_model, weigh


@dataclass(frozen=True)
class Conclude(Inquiry):
    """Proposes a finding or leaves the rule open. An unsupported proposal may be corrected, unless it `is_last`."""

    name = "conclude"
    call: Conclusion
    is_last: bool
    conversation: Conversation = field(compare=False)

    def __str__(self) -> str:
        value = f", {self.call.value}" if isinstance(self.call, ProposeFinding) else ""
        return f"{self.call.tool}({self.call.rule}{value})"

    def title(self, state: State) -> Text:
        return say(f"llm.step.{self.call.tool}", rule=title_of(state.playbook.rule(self.call.rule), state))

    def run(self, tools: Tools) -> Result:
        state = tools.state
        embedded = state.finding(self.call.rule)
        if embedded is None or not awaits_model(state, embedded.rule):
            return Result(say("llm.step.overtaken"), say("llm.step.no_help"), served=False)
        outcome, finding = "left_open", embedded
        if isinstance(self.call, ProposeFinding):
            try:
                outcome, finding = weigh(self.call, embedded, state, tools.dossier)
            except Unsupported as refusal:
                if self.is_last:
                    return standing(embedded, state, refusal.text)
                return Result(refusal.text, say("llm.step.unsupported"), (), False, say("llm.step.correct"), "discard")
        if outcome != "unconvincing":
            self.conversation.bore_fruit()
        result = recorded(replace(finding, consulted=True), state)
        corrected = result.corrected or (
            say("llm.step.to_a_person") if embedded.passes and not finding.passes else None
        )
        evaluated = join([say(f"llm.outcome.{outcome}"), result.evaluated])
        return replace(
            result,
            evaluated=evaluated,
            corrected=corrected,
            served=outcome not in ("left_open", "unconvincing", "suggested"),
        )


def standing(embedded: Finding, state: State, cause: Text) -> Result:
    """The model has had its turn, and the embedded reader's finding stays as it was."""
    events = recorded(replace(embedded, consulted=True), state).events
    return Result(cause, say("llm.step.no_help"), events, False, say("llm.step.stands"), "discard")
