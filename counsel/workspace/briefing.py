"""Checks the instructions for a review before anything is stored."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import TypedDict

from counsel import documents
from counsel.agent import people
from counsel.agent.events import Briefed
from counsel.agent.records import Limits, Person
from counsel.documents import SourceFile
from counsel.errors import CounselError
from counsel.language import say
from counsel.outbox import check_address
from counsel.playbook import Playbook
from counsel.settings import Settings, named_path
from counsel.terms.model import Value

Upload = Path | str | SourceFile


class Instructions(TypedDict, total=False):
    """What can be said to a review when it starts or resumes. A `model` of "" means the embedded reader alone.

    A fact with no value takes its answer back. `start` is the day on which the contract starts, and
    `company` our own name, which tells whose side an NDA is on.
    """

    facts: Mapping[str, Value | None]
    start: date | None
    company: str | None
    repositories: Iterable[Path | str]
    vendor_contact: str | None
    model: str | None
    limits: Limits


def brief(given: Instructions, playbook: Playbook, by: Person, settings: Settings) -> Briefed:
    """A signed-in person is not at the server's keyboard, so may use only the repositories and model set up there."""
    if unknown := given.keys() - Instructions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    repositories = [named_path(folder).resolve() for folder in given.get("repositories", ())]
    for folder in repositories:
        if by.verified and folder not in [allowed.resolve() for allowed in settings.repositories]:
            raise CounselError(say("workspace.repository_not_allowed", path=folder))
        if not folder.is_dir():
            raise CounselError(say("workspace.no_repository", path=folder))
    model, contact, limits = given.get("model"), given.get("vendor_contact"), given.get("limits", Limits())
    if model and by.verified and model != settings.model:
        raise CounselError(say("workspace.model_not_allowed", model=model))
    if model:
        from counsel import llm

        llm.check(model)
    if any(limit is not None and not 0 <= limit < float("inf") for limit in asdict(limits).values()):
        raise CounselError(say("workspace.bad_limit"))
    facts = people.deal_facts(given.get("facts", {}), playbook)
    return Briefed(
        by=by,
        facts={name: value for name, value in facts.items() if value is not None},
        start=plausible(given.get("start")),
        company=" ".join((given.get("company") or "").split()) or None,
        repositories=tuple(map(str, repositories)),
        vendor_contact=check_address(contact) if contact else None,
        model=model,
        limits=limits,
    )


def plausible(day: date | None) -> date | None:
    """A slip in the year would put deadlines past the end of the calendar."""
    if day and not 1900 <= day.year <= 2200:
        raise CounselError(say("workspace.bad_day", day=day))
    return day


def gather(uploads: Upload | Iterable[Upload], by: Person) -> list[SourceFile]:
    """The documents in some paths or uploaded files, with folders, zips and mails opened."""
    items = [uploads] if isinstance(uploads, Upload) else list(uploads)
    paths = [named_path(item) for item in items if not isinstance(item, SourceFile)]
    if paths and by.verified:
        raise CounselError(say("workspace.path_not_allowed"))
    uploaded = [file for item in items if isinstance(item, SourceFile) for file in documents.unpack(item)]
    return [*documents.collect(paths), *uploaded]


def dossiers_in(folder: Path) -> list[Path]:
    """Each folder, zip or file in it. A spreadsheet beside them is the result of an earlier run."""
    paths = folder.glob("*") if folder.is_dir() else ()
    return sorted(path for path in paths if not path.name.startswith((".", "~$")) and path.suffix.lower() != ".xlsx")
