"""The tools that a model is offered, and what counts as a well-formed call to one."""

import json
import re
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from counsel.llm.secrecy import one_line

_TOOL_NAME = re.compile(r"[A-Za-z][\w.-]{0,63}")


def _words(longest: int) -> BeforeValidator:
    """Models write `true` for "yes" and `null` for nothing, whatever the schema says."""

    def tidy(raw: object) -> object:
        if isinstance(raw, bool):
            return "yes" if raw else "no"
        return raw if isinstance(raw, list | dict) else one_line("" if raw is None else str(raw), longest)

    return BeforeValidator(tidy)


Words = Annotated[str, _words(200)]
Quote = Annotated[str, _words(3000)]


class Call(BaseModel):
    model_config = ConfigDict(frozen=True)
    tool: ClassVar[str]

    reason: Words = Field("", description="Why, in one short sentence.")


class SearchDossier(Call):
    """Finds the sentences that share most words with the query. Use the language of the documents."""

    tool = "search_dossier"
    query: Words


class ReadClause(Call):
    """Shows a whole clause or section."""

    tool = "read_clause"
    file: Words
    clause: Words = Field(description="Its number, such as 8.2, or its heading.")


class FollowDefinition(Call):
    """Shows what a defined term means in a file."""

    tool = "follow_definition"
    file: Words
    term: Words


class FollowReference(Call):
    """Shows the clause or annex that a file refers to."""

    tool = "follow_reference"
    file: Words
    reference: Words = Field(description="As the file writes it, such as: Section 4 of the DPA.")


class Conclusion(Call):
    rule: Words = Field(description="The id of the rule.")


class ProposeFinding(Conclusion):
    """Answers the rule's question. Code checks the quote, and that it supports the value."""

    tool = "propose_finding"
    quote: Quote = Field(description="The whole sentence that gives the answer, copied exactly.")
    value: Words = Field(description="The answer, in the form that the rule asks for.")
    via: Words = Field("", description="Only if the quote is elsewhere: the defined term or reference that led to it.")


class ProposeWording(Conclusion):
    """Gives the passage as it should read. Code checks the result by reviewing the contract again."""

    tool = "propose_wording"
    wording: Quote = Field(description="The whole passage, with your changes made. Empty to delete it.")


class LeaveOpen(Conclusion):
    """Says that the passages do not settle the question. The earlier reading stands."""

    tool = "leave_open"


class ChallengePass(Call):
    """Has one of the listed readings gone over again, with you as the second reader."""

    tool = "challenge_pass"
    rule: Words


class RaiseMatter(Call):
    """Sends a clause that no rule asks about to a person. Only for what a careful lawyer would not sign unseen."""

    tool = "raise_matter"
    title: Words = Field(description="What the clause does to the customer, in a few words.")
    quote: Quote = Field(description="The whole sentence, copied exactly.")
    role: Words = Field(description="Which of the listed roles should see it.")


class FollowLead(Call):
    """Takes up one of the listed leads. Call it once for each that matters, the weightiest first."""

    tool = "follow_lead"
    rule: Words


class RewordSearch(Call):
    """Searches the company's own files again for the missing document."""

    tool = "reword_search"
    query: Words = Field(description="A few words that the document itself would use.")


class Claim(BaseModel):
    statement: Annotated[str, _words(600)] = Field(description="One plain sentence, in the question's language.")
    quote: Quote = Field(description="The whole sentence that bears it out, copied exactly.")


class GiveAnswer(Call):
    """Answers the question. Code checks each quote, and that it holds the figures of its statement."""

    tool = "give_answer"
    claims: list[Claim] = Field(min_length=1, max_length=8)


class Unoffered(Call):
    """A call to a tool that does not exist. It is well formed, so it is for the harness to refuse."""

    name: str


Offer = tuple[type[Call], ...]
LOOKUPS: Offer = (SearchDossier, ReadClause, FollowDefinition, FollowReference)
_EVERY_TOOL: Offer = (*LOOKUPS, ProposeFinding, ProposeWording, LeaveOpen)
_EVERY_TOOL += (ChallengePass, RaiseMatter, FollowLead, RewordSearch, GiveAnswer)


def schemas(tools: Offer) -> list[dict[str, Any]]:
    return [
        {"type": "function", "function": {"name": tool.tool, "description": tool.__doc__, "parameters": _schema(tool)}}
        for tool in tools
    ]


def _schema(model: type[BaseModel]) -> dict[str, Any]:
    """Written out in full, since not every provider follows a `$ref`."""
    fields = model.model_fields
    return {
        "type": "object",
        "properties": {
            name: {"type": "array", "items": _schema(Claim)}
            if field.annotation == list[Claim]
            else {"type": "string", **({"description": field.description} if field.description else {})}
            for name, field in fields.items()
        },
        "required": [name for name, field in fields.items() if field.is_required() or name == "reason"],
    }


def parse(reply: str) -> Call | None:
    """Servers with no tool calling of their own leave the same JSON in the text, perhaps inside a fence or tags."""
    try:
        found = json.loads(reply[reply.find("{") : reply.rfind("}") + 1])
        name, arguments = found["name"], found.get("arguments", found.get("parameters"))
        if tool := next((tool for tool in _EVERY_TOOL if tool.tool == name), None):
            return tool.model_validate(arguments)
        if _TOOL_NAME.fullmatch(name):
            return Unoffered(name=name, reason=Call.model_validate(arguments).reason)
    except (ValidationError, ValueError, KeyError, TypeError, RecursionError):
        pass
    return None


def written(call: Call) -> str:
    """The call as `parse` reads it back."""
    name = call.name if isinstance(call, Unoffered) else call.tool
    arguments = call.model_dump(exclude={"name"}, exclude_defaults=True)
    return json.dumps({"name": name, "arguments": arguments}, ensure_ascii=False)
