"""Commands that write a review out, and check what was written."""

import os
from pathlib import Path
from typing import Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.errors import CounselError
from counsel.language import say

app = typer.Typer()


@app.command()
def export(
    review: o.Review,
    path: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help=".json .md .html .pdf .docx .xlsx")],
    steps: Annotated[bool, typer.Option("--steps/--no-steps", help="Whether to append the log of steps.")] = True,
    language: o.Language = None,
) -> None:
    """Write the decision trajectory report."""
    save(path, o.workspace().export(review, path.suffix.lower().removeprefix("."), steps=steps))


@app.command()
def verify(
    path: Annotated[Path, typer.Argument(metavar="FILE.json")],
    strict: Annotated[bool, typer.Option("--strict", help="Fail unless this store holds the review.")] = False,
    language: o.Language = None,
) -> None:
    """Check that an exported report has not been changed."""
    verification = o.workspace().verify(path.read_bytes(), strict=strict)
    for check in verification.checks:
        output.tell(check)
    output.tell(verification.conclusion)
    if not verification.ok:
        raise typer.Exit(1)


def save(path: Path, data: bytes, quietly: bool = False) -> None:
    """Written beside its place and then moved there, so that a failure leaves an earlier file whole."""
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise CounselError(say("cli.cannot_write", path=path, cause=error.strerror)) from error
    if not quietly:
        output.tell(say("cli.wrote", path=path))
