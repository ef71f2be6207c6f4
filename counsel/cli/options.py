"""Arguments that several commands share."""

import os
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from counsel.errors import CounselError
from counsel.language import LANGUAGES, join, say
from counsel.settings import Settings, named_path

if TYPE_CHECKING:
    from counsel.workspace import Workspace

_OUTCOMES = ("do_not_sign", "incomplete", "needs_decision", "negotiate", "ready_for_signoff")


def _use_language(language: str | None) -> None:
    if language:
        os.environ["COUNSEL_LANGUAGE"] = language


def _outcomes(written: list[str] | None) -> list[str]:
    return [one_outcome(name.strip()) or "" for one in written or () for name in one.split(",")]


def _needs_workers(queue: bool) -> bool:
    if queue and not Settings.from_environment().database_url:
        raise CounselError(say("workspace.needs_postgresql"))
    return queue


def one_outcome(written: str | None) -> str | None:
    if written is not None and written not in _OUTCOMES:
        raise CounselError(say("cli.bad_outcome", written=written, known=join(_OUTCOMES, ", ")))
    return written


Paths = Annotated[list[Path], Argument(metavar="PATH...", help="Files, folders or zips.", parser=named_path)]
Review = Annotated[str, Argument(metavar="REVIEW", help="A review's id, or its first characters.")]
Request = Annotated[str, Argument(metavar="REQUEST", help="A request's id.")]
Company = Annotated[str | None, Option("--company", metavar="NAME", help="Our name, to tell our side of an NDA.")]
Playbook = Annotated[
    str | None, Option("--playbook", metavar="NAME|FILE", help="A built-in or saved playbook, or a file.")
]
Facts = Annotated[
    list[str] | None, Option("--set", metavar="FACT=VALUE", help="A fact about the deal. No value clears it.")
]
AsOf = Annotated[str | None, Option("--as-of", metavar="DATE", help="The review date, as 2026-06-30. Default: today.")]
Start = Annotated[str | None, Option("--start", metavar="DATE", help="The day on which the contract starts.")]
Repositories = Annotated[
    list[Path] | None,
    Option("--repository", metavar="DIR", parser=named_path, help="A folder in which to look for missing annexes."),
]
Contact = Annotated[str | None, Option("--vendor-contact", metavar="EMAIL", help="Whom to ask for a missing annex.")]
Model = Annotated[str | None, Option("--model", metavar="NAME", help="A litellm model, or '' for none.")]
MaxSteps = Annotated[int | None, Option("--max-steps", metavar="N", help="Steps, over the review's whole life.")]
MaxSeconds = Annotated[float | None, Option("--max-seconds", metavar="N", help="Working time.")]
MaxCalls = Annotated[int | None, Option("--max-calls", metavar="N", help="Calls to the model.")]
MaxTokens = Annotated[int | None, Option("--max-tokens", metavar="N", help="Tokens, in and out.")]
MaxCost = Annotated[float | None, Option("--max-cost", metavar="USD", help="Cost of the model.")]
FailOn = Annotated[
    list[str] | None, Option("--fail-on", metavar="OUTCOME", callback=_outcomes, help="Exit with 1 on this outcome.")
]
Limit = Annotated[int, Option("--limit", min=1, metavar="N", help="How many to show.")]
Json = Annotated[bool, Option("--json", help="Write JSON, and nothing else, to standard output.")]
Language = Annotated[str | None, Option("--language", metavar="en|es", callback=_use_language, is_eager=True)]
By = Annotated[str, Option("--by", metavar="NAME", help="Your name, for the record.")]
OptionalBy = Annotated[str | None, Option("--by", metavar="NAME", help="Your name. Default: your account's.")]
Role = Annotated[str, Option("--role", metavar="ROLE", help="The role in which you act.")]
Reason = Annotated[str, Option("--reason", metavar="TEXT", help="Why, for the record.")]
Queue = Annotated[
    bool, Option("--queue", callback=_needs_workers, help="Leave the work to a worker, and return at once.")
]
Resume = Annotated[bool, Option("--resume/--no-resume", help="Whether to go on with the review at once.")]


def facts(written: list[str] | None) -> dict[str, str]:
    pairs = [one.partition("=") for one in written or ()]
    if malformed := [name for name, equals, _ in pairs if not equals]:
        raise CounselError(say("cli.bad_fact", written=malformed[0]))
    return {name.strip(): value for name, _, value in pairs}


def day(written: str | None) -> date | None:
    """In any usual form, unless it could be two different days, as 03/04/2026 could."""
    if not written:
        return None
    with suppress(ValueError):
        return date.fromisoformat(written.strip())
    from counsel.language.dates import dates

    whole = (one for language in LANGUAGES for one in dates(written.strip(), language))
    days = {day for one in whole if one.end - one.start == len(written.strip()) for day in (one.day, one.other) if day}
    if len(days) > 1:
        raise CounselError(say("cli.two_dates", written=written, first=min(days), second=max(days)))
    if not days:
        raise CounselError(say("cli.bad_date", written=written))
    return days.pop()


def workspace() -> "Workspace":
    from counsel.workspace import Workspace

    return Workspace()
