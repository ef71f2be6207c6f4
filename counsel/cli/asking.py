"""The command that puts a question to one review, or to all."""

from typing import TYPE_CHECKING, Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.cli.reviewing import disclose
from counsel.errors import CounselError
from counsel.language import say

if TYPE_CHECKING:
    from counsel.cli.screen import Screen
    from counsel.report.model import Question

app = typer.Typer()


@app.command()
def ask(
    words: Annotated[list[str], typer.Argument(metavar="REVIEW QUESTION", help="With --all, only the question.")],
    everywhere: Annotated[bool, typer.Option("--all", help="Ask the stored reviews, with no model.")] = False,
    search: Annotated[str, typer.Option(metavar="TEXT", help="With --all: only reviews that match.")] = "",
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="With --all: how many, the newest first.")] = 50,
    by: o.OptionalBy = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Ask what the paper says, in your own words."""
    from counsel.cli.screen import Screen

    workspace, screen = o.workspace(), Screen(output.language())
    if not everywhere and len(words) < 2:
        raise CounselError(say("cli.ask.two_things"))
    if not everywhere:
        disclose(workspace.report(words[0]).model)
        answer = workspace.ask(words[0], " ".join(words[1:]), by=by)
        return output.write_json(answer.to_dict()) if as_json else _show(answer, screen, 8 if answer.answers else 1)
    with output.progress() as progress:
        answers = workspace.ask_all(" ".join(words), search=search, limit=limit, by=by, progress=progress)
    if workspace.reviews(search, limit=1, offset=limit):
        output.complain(say("cli.ask.more", count=limit))
    if as_json:
        return output.write_json(
            [{"review": one.id, "title": one.title, **answer.to_dict()} for one, answer in answers]
        )
    for listing, answer in answers:
        screen.line((listing.title, "bold"), (f"  {listing.id}", "dim"))
        _show(answer, screen, quotes=int(answer.answers))
        screen.blank()
    return None if answers else output.tell(say("cli.no_reviews"))


def _show(answer: "Question", screen: "Screen", quotes: int) -> None:
    screen.line(answer.answer)
    for number, evidence in enumerate(answer.evidence[:quotes], 1):
        if quotes > 1:
            screen.blank()
            screen.line((f"[{number}]", "bold"))
        screen.quote(evidence, indent=2)
