"""Lists across reviews. The rows are worked out from a review's state whenever it stops or a person changes it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Select, delete, select

from counsel.agent.actions.sending import has_mail_left
from counsel.agent.chain import storable
from counsel.agent.events import Event, Input, Stopped
from counsel.agent.records import Criterion, Outcome
from counsel.agent.state import State, Ticket
from counsel.agent.statistics import Statistics, statistics_of
from counsel.language import fold
from counsel.store.database import Database
from counsel.store.tables import packets, reviews


@dataclass(frozen=True, slots=True)
class Listing:
    """A review in a list. It has no outcome while it is running, or after it was cut off."""

    id: str
    title: str
    playbook: str
    created: datetime
    outcome: Outcome | None
    criterion: Criterion | None
    waiting: int
    notice_deadline: date | None


@dataclass(frozen=True, slots=True)
class Waiting:
    review: str
    title: str
    role: str
    tickets: list[Ticket]


class Index:
    def __init__(self, database: Database) -> None:
        self._database = database

    def reviews(self, search: str, outcome: str | None, limit: int, offset: int) -> list[Listing]:
        query = _LISTING.order_by(reviews.c.created.desc()).limit(limit).offset(offset)
        for word in _storable(fold(search)).split():
            query = query.where(reviews.c.words.contains(word, autoescape=True))
        return self._listings(query.where(reviews.c.outcome == outcome) if outcome else query)

    def deadlines(self, start: date, limit: int) -> list[Listing]:
        column = reviews.c.notice_deadline
        return self._listings(_LISTING.where(column >= start).order_by(column).limit(limit))

    def statistics(self, limit: int) -> list[Statistics]:
        query = select(reviews.c.digest).where(reviews.c.outcome.is_not(None)).order_by(reviews.c.created.desc())
        return [_adapter(Statistics).validate_json(stored) for stored in self._column(query.limit(limit))]

    def waiting(self, roles: Collection[str] | None, limit: int, offset: int) -> list[Waiting]:
        """Those that have waited longest come first."""
        query = select(packets).order_by(packets.c.since).limit(limit).offset(offset)
        with self._database.reading() as connection:
            rows = connection.execute(query if roles is None else query.where(packets.c.role.in_(roles))).all()
        return [Waiting(r.review, r.title, r.role, _adapter(list[Ticket]).validate_json(r.tickets)) for r in rows]

    def roles(self) -> list[str]:
        """Those for which something waits."""
        return self._column(select(packets.c.role).distinct())

    def starting_with(self, prefix: str) -> list[str]:
        """At most two ids: enough to tell that a prefix is ambiguous."""
        ids = reviews.c.id
        return self._column(
            select(ids).where(ids >= prefix, ids.startswith(prefix, autoescape=True)).order_by(ids).limit(2)
        )

    def overdue(self, at: datetime, limit: int | None = None) -> list[str]:
        """Repeats are dropped here: with DISTINCT, SQLite reads every packet rather than use the index."""
        query = select(packets.c.review).where(packets.c.passes_on <= naive(at)).order_by(packets.c.passes_on)
        return list(dict.fromkeys(self._column(query.limit(limit))))

    def needing_a_run(self) -> list[str]:
        return self._column(select(reviews.c.id).where(reviews.c.needs_run))

    def of_batch(self, key: str) -> str | None:
        return next(iter(self._column(select(reviews.c.id).where(reviews.c.batch_key == key).limit(1))), None)

    def _column(self, query: Select[Any]) -> list[Any]:
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def _listings(self, query: Select[Any]) -> list[Listing]:
        with self._database.reading() as connection:
            rows = connection.execute(query).mappings().all()
        return [Listing(**{**row, "created": row["created"].replace(tzinfo=UTC)}) for row in rows]


_LISTING = select(*(reviews.c[name] for name in Listing.__dataclass_fields__))


def update(connection: Connection, events: Sequence[Event], state: State) -> None:
    if not any(isinstance(event, Input | Stopped) for event in events):
        return
    exit, dates = state.exit, state.dates.dates if state.dates else ()
    summary = {
        "title": _storable(state.title),
        "words": _storable(fold(" ".join([state.id, state.title, state.vendor or "", *state.files]))),
        "playbook": _storable(state.playbook.name),
        "outcome": exit and exit.outcome,
        "criterion": exit and exit.criterion,
        "waiting": len(state.open_tickets),
        "notice_deadline": next((one.day for one in dates if one.name == "notice_deadline"), None),
        "needs_run": exit is None or has_mail_left(state),
        "digest": _adapter(Statistics).dump_json(statistics_of(state)).decode() if exit else "{}",
    }
    connection.execute(reviews.update().where(reviews.c.id == state.id), summary)
    connection.execute(delete(packets).where(packets.c.review == state.id))
    if roles := dict.fromkeys(ticket.role for ticket in state.open_tickets):
        connection.execute(packets.insert(), [_packet(role, state) for role in roles])


def naive(moment: datetime) -> datetime:
    """Times are stored in UTC with no zone, which both databases compare alike."""
    return moment.astimezone(UTC).replace(tzinfo=None)


def _packet(role: str, state: State) -> dict[str, object]:
    tickets = [ticket for ticket in state.open_tickets if ticket.role == role]
    dues = [naive(ticket.passes_on) for ticket in tickets if ticket.passes_on]
    return {
        "review": state.id,
        "role": role,
        "title": _storable(state.title),
        "since": naive(min(ticket.request.opened for ticket in tickets)),
        "passes_on": min(dues, default=None),
        "tickets": _adapter(list[Ticket]).dump_json(tickets).decode(),
    }


def _storable(words: str) -> str:
    """PostgreSQL's text cannot hold a null character."""
    return storable(words).replace("\0", " ")


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
