"""Commands about the language model."""

from dataclasses import asdict
from typing import Annotated

import typer

from counsel.cli import options as o
from counsel.cli import output
from counsel.errors import CounselError
from counsel.language import say
from counsel.settings import Settings

app = typer.Typer(help="Try a language model before you rely on it.", no_args_is_help=True)


@app.command()
def check(
    model: Annotated[str | None, typer.Option("--model", metavar="NAME", help="Default: COUNSEL_MODEL.")] = None,
    language: o.Language = None,
    as_json: o.Json = False,
) -> None:
    """Try the model on three short fictional clauses, and say what works, what it cost and what to change."""
    from counsel.workspace.model_check import check_model

    if not (model := model or Settings.from_environment().model):
        raise CounselError(say("cli.models.none"))
    found = check_model(model)
    faults, advice = ([output.plain(one) for one in texts] for texts in (found.faults, found.advice))
    if as_json:
        output.write_json(asdict(found) | {"works": found.works, "faults": faults, "advice": advice})
    else:
        output.tell(say(f"cli.models.{'works' if found.works else 'fails'}", model=model))
        for clause, is_right in found.readings.items():
            output.tell(say(f"cli.models.{'right' if is_right else 'wrong'}", clause=clause))
        cost = say("cli.models.unpriced") if found.cost is None else f"USD {found.cost:.4f}"
        output.tell(say("cli.models.used", calls=found.calls, tokens=found.tokens, seconds=found.seconds, cost=cost))
        for line in (*faults, *advice):
            output.tell(f"- {line}")
    raise typer.Exit(0 if found.works else 1)
