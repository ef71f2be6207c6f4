"""Commands for more than one review or one person: the app, batches, workers and moving to PostgreSQL."""

from pathlib import Path
from typing import Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.cli.exporting import save
from counsel.errors import CounselError
from counsel.language import say
from counsel.settings import named_path

app = typer.Typer()


@app.command("app")
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N")] = 8501,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Beyond loopback, sign-in is required.")] = "127.0.0.1",
    behind_proxy: Annotated[bool, typer.Option("--behind-proxy", help="A proxy in front handles sign-in.")] = False,
    browser: Annotated[bool, typer.Option(help="Whether to open the app in your browser.")] = True,
) -> None:
    """Start the app."""
    from counsel.ui.launch import launch

    launch(port, host, behind_proxy, browser)


@app.command()
def batch(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", parser=named_path, help="Each folder, zip or file in it is a dossier.")
    ],
    path: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.xlsx")] = Path("portfolio.xlsx"),
    playbook: o.Playbook = None,
    facts: o.Facts = None,
    as_of: o.AsOf = None,
    repositories: o.Repositories = None,
    model: o.Model = None,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help="Default: one for each core.")] = None,
    language: o.Language = None,
) -> None:
    """Review a folder of dossiers, and write one spreadsheet of vendors against rules. Run it again to go on."""
    from rich.progress import track

    from counsel.cli.reviewing import disclose
    from counsel.workspace.batch import Batch

    workspace = o.workspace()
    work = Batch(
        workspace, folder, playbook, o.day(as_of), facts=o.facts(facts), repositories=repositories or (), model=model
    )
    disclose(workspace.settings.model if model is None else model)
    console = output.console(stderr=True)
    bar = track(work.run(jobs), output.plain(say("cli.reviewing")), len(work.dossiers), console=console)
    results = list(bar)
    failures = [result for result in results if result.error]
    for result in failures:
        output.complain(f"{result.dossier}: {output.plain(result.error or '')}")
    output.tell(say("cli.batch_done", done=len(results) - len(failures), total=len(results)))
    save(path, work.spreadsheet(results))


@app.command()
def worker(
    stall_seconds: Annotated[
        float, typer.Option(min=1, metavar="N", help="Take over from a worker that has been silent this long.")
    ] = 30,
) -> None:
    """Advance the reviews that are queued in PostgreSQL."""
    import logging

    from counsel.workspace import queue

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("counsel").setLevel(logging.INFO)
    queue.work(stall_seconds)


@app.command()
def move(
    source: Annotated[Path | None, typer.Option("--from", metavar="HOME", help="Default: this machine's home.")] = None,
) -> None:
    """Copy a laptop's reviews and playbooks into the PostgreSQL database that COUNSEL_DATABASE_URL names."""
    moved = o.workspace().move_in(source)
    output.tell(say("cli.moved", copied=moved.copied, updated=moved.updated, skipped=moved.skipped))
    for name in moved.clashing_playbooks:
        output.complain(say("cli.playbook_clash", name=name))
    if moved.diverged:
        raise CounselError(say("cli.diverged", ids=", ".join(moved.diverged)))


@app.command()
def mcp(
    folders: Annotated[
        list[Path] | None,
        typer.Option("--folder", metavar="DIR", parser=named_path, help="A folder whose files may be reviewed."),
    ] = None,
    language: o.Language = None,
) -> None:
    """Serve reviews to an assistant, over MCP on standard input and output."""
    from counsel.mcp_server import server

    server(o.workspace(), folders or ()).run("stdio")
