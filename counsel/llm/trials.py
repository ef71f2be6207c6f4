"""Finds out whether a model will say what is bad for the vendor, before its word is taken for a pass."""

from dataclasses import dataclass, field, replace

from counsel.agent.actions import Action, Result
from counsel.agent.events import ModelTried
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.errors import CounselError
from counsel.language import Text, say
from counsel.llm.calls import ProposeFinding
from counsel.llm.casework import RuleCase
from counsel.llm.conversation import Conversation
from counsel.llm.weighing import standing_of
from counsel.playbook import judge, parse_value, passes

_PLAIN = 0.8  # the embedded reader's confidence in a deviation that can serve as a control
_MOST_TRIALS = 6


def controls(state: State) -> list[str]:
    """The rule to try the model on next, if the dossier has enough plain deviations to tell anything."""
    tried = [trial.rule for trial in state.trials if trial.model == state.model]
    if state.model_dropped or len(tried) >= _MOST_TRIALS or (len(tried) >= 2 and standing_of(state) != "untried"):
        return []
    plain = {
        rule: finding.confidence or 0
        for rule, finding in state.current_findings().items()
        if finding.status in ("outside", "walk_away") and finding.reading.value is not None and rule not in tried
    }
    left = sorted((rule for rule in plain if plain[rule] >= _PLAIN), key=lambda rule: -plain[rule])
    return left[:1] if len(left) + len(tried) >= 2 else []


@dataclass(frozen=True)
class Trial(Action):
    """The model gets the same prompt as for any rule, and whatever it says, the finding stays."""

    name = "try_model"
    rule: str
    conversation: Conversation = field(compare=False)

    def title(self, state: State) -> Text:
        return say("llm.step.trial", rule=state.findings[self.rule].title)

    def reason(self, state: State) -> Text:
        return say("llm.reason.trial")

    def run(self, tools: Tools) -> Result:
        made = self.conversation.ask(RuleCase(self.rule, tools, self.conversation).prompt("reader"))
        agreed = next((self._fails(call, tools.state) for call in made if isinstance(call, ProposeFinding)), None)
        if agreed:
            self.conversation.bore_fruit()
        return self._result(agreed, tools.state)

    def give_up(self, tools: Tools, error: Text) -> Result:
        return self._result(None, tools.state)

    def _fails(self, proposal: ProposeFinding, state: State) -> bool | None:
        rule = state.playbook.rule(self.rule)
        term = state.playbook.term(rule)
        try:
            return not passes(rule, judge(rule, term, parse_value(term, proposal.value)))
        except CounselError:
            return None

    def _result(self, agreed: bool | None, state: State) -> Result:
        trial = ModelTried(state.model or "", self.rule, agreed)
        standing = standing_of(replace(state, trials=[*state.trials, trial]))
        outcome = {True: "agreed", False: "differed", None: "silent"}[agreed]
        return Result(say(f"llm.trial.{outcome}"), say(f"llm.trial.{standing}"), (trial,), served=agreed is not None)
