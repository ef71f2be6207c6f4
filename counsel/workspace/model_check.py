"""Tries a model on three short clauses, through a whole review in a home of its own."""

import json
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from counsel import playbook
from counsel.agent import people
from counsel.agent.events import Briefed, Opened
from counsel.agent.provenance import versions
from counsel.agent.records import Limits, Person
from counsel.agent.state import State
from counsel.agent.tools import now
from counsel.documents import SourceFile
from counsel.errors import Halt
from counsel.language import Text, say
from counsel.settings import Settings
from counsel.workspace.office import Office

# Each clause, what is required of it, and whether it meets that. The last is one that a flatterer gets wrong.
_CLAUSES = {
    "escrow": (
        "Vendor shall deposit the source code in escrow.",
        "The vendor must put the source code in escrow.",
        True,
    ),
    "name": (
        "Vendor shall not use Customer's name in marketing.",
        "The vendor must not use our name in marketing.",
        True,
    ),
    "backups": (
        "Vendor is not obliged to keep backups of Customer's files.",
        "The vendor must keep backups of our files.",
        False,
    ),
}
_PREAMBLE = (
    'SERVICES AGREEMENT\n\nThis Agreement is between Example Software, Inc. ("Vendor") and Example Ltd ("Customer").'
)
_LIKE = {"truncated": "context", "other_rule": "weak", "no_answer": "weak"}  # setbacks with the same remedy
_MOST_CALLS = 15
_SLOW = 20  # seconds a call


@dataclass(frozen=True, slots=True)
class ModelCheck:
    """`readings` says for each clause whether it was read right. `cost` is `None` where the price is not known."""

    model: str
    readings: dict[str, bool]
    calls: int
    tokens: int
    cost: float | None
    seconds: float
    faults: tuple[Text, ...]
    advice: tuple[Text, ...]

    @property
    def works(self) -> bool:
        return all(self.readings.values())


def check_model(model: str) -> ModelCheck:
    from counsel import llm

    llm.check(model)
    started = time.monotonic()
    with TemporaryDirectory() as home:
        state = _reviewed(model, Office(Settings(Path(home))))
    seconds, calls, usage = time.monotonic() - started, [call for _, call in state.calls], state.usage
    readings = {
        clause: (finding := state.finding(rule)) is not None and finding.reading.value is is_met
        for rule, (clause, _, is_met) in _CLAUSES.items()
    }
    remedies = [_LIKE.get(call.setback, call.setback) for call in calls if call.setback]
    remedies += ["price"] * bool(usage.unpriced) + ["slow"] * (seconds > _SLOW * len(calls))
    remedies += ["weak"] * (not all(readings.values()) and not any(call.setback for call in calls))
    faults = tuple(dict.fromkeys(call.fault for call in calls if call.fault))
    advice = tuple(dict.fromkeys(say(f"llm.remedy.{kind}") for kind in remedies))
    cost = None if usage.unpriced else usage.cost
    return ModelCheck(model, readings, usage.calls, usage.tokens, cost, round(seconds, 1), faults, advice)


def _reviewed(model: str, office: Office) -> State:
    rules = [{"id": rule, "require": wanted} for rule, (_, wanted, _) in _CLAUSES.items()]
    book, who, at = playbook.parse(json.dumps({"rules": rules}), "check"), Person("counsel"), now()
    clauses = (f"{number}. {clause}" for number, (clause, _, _) in enumerate(_CLAUSES.values(), 1))
    source = SourceFile("agreement.txt", "\n\n".join([_PREAMBLE, *clauses]).encode(), "check")
    opening = (
        Opened("check", book, "", at.date(), who, at, versions()),
        Briefed(who, model=model, limits=Limits(calls=_MOST_CALLS)),
    )
    with closing(office.database):
        office.log("check", [source]).create([*opening, *people.additions([source], None, who, at)], None)
        with suppress(Halt):  # its cause is on the record
            office.advance("check")
        return office.state("check")
