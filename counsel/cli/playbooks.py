"""Commands about playbooks."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.cli.exporting import save
from counsel.errors import CounselError
from counsel.language import join, say
from counsel.settings import named_path

if TYPE_CHECKING:
    from counsel.positions.importing import Account

app = typer.Typer(help="Make, check and keep playbooks.", no_args_is_help=True)

_Name = Annotated[str, typer.Argument(metavar="NAME")]
_Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE.yaml", parser=named_path)]
_Force = Annotated[bool, typer.Option("--force", help="Replace the file if it is there.")]
_Base = Annotated[str, typer.Option("--playbook", metavar="NAME", help="The built-in or saved playbook to extend.")]


@app.command()
def check(name: Annotated[str, typer.Argument(metavar="NAME|FILE")], language: o.Language = None) -> None:
    """Check a playbook, and run the test clauses that its rules carry."""
    from counsel.playbook import run_tests

    playbook = o.workspace().playbooks.load(name, strict=True)
    results = run_tests(playbook)
    failures = [
        say("cli.test_failed", file=name, rule=one.rule, expected=one.expected, actual=one.actual, clause=one.clause)
        for one in results
        if not one.passed
    ]
    if failures:
        raise CounselError(join(failures, "\n"))
    counts = {"rules": len(playbook.rules), "triggers": len(playbook.triggers), "tests": len(results)}
    output.tell(say("cli.playbook_valid", name=playbook.name, **counts))


@app.command()
def terms(language: o.Language = None, as_json: o.Json = False) -> None:
    """List the terms that Counsel can read."""
    from counsel.terms import catalogue

    rows = [
        {"term": t.name, "type": t.type, "unit": t.unit, "choices": t.choices, "question": output.plain(t.question)}
        for t in catalogue().values()
    ]
    if as_json:
        output.write_json(rows)
        return
    from counsel.cli.screen import Screen

    Screen(output.language()).table(
        ([(t.name, "bold"), t.unit or " | ".join(t.choices) or t.type, t.question] for t in catalogue().values()),
        header=[say(f"cli.column.{name}") for name in ("term", "type", "question")],
    )


@app.command("list")
def list_playbooks() -> None:
    """List the built-in playbooks, and those that were saved."""
    output.tell("\n".join(o.workspace().playbooks.names()))


@app.command()
def show(name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Print a playbook's YAML."""
    output.tell(o.workspace().playbooks.text(name).rstrip())


@app.command()
def schema() -> None:
    """Print the JSON Schema of a playbook, for editors."""
    from counsel.playbook import json_schema

    output.write_json(json_schema(), indent=2)


@app.command("import")
def import_table(
    file: Annotated[Path, typer.Argument(metavar="FILE", parser=named_path, help="A table in Excel, CSV or Word.")],
    path: _Output,
    force: _Force = False,
    language: o.Language = None,
) -> None:
    """Make a playbook from your table of positions, and say how each row was understood."""
    _check_output(path, force)
    imported = o.workspace().positions.from_table(file)
    _show_rows(imported.rows)
    save(path, imported.text.encode())


@app.command()
def draft(
    paths: o.Paths, path: _Output, playbook: _Base = "vendor", force: _Force = False, language: o.Language = None
) -> None:
    """Propose positions from signed contracts: each file, or each folder within a folder, is one."""
    _check_output(path, force)
    with output.progress() as progress:
        drafted, skipped = o.workspace().positions.from_contracts(paths, playbook, progress)
    for remark in skipped:
        output.complain(remark)
    output.tell(say("cli.playbook.drafted", contracts=drafted.contracts, count=len(drafted.changed)))
    save(path, drafted.text.encode())


@app.command()
def add(
    file: Annotated[
        Path, typer.Argument(metavar="FILE.yaml", parser=named_path, help="A new one extends the default.")
    ],
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="A question or a topic, in your own words.")],
    position: Annotated[str, typer.Argument(metavar="POSITION", help="The answer that you want.")],
    language: o.Language = None,
) -> None:
    """Turn a question into a rule."""
    from counsel.playbook import text_of

    _check_output(file, force=True)
    workspace = o.workspace()
    if not file.exists():
        output.tell(say("cli.playbook.started", path=file, parent=workspace.playbooks.default()))
    positions = workspace.positions
    text, account = positions.with_question(
        text_of(file.read_bytes()) if file.exists() else None, question, position, file
    )
    _show_rows([account])
    save(file, text.encode())


@app.command()
def impact(
    name: Annotated[str, typer.Argument(metavar="NAME|FILE")],
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many reviews to try, the newest first.")] = 50,
    language: o.Language = None,
) -> None:
    """Show which stored reviews would change under a playbook. Nothing is stored."""
    from counsel.cli.screen import Screen

    workspace, screen = o.workspace(), Screen(output.language())
    found = workspace.positions.impact(workspace.playbooks.load(name), limit)
    screen.line(say("positions.impact.tried", count=found.tried, changed=len(found.changed)))
    for listing, lines in found.changed:
        screen.line((listing.title, "bold"), (f"  {listing.id}", "dim"))
        for line in lines:
            screen.line(line, indent=2)


@app.command("save")
def save_file(
    file: Annotated[Path, typer.Argument(metavar="FILE.yaml", parser=named_path)],
    name: Annotated[str | None, typer.Option("--as", metavar="NAME", help="Default: the file's name.")] = None,
    by: o.OptionalBy = None,
) -> None:
    """Keep a file as the next version of a named playbook, which the app can use too."""
    from counsel.playbook import text_of

    saved = o.workspace().playbooks.save(name or file.stem.lower(), text_of(file.read_bytes()), by=by)
    output.tell(say("cli.playbook.saved", name=saved.name, version=saved.version))


@app.command()
def default(name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None) -> None:
    """Show or set the playbook that a review uses unless another is named."""
    playbooks = o.workspace().playbooks
    if name:
        playbooks.make_default(name)
    output.tell(say("cli.playbook.default", name=playbooks.default()))


@app.command()
def rename(name: _Name, new: Annotated[str, typer.Argument(metavar="NEW")], by: o.OptionalBy = None) -> None:
    """Rename a saved playbook, with all its versions."""
    o.workspace().playbooks.rename(name, new, by=by)
    output.tell(say("cli.recorded"))


@app.command()
def retire(name: _Name, undo: Annotated[bool, typer.Option("--undo", help="Bring it back.")] = False) -> None:
    """Take a saved playbook out of use. Its versions, and the reviews made with it, stay."""
    o.workspace().playbooks.retire(name, undo=undo)
    output.tell(say("cli.recorded"))


def _check_output(path: Path, force: bool) -> None:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise CounselError(say("cli.playbook.not_yaml", path=path))
    if path.exists() and not force:
        raise CounselError(say("cli.playbook.exists", path=path))


def _show_rows(rows: Sequence["Account"]) -> None:
    from counsel.cli.screen import Screen

    screen = Screen(output.language())
    for row in rows:
        label = say(f"positions.fate.{row.fate}", place=row.place)
        screen.line(
            (label, "dim" if row.fate == "skipped" else "green" if row.fate == "term" else "yellow"),
            " ",
            (row.topic, "bold"),
        )
        for line in (*filter(None, [row.reading]), *row.remarks):
            screen.line(line, indent=4)
