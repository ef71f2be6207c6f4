"""Commands across reviews: what became of each, the register of what was signed, and vendors side by side."""

from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.cli.deciding import go_on
from counsel.cli.exporting import save
from counsel.errors import CounselError
from counsel.language import say

app = typer.Typer()


class Fate(StrEnum):
    signed = "signed"
    dropped = "dropped"
    open = "open"


@app.command()
def mark(
    review: o.Review,
    fate: Annotated[Fate, typer.Argument(metavar="signed|dropped|open", case_sensitive=False)],
    on: Annotated[str | None, typer.Option(metavar="DATE", help="The day that it happened. Default: today.")] = None,
    owner: Annotated[str | None, typer.Option(metavar="NAME|EMAIL", help="An address gets the reminders.")] = None,
    by: o.OptionalBy = None,
    as_json: o.Json = False,
) -> None:
    """Say that the contract was signed, or the deal dropped."""
    workspace = o.workspace()
    go_on(workspace, workspace.mark(review, fate.value, on=o.day(on), owner=owner, by=by), True, as_json)


@app.command()
def renewals(
    as_of: Annotated[str | None, typer.Option("--as-of", metavar="DATE", help="Default: today.")] = None,
    path: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE.ics", help="A calendar file.")] = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """List the contracts in force, the nearest deadline first."""
    workspace, day = o.workspace(), o.day(as_of)
    if path and path.suffix.lower() != ".ics":
        raise CounselError(say("cli.not_a_calendar", path=path))
    if path:
        save(path, workspace.calendar(day), quietly=as_json)
    if as_json:
        output.write_json([asdict(one) for one in workspace.renewals(day)])
    elif not path:
        from counsel.cli.listing import show_register

        show_register(workspace.renewals(day), output.language())


@app.command()
def compare(
    reviews: Annotated[list[str], typer.Argument(metavar="REVIEW REVIEW...")],
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Set vendors side by side: the deal, and the rules on which they differ."""
    comparison = o.workspace().compare(reviews)
    if as_json:
        output.write_json(comparison.to_dict())
    else:
        from counsel.cli.listing import show_comparison

        show_comparison(comparison)
