"""The model as a policy. It chooses wherever more than one step is sensible, and costs no call anywhere else."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from counsel.agent.actions import Action
from counsel.agent.actions.annexes import SearchRepository
from counsel.agent.actions.challenging import Challenge, FollowLead, awaiting
from counsel.agent.agenda import Agenda
from counsel.agent.budget import OverBudget
from counsel.agent.events import StepTaken
from counsel.agent.gaps import reference_to
from counsel.agent.policy import Choice, RulePolicy
from counsel.agent.records import Move
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier import Evidence
from counsel.errors import Halt
from counsel.language import Text, say
from counsel.llm import calls
from counsel.llm.casework import Case, RuleCase
from counsel.llm.conversation import Conversation
from counsel.llm.reader import Consult
from counsel.llm.surveying import SURVEY, EndSurvey, Survey
from counsel.llm.weighing import is_in_doubt


class ModelPolicy:
    def __init__(self, tools: Tools, conversation: Conversation) -> None:
        self._tools, self._conversation = tools, conversation

    def choose(self, state: State, agenda: Agenda, observed: Text) -> Choice:
        routine = RulePolicy().choose(state, agenda, observed)
        try:
            case = self._case(routine.action, agenda)
            if not case or not (made := case.next_move()) or not (action := case.action(made[0])):
                return Choice(EndSurvey(), EndSurvey().reason(state)) if isinstance(case, Survey) else routine
        except (Halt, OverBudget):
            raise
        except Exception:
            # The usual step will meet the same error inside an action, where the harness records it.
            return routine
        call, move = made
        reason = say("llm.reason.given", reason=call.reason) if call.reason else say("llm.reason.none")
        return Choice(action, reason, policy="model", move=move)

    def _case(self, usual: Action, agenda: Agenda) -> Case | None:
        tools, state, conversation = self._tools, self._tools.state, self._conversation
        last = next((step.move for step in reversed(state.steps) if step.mark != "exit"), None)
        if EndSurvey() in agenda.actions and (usual == EndSurvey() or (last and last.case == SURVEY)):
            return Survey(SURVEY, tools, conversation)
        match usual:
            case Consult(rule) if is_in_doubt(state.findings[rule]):
                return RuleCase(rule, tools, conversation)
            case FollowLead():
                leads = Leads("dossier:leads", tools, conversation)
                return leads if leads.turns or len(awaiting(state, "lead")) > 1 else None
            case SearchRepository(reformulated=True):
                return Rewording(usual, tools, conversation)
        return None


class Leads(Case):
    """Every lead is followed in the end. The order decides which are, if the budget runs out."""

    purpose = "errand"
    most_turns = 1

    def _goes_on(self, step: StepTaken) -> bool:
        """A withdrawn pass is escalated before the next lead is taken up."""
        return step.action != str(Challenge())

    def about(self) -> dict[str, Any]:
        findings = [self.tools.state.findings[rule] for rule in awaiting(self.tools.state, "lead")]
        return {"leads": [{"rule": one.rule, "subject": one.title.en, "says": one.says.en} for one in findings]}

    def next_move(self) -> tuple[calls.Call, Move] | None:
        """A model that chose no lead the first time is not asked again for each."""
        state = self.tools.state
        since = sum(1 for _ in takewhile(self._goes_on, reversed(state.steps)))
        was_asked = any(step > len(state.steps) - since for step, call in state.calls if call.purpose == "errand")
        return None if was_asked and not self.turns else super().next_move()

    def action(self, call: calls.Call) -> Action | None:
        return FollowLead(call.rule) if isinstance(call, calls.FollowLead) else None


class Rewording(Case):
    purpose = "errand"
    most_turns = most_steps = 1

    def __init__(self, search: SearchRepository, tools: Tools, conversation: Conversation) -> None:
        super().__init__(f"dossier:{search.kind}", tools, conversation)
        self._search = search

    def about(self) -> dict[str, Any]:
        return {"missing_document": self._search.kind}

    def passages(self) -> tuple[Evidence, ...]:
        reference = reference_to(self._search.kind, self.tools.state)
        return (reference.evidence,) if reference else ()

    def action(self, call: calls.Call) -> Action | None:
        return replace(self._search, wording=call.query) if isinstance(call, calls.RewordSearch) else None
