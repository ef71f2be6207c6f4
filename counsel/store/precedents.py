"""What people decided on findings, filed so that the next approver of a like one can see it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, delete, select

from counsel.agent.chain import digest
from counsel.agent.events import Decided
from counsel.agent.records import Finding, Person, Verdict
from counsel.agent.state import State
from counsel.language import Text, fold
from counsel.store.columns import dumped, loaded, naive
from counsel.store.database import Database
from counsel.store.tables import precedents

Likeness = Literal["words", "value"]
_LATEST = 3


@dataclass(frozen=True, slots=True)
class Precedent:
    """`same` is what it shares with the finding at hand: the vendor's very words, or only their value."""

    review: str
    request: str
    title: str
    same: Likeness
    says: Text
    verdict: Verdict
    by: Person
    reason: str
    at: datetime


class Precedents:
    def __init__(self, database: Database) -> None:
        self._database = database

    def for_open_requests(self, state: State) -> dict[str, list[Precedent]]:
        """The latest few on the same words, and then on the same value."""
        others = select(precedents.c.precedent).where(precedents.c.review != state.id)
        others = others.order_by(precedents.c.decided.desc()).limit(_LATEST)
        found: dict[str, dict[str, Precedent]] = {}
        with self._database.reading() as connection:
            for request in (one.request.id for one in state.open_tickets if one.request.id in state.asked_on):
                for likeness in _likenesses(state.asked_on[request]).values():
                    for row in connection.scalars(others.where(precedents.c.likeness == likeness)):
                        precedent = loaded(Precedent, row)
                        found.setdefault(request, {}).setdefault(precedent.request, precedent)
        return {request: list(some.values()) for request, some in found.items()}


def update(connection: Connection, state: State) -> None:
    """A rejection that lapsed because the vendor gave way is still what we decided. One that was withdrawn is not."""
    rows = []
    for request, finding in state.asked_on.items():
        ticket = state.tickets[request]
        if isinstance(decision := ticket.response, Decided) and not ticket.withdrawn:
            for same, likeness in _likenesses(finding).items():
                made = (decision.verdict, decision.by, decision.reason, decision.at)
                precedent = dumped(Precedent, Precedent(state.id, request, state.title, same, finding.says, *made))
                key = {"review": state.id, "request": request, "likeness": likeness}
                rows.append(key | {"decided": naive(decision.at), "precedent": precedent})
    connection.execute(delete(precedents).where(precedents.c.review == state.id))
    if rows:
        connection.execute(precedents.insert(), rows)


def _likenesses(finding: Finding) -> dict[Likeness, str]:
    """Two readings that are both unsettled have no value in common. Two silences do."""
    reading, found = finding.reading, dict[Likeness, str]()
    if reading.evidence:
        found["words"] = digest(finding.rule, finding.term, "".join(fold(reading.evidence[0].quote).split()))
    if reading.state in ("stated", "absent"):
        value = (reading.state, reading.value, reading.unlimited, reading.currency, reading.business_days)
        found["value"] = digest(finding.rule, finding.term, *value)
    return found
