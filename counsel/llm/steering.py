"""The model as a policy. It steers the work on unsettled rules; every other step has one sensible action."""

from counsel.agent.agenda import Agenda
from counsel.agent.policy import Choice, RulePolicy
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.language import Text, say
from counsel.llm.casework import Casework
from counsel.llm.conversation import Conversation
from counsel.llm.reader import Consult
from counsel.llm.weighing import is_unsettled

# After these the reader must answer. Far fewer than the idle steps that would end the whole review.
MOST_TURNS = 4


class ModelPolicy:
    def __init__(self, tools: Tools, conversation: Conversation) -> None:
        self._tools, self._conversation = tools, conversation

    def choose(self, state: State, agenda: Agenda, observed: Text) -> Choice:
        routine = RulePolicy().choose(state, agenda, observed)
        if not isinstance(routine.action, Consult) or not is_unsettled(state.findings[routine.action.rule]):
            return routine
        try:
            casework = Casework(routine.action.rule, self._tools, self._conversation)
        except Exception:
            # The reader will meet the same error inside an action, where the harness records it.
            return routine
        turns_left = MOST_TURNS - len(casework.steps)
        prompt = casework.prompt("policy").saying(
            earlier_reading=state.findings[routine.action.rule].status, turns_left=turns_left
        )
        if turns_left <= 0 or not (call := self._conversation.ask(prompt)):
            return routine
        reason = say("llm.reason.given", reason=call.reason) if call.reason else say("llm.reason.none")
        return Choice(casework.action(call), reason, policy="model")
