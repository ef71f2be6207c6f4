"""A model's work on one case so far, rebuilt from the moves on the review's record."""

from itertools import takewhile
from typing import Any

from counsel.agent.actions import Action
from counsel.agent.events import StepTaken
from counsel.agent.records import Move, Purpose
from counsel.agent.tools import Tools
from counsel.dossier import Evidence
from counsel.llm import calls, inquiries
from counsel.llm.concluding import Conclude
from counsel.llm.conversation import Conversation
from counsel.llm.prompts import Prompt, Turn, about_rule


class Case:
    """Something on which the model takes turns. Its latest unbroken run of steps on it is its history."""

    purpose: Purpose = "policy"
    most_turns = 4
    most_steps = 8  # with calls made together. Fewer than the idle steps that would end the whole review

    def __init__(self, name: str, tools: Tools, conversation: Conversation) -> None:
        self.name, self.tools, self.conversation = name, tools, conversation
        newest_first = (step for step in reversed(tools.state.steps) if step.mark != "exit")
        steps = [step for step in takewhile(self._goes_on, newest_first) if step.move and step.move.case == name][::-1]
        self._moves = [step.move for step in steps if step.move]
        self.turns = [
            Turn(call, step.result.en, move.found)
            for step, move in zip(steps, self._moves, strict=True)
            if (call := calls.parse(move.call))
        ]

    def _goes_on(self, step: StepTaken) -> bool:
        return step.move is not None and step.move.case == self.name

    def about(self) -> dict[str, Any]:
        return {}

    def passages(self) -> tuple[Evidence, ...]:
        return ()

    def action(self, call: calls.Call) -> Action | None:
        """`None` leaves the step to the usual policy."""
        return inquiries.lookup(call, self.name, self.conversation.room)

    def prompt(self, purpose: Purpose) -> Prompt:
        return Prompt(purpose, self.name, self.about(), self.passages(), tuple(self.turns))

    def next_move(self) -> tuple[calls.Call, Move] | None:
        """A call that is queued, or else a new one. `None` once the model is out of turns."""
        turns_left = self.most_turns - sum(not move.queued for move in self._moves)
        waiting = self._moves[-1].queued if self._moves else ()
        if len(self._moves) >= self.most_steps or turns_left <= 0:
            return None
        made = tuple(filter(None, map(calls.parse, waiting)))
        if not (made := made or self.conversation.ask(self.prompt(self.purpose).saying(turns_left=turns_left))):
            return None
        return made[0], Move(self.name, calls.written(made[0]), tuple(map(calls.written, made[1:])))


class RuleCase(Case):
    def about(self) -> dict[str, Any]:
        return about_rule(self.name, self.tools.state)

    def passages(self) -> tuple[Evidence, ...]:
        playbook = self.tools.state.playbook
        return inquiries.opening_passages(playbook.term(playbook.rule(self.name)), self.tools.dossier)

    def action(self, call: calls.Call) -> Action:
        if isinstance(call, calls.ProposeFinding | calls.LeaveOpen) and call.rule == self.name:
            was_corrected = any(isinstance(turn.call, calls.ProposeFinding) for turn in self.turns)
            return Conclude(call, was_corrected, self.conversation)
        return inquiries.lookup(call, self.name, self.conversation.room)
