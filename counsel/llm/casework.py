"""A model's work on one rule so far, rebuilt from the review's record."""

from itertools import takewhile

from counsel.agent.actions import Action
from counsel.agent.events import StepTaken
from counsel.agent.tools import Tools
from counsel.llm import calls, inquiries
from counsel.llm.concluding import Conclude
from counsel.llm.conversation import Conversation
from counsel.llm.prompts import Prompt, Purpose, Turn, prompt_for


class Casework:
    def __init__(self, rule: str, tools: Tools, conversation: Conversation) -> None:
        self._rule, self._tools, self._conversation = rule, tools, conversation
        playbook = tools.state.playbook
        self._passages = inquiries.opening_passages(playbook.term(playbook.rule(rule)), tools.dossier)
        self.turns: list[Turn] = []
        self.steps = self._steps()
        # Each step was the answer to the prompt that the steps before it make, and that answer is on record.
        for step in self.steps:
            if call := conversation.recall(self.prompt("policy")):
                action = self.action(call)
                found = action.find(tools.dossier) if step.ran and isinstance(action, inquiries.Lookup) else ()
                self.turns.append(Turn(call, step.result.en, found))

    def prompt(self, purpose: Purpose) -> Prompt:
        return prompt_for(purpose, self._rule, self._tools.state, self._passages, self.turns)

    def action(self, call: calls.Call) -> Action:
        """Whatever the model asked for. Whether it is permitted is for the harness to say."""
        match call:
            case calls.SearchDossier():
                return inquiries.Search(self._rule, call.query)
            case calls.ReadClause():
                return inquiries.ReadClause(self._rule, call.clause, call.file)
            case calls.FollowDefinition():
                return inquiries.Define(self._rule, call.term, call.file)
            case calls.FollowReference():
                return inquiries.Follow(self._rule, call.reference, call.file)
            case calls.Conclusion():
                was_corrected = any(isinstance(turn.call, calls.ProposeFinding) for turn in self.turns)
                return Conclude(call, was_corrected, self._conversation)
        return inquiries.Overreach(self._rule, call.name if isinstance(call, calls.Unoffered) else call.tool)

    def _steps(self) -> list[StepTaken]:
        """The model's latest unbroken run of steps on the rule, which is the first argument of each."""

        def belongs(step: StepTaken) -> bool:
            arguments = step.action.partition("(")[2]
            return step.policy == "model" and arguments.startswith((f"{self._rule},", f"{self._rule})"))

        newest_first = (step for step in reversed(self._tools.state.steps) if step.mark != "exit")
        return list(takewhile(belongs, newest_first))[::-1]
