"""The `counsel` command. Its modules import the rest of Counsel only inside a command, so that `--help` is quick."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from counsel.cli import (
    asking,
    deciding,
    exporting,
    inspecting,
    models,
    playbooks,
    portfolio,
    redlining,
    reviewing,
    serving,
)
from counsel.cli.output import complain
from counsel.errors import CounselError
from counsel.language import say
from counsel.version import __version__

app = typer.Typer(
    help="Reviews a vendor's dossier against your playbook, and shows its work.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (reviewing, asking, deciding, exporting, redlining, portfolio, inspecting, serving):
    app.add_typer(module.app)
app.add_typer(playbooks.app, name="playbook")
app.add_typer(models.app, name="models")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"counsel {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    pass


def _tune() -> None:
    """Most runs last a second or two, of which each of these would take a noticeable part."""
    gc.set_threshold(1_000_000)  # imports and parsing make many objects and few cycles
    atexit.register(gc.freeze)  # nor is there any point in collecting them on the way out
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and idle threads spin
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package's metadata


def main() -> None:
    _tune()
    try:
        app(prog_name="counsel")
    except CounselError as error:
        complain(error.text)
        sys.exit(2)
    except OSError as error:
        complain(say("cli.os_error", cause=error))
        sys.exit(2)
