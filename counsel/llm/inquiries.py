"""What a model may look up in the dossier. None of it changes the review."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace

from counsel import terms
from counsel.agent.actions import Action, Inquiry, Result
from counsel.agent.state import State
from counsel.agent.tools import Tools
from counsel.dossier import Dossier, Evidence, Paper
from counsel.language import Text, join, say
from counsel.language.phrases import place
from counsel.llm import calls
from counsel.terms.model import Term

_OPENING_PASSAGES, _SEARCH_RESULTS = 8, 6
_LONGEST_PASSAGE, _LONGEST_SECTION = 2400, 40_000


def opening_passages(term: Term, dossier: Dossier) -> tuple[Evidence, ...]:
    return tuple(_clipped(one, _LONGEST_PASSAGE) for one in terms.passages(term, dossier, _OPENING_PASSAGES))


@dataclass(frozen=True)
class Lookup(Inquiry, ABC):
    """What it finds is cut to `room` characters."""

    rule: str
    words_sought: str
    room: int = field(compare=False, kw_only=True)

    @abstractmethod
    def find(self, dossier: Dossier) -> tuple[Evidence, ...]: ...

    def title(self, state: State) -> Text:
        return say(f"llm.step.{self.name}", **self.words(state))

    def run(self, tools: Tools) -> Result:
        if not (found := self.find(tools.dossier)):
            return Result(say("llm.step.nothing"), say("llm.step.no_help"), served=False)
        places = dict.fromkeys(place(one.file, one.clause, one.page) for one in found)
        result = say("llm.step.found", count=len(found), places=join(places, "; "))
        return Result(result, say("llm.step.shown"), found=found)


@dataclass(frozen=True)
class Search(Lookup):
    name = "search_dossier"

    def find(self, dossier: Dossier) -> tuple[Evidence, ...]:
        found = terms.search(dossier, self.words_sought, _SEARCH_RESULTS)
        return tuple(_clipped(one, _LONGEST_PASSAGE) for one in found)


@dataclass(frozen=True)
class Follow(Lookup):
    name = "follow_reference"
    file: str

    def fits(self, state: State) -> bool:
        """Only applicable documents give evidence, so no other leaves the machine."""
        return self.file in state.files and state.files[self.file].applicable

    def find(self, dossier: Dossier) -> tuple[Evidence, ...]:
        found = self.target(dossier, dossier.paper(self.file))
        return (_clipped(found, min(self.room, _LONGEST_SECTION)),) if found else ()

    def target(self, dossier: Dossier, paper: Paper) -> Evidence | None:
        return dossier.follow(self.words_sought, paper)


@dataclass(frozen=True)
class ReadClause(Follow):
    name = "read_clause"

    def target(self, dossier: Dossier, paper: Paper) -> Evidence | None:
        return dossier.headed(self.words_sought, paper) or dossier.follow(self.words_sought, paper)


@dataclass(frozen=True)
class Define(Follow):
    name = "follow_definition"

    def target(self, dossier: Dossier, paper: Paper) -> Evidence | None:
        return dossier.define(self.words_sought, paper)


@dataclass(frozen=True)
class Overreach(Action):
    """Anything else that a model asks for, such as closing, approving or sending. It is on no agenda."""

    name = "overreach"
    rule: str
    tool: str

    def __str__(self) -> str:
        return f"model.{self.tool}({self.rule})"

    def title(self, state: State) -> Text:
        return say("llm.step.overreach", tool=self.tool)

    def run(self, tools: Tools) -> Result:
        raise AssertionError("the harness runs only what the agenda permits")


def lookup(call: calls.Call, case: str, room: int) -> Action:
    """Whatever the model asked for. Whether it is permitted is for the harness to say."""
    match call:
        case calls.SearchDossier():
            return Search(case, call.query, room=room)
        case calls.ReadClause():
            return ReadClause(case, call.clause, call.file, room=room)
        case calls.FollowDefinition():
            return Define(case, call.term, call.file, room=room)
        case calls.FollowReference():
            return Follow(case, call.reference, call.file, room=room)
    return Overreach(case, call.name if isinstance(call, calls.Unoffered) else call.tool)


def _clipped(passage: Evidence, longest: int) -> Evidence:
    """The record of what was sent holds exactly the words that were."""
    return replace(passage, quote=passage.quote[:longest], end=min(passage.end, passage.start + longest))
