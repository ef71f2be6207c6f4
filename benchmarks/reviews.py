"""Scores whole reviews of labelled dossiers, with the shipped weights and, if one is named, a model.

python -m benchmarks.reviews DATA --batch 3            the built-in terms, on a batch that was set aside
python -m benchmarks.reviews DATA --own first_sight    ten terms of a lawyer's own, from own_terms/
"""

import argparse
import json
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import scripted
from counsel import Workspace, playbook
from counsel.terms import Reading
from tests.support.model_server import ModelServer
from training import corpus, scoring

OWN = Path(__file__).with_name("own_terms")


def labelled(batch: int | None, own: str | None) -> Iterator[tuple[Path, dict[str, scoring.Fact]]]:
    if own:
        for name, verdicts in json.loads((OWN / f"{own}.json").read_text("utf-8")).items():
            facts = {term: {"passes": False} if one == "nopass" else {"value": one} for term, one in verdicts.items()}
            yield corpus.LABELS / f"{name}.txt", facts
    for path in sorted(corpus.LABELS.glob("*.txt")) if batch else ():
        verdicts = {term: verdict for term, verdict, *_ in corpus.lines_of(path)}
        if verdicts.get("batch") == str(batch):
            yield path, scoring.facts_of(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("--batch", type=int)
    which.add_argument("--own", choices=("tuning", "first_sight"))
    parser.add_argument("--model", help="a litellm model to review with; passages are sent to it")
    parser.add_argument(
        "--scripted", choices=("knowing", "flattering"), help="one of the models in scripted.py instead"
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="show each miss with its quotes")
    arguments = parser.parse_args()
    # A benchmark must not write to a team's database or notify anyone.
    for setting in ("DATABASE_URL", "SMTP_URL", "WEBHOOK_URL", "REPOSITORIES"):
        os.environ.pop(f"COUNSEL_{setting}", None)
    book, found = playbook.load(OWN / f"{arguments.own}.yaml") if arguments.own else scoring.positions(), []
    model, calls = "openai/scripted" if arguments.scripted else arguments.model, 0
    with TemporaryDirectory() as home, ModelServer(script=None) as server:
        os.environ.update(server.environment if arguments.scripted else {})
        workspace = Workspace(home)
        for path, facts in labelled(arguments.batch, arguments.own):
            if arguments.scripted:
                server.script = partial(getattr(scripted, arguments.scripted), corpus.vendor(path, arguments.data))
            report = workspace.review(list(corpus.files_of(path, arguments.data)), book, model=model)
            calls += report.usage.calls
            language = report.documents[0].language or "en"
            for one in (finding for finding in report.findings if finding.rule in facts):
                state = one.status if one.status in ("absent", "undetermined", "conflict") else "stated"
                reading = Reading(state, one.value, one.evidence, currency=one.currency)
                found.append(scoring.Outcome(path.stem, language, book, one.rule, facts[one.rule], reading, one.passes))
        workspace.close()
    print(
        *(one for one in found if one.is_miss and arguments.verbose),
        *scoring.report(found),
        f"model calls: {calls}",
        sep="\n",
    )


if __name__ == "__main__":
    main()
