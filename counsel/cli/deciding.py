"""Commands for the people in the loop."""

from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.errors import CounselError
from counsel.language import join, say

if TYPE_CHECKING:
    from counsel.workspace import Workspace

app = typer.Typer()

_WAIT_SECONDS = 30


class Verdict(StrEnum):
    approve = "approve"
    reject = "reject"


@app.command()
def inbox(
    role: Annotated[str | None, typer.Option("--role", metavar="ROLE", help="Default: every role.")] = None,
    limit: o.Limit = 50,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """List what waits for people: one packet for each review and role, oldest first."""
    workspace = o.workspace()
    packets = workspace.inbox(role, limit=limit)
    if as_json:
        output.write_json([asdict(packet) for packet in packets])
        return
    from counsel.cli.listing import show_packet

    for packet in packets:
        show_packet(
            packet, workspace.speaking(output.language()).report(packet.review), workspace.precedents(packet.review)
        )
    if not packets:
        output.tell(say("cli.empty_inbox"))


@app.command()
def answer(
    request: o.Request,
    value: Annotated[str, typer.Argument(metavar="VALUE")],
    by: o.By,
    resume: o.Resume = True,
    as_json: o.Json = False,
) -> None:
    """Answer a question about the deal."""
    workspace = o.workspace()
    go_on(workspace, workspace.answer(request, value, by=by), resume, as_json)


@app.command()
def decide(
    request: o.Request,
    verdict: Annotated[Verdict, typer.Argument(metavar="approve|reject", case_sensitive=False)],
    by: o.By,
    role: o.Role,
    reason: o.Reason,
    subject: Annotated[str | None, typer.Option(metavar="TEXT", help="A new subject for a letter.")] = None,
    body: Annotated[Path | None, typer.Option(metavar="FILE", help="A file with a new text for a letter.")] = None,
    resume: o.Resume = True,
    as_json: o.Json = False,
) -> None:
    """Decide on an escalation or a letter. Approving a safety stop releases it."""
    from counsel.documents import decode

    workspace, text = o.workspace(), decode(body.read_bytes()) if body else None
    review = workspace.decide(request, verdict.value, by=by, role=role, reason=reason, subject=subject, body=text)
    go_on(workspace, review, resume, as_json)


@app.command()
def decide_all(
    review: o.Review,
    verdict: Annotated[Verdict, typer.Argument(metavar="approve|reject", case_sensitive=False)],
    by: o.By,
    role: o.Role,
    reason: o.Reason,
    excepted: Annotated[list[str] | None, typer.Option("--except", metavar="REQUEST", help="Leave it open.")] = None,
    resume: o.Resume = True,
    as_json: o.Json = False,
) -> None:
    """Decide every escalation that waits for your role. Safety stops and letters are left open."""
    workspace = o.workspace()
    review = workspace.decide_all(review, verdict.value, by=by, role=role, reason=reason, excepted=excepted or ())
    go_on(workspace, review, resume, as_json)


@app.command()
def withdraw(
    request: o.Request, by: o.By, role: o.Role, reason: o.Reason, resume: o.Resume = True, as_json: o.Json = False
) -> None:
    """Take back your role's decision. It stays on record, and the matter is put to the role again."""
    workspace = o.workspace()
    go_on(workspace, workspace.withdraw(request, by=by, role=role, reason=reason), resume, as_json)


@app.command()
def correct(
    review: o.Review,
    rule: Annotated[str, typer.Argument(metavar="RULE", help="The rule's id.")],
    value: Annotated[
        str, typer.Argument(metavar="VALUE", help="Such as '12 months', 'no', or 'silent' for no such clause.")
    ],
    by: o.By,
    role: o.Role,
    reason: o.Reason,
    quote: Annotated[str, typer.Option(metavar="TEXT", help="Some words of the passage that gives the value.")] = "",
    file: Annotated[str | None, typer.Option(metavar="NAME", help="The file that has the passage.")] = None,
    resume: o.Resume = True,
    as_json: o.Json = False,
) -> None:
    """Correct a value that Counsel misread. The original stays on record."""
    workspace = o.workspace()
    review = workspace.correct(review, rule, value, quote=quote, file=file, by=by, role=role, reason=reason)
    if doubt := workspace.papers(review).doubt(rule, value, quote, file):
        output.complain(say("cli.warning", words=doubt))
    go_on(workspace, review, resume, as_json)


@app.command()
def waive(
    review: o.Review,
    subject: Annotated[str, typer.Argument(metavar="KIND|FILE", help="Such as 'sla', or a file's name.")],
    by: o.By,
    role: o.Role,
    reason: o.Reason,
    resume: o.Resume = True,
    as_json: o.Json = False,
) -> None:
    """Go on, on the record, without a missing annex or an unreadable file."""
    workspace = o.workspace()
    go_on(workspace, workspace.waive(review, subject, by=by, role=role, reason=reason), resume, as_json)


@app.command()
def add(
    review: o.Review, paths: o.Paths, by: o.OptionalBy = None, resume: o.Resume = True, as_json: o.Json = False
) -> None:
    """Add a late annex or a new draft to a review."""
    workspace = o.workspace()
    go_on(workspace, workspace.add(review, paths, by=by), resume, as_json)


@app.command()
def remove(
    review: o.Review,
    file: Annotated[str, typer.Argument(metavar="FILE", help="The file's name in the review.")],
    by: o.By,
    reason: o.Reason,
    resume: o.Resume = True,
    as_json: o.Json = False,
) -> None:
    """Take out a file that was added by mistake. It stays on record."""
    workspace = o.workspace()
    go_on(workspace, workspace.remove(review, file, by=by, reason=reason), resume, as_json)


@app.command()
def chase() -> None:
    """Pass overdue requests on, finish reviews that were cut off or have mail to send, and send reminders."""
    workspace = o.workspace()
    for review in workspace.stalled():
        try:
            output.tell(f"{review}  {say(f'common.outcome.{workspace.resume(review).outcome}').to(output.language())}")
        except CounselError as error:
            output.complain(error.text)
    for review in workspace.remind():
        reminder = max(workspace.report(review).deliveries, key=lambda delivery: delivery.at)
        output.tell(f"{review}  {reminder.message.subject}. {reminder.detail}")


def go_on(workspace: "Workspace", review: str, resume: bool, as_json: bool) -> None:
    """What the person did is stored by now, so a review that cannot go on is no failure of the command."""
    try:
        with output.progress() as progress:
            report = workspace.resume(review, progress=progress, wait=_WAIT_SECONDS) if resume else None
    except CounselError as error:
        output.complain(error.text)
        report = None
    if as_json:
        output.write_json((report or workspace.report(review)).to_dict())
    elif report:
        from counsel.cli.presenting import show_answer

        output.tell(say("cli.recorded"))
        show_answer(report)
    else:
        output.tell(join([say("cli.recorded"), say("cli.to_go_on", id=review)]))
