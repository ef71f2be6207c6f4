"""Commands about playbooks."""

from typing import Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.errors import CounselError
from counsel.language import join, say

app = typer.Typer(help="Check playbooks, and see what they can ask.", no_args_is_help=True)


@app.command()
def check(name: Annotated[str, typer.Argument(metavar="NAME|FILE")], language: o.Language = None) -> None:
    """Check a playbook, and run the test clauses that its rules carry."""
    from counsel.playbook import run_tests

    playbook = o.workspace().playbooks.load(name)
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
    """List the built-in playbooks, and those saved from the app."""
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
