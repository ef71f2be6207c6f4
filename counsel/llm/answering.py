"""Has a model answer a person's question, in a few turns, with a checked quote for everything that it says."""

from dataclasses import dataclass

from counsel.agent.budget import OverBudget
from counsel.agent.tools import Tools
from counsel.dossier import Dossier, Evidence
from counsel.language import LANGUAGES, Language, Text, fold, quantities, say
from counsel.llm import calls, inquiries
from counsel.llm.conversation import Conversation
from counsel.llm.prompts import Prompt, Turn, documents_of
from counsel.llm.quoting import Unsupported, find_quote

_CASE, _MOST_TURNS = "dossier:question", 5


@dataclass(frozen=True)
class Answered:
    """With no `claims`, the model found no answer, unless there is a `failure` to say why it gave none."""

    claims: tuple[tuple[str, Evidence], ...] = ()
    failure: Text | None = None


def answer(question: str, language: Language, passages: tuple[Evidence, ...], tools: Tools, model: str) -> Answered:
    conversation, turns = Conversation(tools, model, aside=True), list[Turn]()
    about = {"question": question, "documents": documents_of(tools.state)}
    for left in range(_MOST_TURNS, 0, -1):
        try:
            made = conversation.ask(Prompt("answer", _CASE, about, passages, tuple(turns), {"turns_left": left}))
        except OverBudget as refusal:
            return Answered(failure=refusal.text)
        if not made or isinstance(made[0], calls.LeaveOpen):
            return Answered(failure=conversation.failure)
        for call in made:
            if not isinstance(call, calls.GiveAnswer):
                turns.append(_looked_up(call, tools, conversation.room))
                continue
            try:
                return Answered(tuple(_checked(claim, tools.dossier, language) for claim in call.claims))
            except Unsupported as refusal:
                # Dropping one claim could turn the sense of the rest, so the answer stands or falls whole.
                turns.append(Turn(call, refusal.text.en))
    return Answered(failure=say("llm.fault.fruitless", count=_MOST_TURNS))


def _looked_up(call: calls.Call, tools: Tools, room: int) -> Turn:
    action = inquiries.lookup(call, _CASE, room)
    if not (isinstance(action, inquiries.Lookup) and action.fits(tools.state)):
        return Turn(call, say("steps.not_permitted", action=str(action)).en)
    result = action.run(tools)
    return Turn(call, result.result.en, result.found)


def _checked(claim: calls.Claim, dossier: Dossier, language: Language) -> tuple[str, Evidence]:
    evidence = find_quote(claim.quote, dossier).evidence
    quoted = {one.amount for its in LANGUAGES for one in quantities.numbers(fold(evidence.quote), its)}
    statement = fold(claim.statement).replace(evidence.clause or "\0", "")
    # "One" and "un" are articles as often as figures.
    if {one.amount for one in quantities.numbers(statement, language)} - quoted - {1}:
        raise Unsupported(say("llm.unsupported.claim"))
    return claim.statement, evidence
