"""Commands for the redline: see the changes, choose among them, and write or send the files."""

import re
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.cli.deciding import go_on
from counsel.cli.exporting import save
from counsel.language import say
from counsel.language.phrases import place

if TYPE_CHECKING:
    from counsel.agent.records import Stance
    from counsel.cli.screen import Piece, Screen
    from counsel.redline import Proposal

app = typer.Typer()

_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')  # by Windows. A name that came out of a zip or a mail may have them.
_MARKS = {"kept": ("{}", ""), "deleted": ("[-{}-]", "red"), "inserted": ("{{+{}+}}", "green")}


class Position(StrEnum):
    preferred = "preferred"
    fallback = "fallback"
    fallback_next = "fallback_next"


@app.command()
def changes(
    review: o.Review,
    rule: Annotated[str | None, typer.Argument(metavar="[RULE]", help="Only this rule, with its places.")] = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Show each change of the redline in its clause, what waits for your choice, and the covering note."""
    from counsel.cli.screen import Screen
    from counsel.errors import CounselError
    from counsel.redline import Standing

    found = o.workspace().changes(review)
    proposals = [one for one in found.proposals if rule in (None, one.rule)]
    if rule and not proposals:
        known = ", ".join(one.rule for one in found.proposals)
        raise CounselError(say(f"redline.refused.{'no_proposal' if known else 'nothing'}", rule=rule, known=known))
    if as_json:
        output.write_json(asdict(found) | {"proposals": [asdict(one) for one in proposals]})
        return
    screen = Screen(output.language())
    for standing in get_args(Standing):
        if group := [one for one in proposals if one.standing == standing]:
            name = say(f"common.proposal.{standing}").to(screen.language).capitalize()
            screen.heading("proposals", standing=name, count=len(group))
        for one in group:
            _show(screen, one, in_full=bool(rule))
    if found.note and not rule:
        screen.heading("note")
        for line in found.note.body.splitlines():
            screen.line((line, "italic"), indent=2)
    screen.line((say("cli.redline.how", id=review), "cyan") if proposals else say("cli.no_redline"))


@app.command()
def choose(
    review: o.Review,
    rule: Annotated[str, typer.Argument(metavar="RULE", help="The rule's id.")],
    by: o.By,
    send: Annotated[bool | None, typer.Option("--send/--leave-out", help="Whether it goes to the vendor.")] = None,
    position: Annotated[Position | None, typer.Option(help="fallback_next offers it only once they refuse.")] = None,
    words: Annotated[str | None, typer.Option(metavar="TEXT", help="How the place should read.")] = None,
    number: Annotated[
        int, typer.Option("--place", metavar="N", help="Which place, as `changes REVIEW RULE` counts.")
    ] = 1,
    comment: Annotated[str | None, typer.Option(metavar="TEXT", help="The comment for the vendor.")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to Counsel's draft.")] = False,
    as_json: o.Json = False,
) -> None:
    """Choose what the redline does about one rule."""
    workspace, edits = o.workspace(), None if words is None else {number: words}
    stance: Stance | None = position.value if position else None
    review = workspace.choose(
        review, rule, send=send, position=stance, words=edits, comment=comment, reset=reset, by=by
    )
    if workspace.report(review).exit is None:  # a letter that waited for approval has to lapse
        workspace.resume(review)
    changes(review, rule, None, as_json)


@app.command()
def redline(
    review: o.Review, folder: Annotated[Path, typer.Option("--output", "-o", metavar="DIR")], by: o.OptionalBy = None
) -> None:
    """Write the changes to ask of the vendor: tracked in their Word files, or else as an amendment."""
    workspace = o.workspace()
    files = workspace.redline(review, by=by)
    for name, data in files.items():
        save(folder / _FORBIDDEN.sub("_", name), data)
    report = workspace.report(review)
    asked = {ask.rule for one in report.redlines[-1:] if files for ask in one.asks}
    chosen = {one.rule for one in report.choices}
    failing = [one for one in report.findings if not (one.passes or one.abstained or one.decision == "approved")]
    if held := sum(one.rule not in asked | chosen for one in failing):
        output.tell(say("cli.redline.held", count=held, id=report.id))
    if report.is_partial:
        output.tell(say("workspace.redline_partial"))
    elif not (files or held):
        output.tell(say("cli.no_redline"))


@app.command("send-redline")
def send_redline(
    review: o.Review,
    by: o.By,
    to: Annotated[str | None, typer.Option(metavar="EMAIL", help="Default: the review's vendor contact.")] = None,
    as_json: o.Json = False,
) -> None:
    """Put the covering note, with the redline attached, up for approval as a letter."""
    workspace = o.workspace()
    go_on(workspace, workspace.send_redline(review, to=to, by=by), True, as_json)


def _show(screen: "Screen", proposal: "Proposal", *, in_full: bool) -> None:
    tags: list[Piece] = [] if proposal.position == "preferred" else [" · ", say(f"cli.redline.{proposal.position}")]
    tags += [" · ", say(f"common.response.{proposal.response}")] if proposal.response else []
    screen.line((proposal.title, "bold"), " · ", (proposal.rule, "dim"), *tags)
    if proposal.standing == "waiting" and not in_full:
        return
    for reason in proposal.reasons:
        screen.line((reason, "yellow"), indent=2)
    for excerpt in proposal.excerpts:
        screen.line((place(excerpt.file, excerpt.clause, None), "dim"), indent=2)
        screen.line(*((_MARKS[fate][0].format(text), _MARKS[fate][1]) for fate, text in excerpt.stretches), indent=4)
    screen.line(say("cli.redline.comment", words=proposal.comment), indent=2)
    if proposal.expected:
        screen.line((say("cli.redline.checked", says=proposal.expected), "dim"), indent=2)
    for number, one in enumerate(proposal.words if in_full else (), 1):
        screen.line(say("cli.redline.place", number=number, words=one.after or say("cli.redline.struck")), indent=2)
