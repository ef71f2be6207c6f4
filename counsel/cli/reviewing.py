"""Commands that start, resume, list and remove reviews."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.errors import Halt
from counsel.language import join, say
from counsel.language.phrases import long_date
from counsel.settings import Settings

if TYPE_CHECKING:
    from counsel.playbook import Playbook
    from counsel.report import Report
    from counsel.workspace import Workspace

app = typer.Typer()


@app.command()
def review(
    paths: o.Paths,
    playbook: o.Playbook = None,
    facts: o.Facts = None,
    as_of: o.AsOf = None,
    start: o.Start = None,
    company: o.Company = None,
    repositories: o.Repositories = None,
    vendor_contact: o.Contact = None,
    model: o.Model = None,
    max_steps: o.MaxSteps = None,
    max_seconds: o.MaxSeconds = None,
    max_calls: o.MaxCalls = None,
    max_tokens: o.MaxTokens = None,
    max_cost: o.MaxCost = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Default: the vendor's name.")] = None,
    by: o.OptionalBy = None,
    queue: o.Queue = False,
    fail_on: o.FailOn = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Review a dossier."""
    from counsel import documents

    settings, sources = Settings.from_environment(), documents.collect(paths)
    if not settings.database_url and not settings.sqlite_file.exists():
        documents.prefetch(sources)  # nothing can have been read before, so parsing need not wait for the imports below
    from counsel.agent.records import Limits

    workspace = o.workspace()
    id = workspace.open(
        sources,
        _loaded(workspace, playbook),
        as_of=o.day(as_of),
        title=title,
        by=by,
        facts=o.facts(facts),
        start=o.day(start),
        company=company,
        repositories=repositories or (),
        vendor_contact=vendor_contact,
        model=model,
        limits=Limits(max_steps, max_seconds, max_calls, max_tokens, max_cost),
    )
    disclose(settings.model if model is None else model)
    present(_run(workspace, id, queue), as_json, fail_on)


@app.command()
def sample(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Default: the first.")] = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Review one of the fictional dossiers that come with Counsel."""
    from counsel import samples

    names, workspace = list(samples.catalogue()), o.workspace()
    present(_run(workspace, workspace.open_sample(name or names[0])), as_json)
    if not as_json:
        output.tell(say("cli.samples", names=", ".join(names)))


@app.command()
def resume(
    review: o.Review,
    playbook: o.Playbook = None,
    facts: o.Facts = None,
    start: o.Start = None,
    company: o.Company = None,
    repositories: o.Repositories = None,
    vendor_contact: o.Contact = None,
    model: o.Model = None,
    max_steps: o.MaxSteps = None,
    max_seconds: o.MaxSeconds = None,
    max_calls: o.MaxCalls = None,
    max_tokens: o.MaxTokens = None,
    max_cost: o.MaxCost = None,
    by: o.OptionalBy = None,
    queue: o.Queue = False,
    fail_on: o.FailOn = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Go on with a review, with new instructions, another playbook or a larger budget if you give them."""
    from counsel.agent.records import Limits

    workspace = o.workspace()
    if playbook:
        workspace.move(review, _loaded(workspace, playbook), by=by)
    workspace.instruct(
        review,
        by=by,
        facts=o.facts(facts),
        start=o.day(start),
        company=company,
        repositories=repositories or (),
        vendor_contact=vendor_contact,
        model=model,
        limits=Limits(max_steps, max_seconds, max_calls, max_tokens, max_cost),
    )
    disclose(model)
    present(_run(workspace, review, queue), as_json, fail_on)


@app.command()
def show(
    review: o.Review,
    in_full: Annotated[bool, typer.Option("--full", help="Every finding, with every quote in full.")] = False,
    trajectory: Annotated[bool, typer.Option("--trajectory", help="Each step that the review took.")] = False,
    fail_on: o.FailOn = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Show a review."""
    present(o.workspace().report(review), as_json, fail_on, in_full, trajectory)


@app.command("list")
def list_reviews(
    search: Annotated[str, typer.Argument(metavar="[WORDS]", help="In the title, the vendor or a file's name.")] = "",
    outcome: Annotated[str | None, typer.Option(metavar="OUTCOME", callback=o.one_outcome)] = None,
    limit: o.Limit = 50,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """List reviews, newest first."""
    found = o.workspace().reviews(search, outcome, limit=limit)
    if as_json:
        output.write_json([asdict(listing) for listing in found])
    elif not found:
        output.tell(say("cli.no_reviews"))
    else:
        from counsel.cli.presenting import COLOURS
        from counsel.cli.screen import Screen

        Screen(output.language()).table(
            (
                [
                    one.id,
                    one.title,
                    one.about or "",
                    (say(f"common.outcome.{one.outcome}"), COLOURS[one.outcome])
                    if one.outcome
                    else say("cli.under_way"),
                    say(f"common.fate.{one.fate}") if one.fate else "",
                    str(one.waiting or ""),
                    long_date(one.created.astimezone().date()),
                ]
                for one in found
            ),
            header=[
                say(f"cli.column.{name}")
                for name in ("review", "title", "about", "outcome", "fate", "waiting", "opened")
            ],
        )


@app.command()
def delete(review: o.Review) -> None:
    """Remove a review, with the files that no other review holds."""
    workspace = o.workspace()
    output.tell(say("cli.deleted", id=workspace.delete(review)))
    if workspace.settings.database_url:
        output.tell(say("store.postgresql_keeps"))


def _run(workspace: "Workspace", review: str, queue: bool = False) -> "Report":
    if queue:
        workspace.start(review)
        return workspace.report(review)
    try:
        with output.progress() as progress:
            return workspace.resume(review, progress=progress)
    except Halt as error:
        raise Halt(join([error.text, say("cli.to_go_on", id=review)])) from error


def _loaded(workspace: "Workspace", name: str | None) -> "Playbook":
    playbook = workspace.playbooks.load(name)
    for warning in playbook.warnings:
        output.complain(say("cli.warning", words=warning))
    return playbook


def disclose(model: str | None) -> None:
    if model:
        from counsel import llm

        output.complain(llm.disclosure(model))


def present(
    report: "Report", as_json: bool, fail_on: list[str] | None = None, in_full: bool = False, trajectory: bool = False
) -> None:
    if as_json:
        output.write_json(report.to_dict())
    else:
        from counsel.cli import presenting

        presenting.show_trajectory(report) if trajectory else presenting.show_review(report, in_full)
    if report.outcome in (fail_on or ()):
        raise typer.Exit(1)
