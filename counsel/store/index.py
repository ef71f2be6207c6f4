"""Lists across reviews. The rows are worked out from a review's state whenever it stops or a person changes it."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Select, delete, select

from counsel.agent import advising
from counsel.agent.actions.sending import has_mail_left
from counsel.agent.chain import Entry, storable
from counsel.agent.contracts import fate_of
from counsel.agent.events import Event, Input
from counsel.agent.folding import fold as fold_events
from counsel.agent.records import Criterion, Outcome
from counsel.agent.state import State, Ticket
from counsel.agent.statistics import Statistics, statistics_of
from counsel.errors import Halt
from counsel.language import fold
from counsel.store import precedents, register, tables
from counsel.store.columns import dumped, loaded, naive
from counsel.store.database import Database
from counsel.store.tables import packets, reviews

_MOST_FILES = 3


@dataclass(frozen=True, slots=True)
class Listing:
    """A review in a list. It has no outcome while it is running, or after it was cut off.

    `about` is what is bought, or else its files, so that two reviews of one vendor can be told apart.
    """

    id: str
    title: str
    playbook: str
    created: datetime
    outcome: Outcome | None
    criterion: Criterion | None
    waiting: int
    notice_deadline: date | None
    about: str | None
    fate: str | None


@dataclass(frozen=True, slots=True)
class Waiting:
    review: str
    title: str
    role: str
    tickets: list[Ticket]
    about: str
    created: datetime


class Index:
    def __init__(self, database: Database) -> None:
        self._database = database

    def reviews(
        self, search: str, outcome: str | None, limit: int, offset: int, among: Collection[str] | None = None
    ) -> list[Listing]:
        query = _LISTING.order_by(reviews.c.created.desc()).limit(limit).offset(offset)
        query = query if among is None else query.where(reviews.c.id.in_(among))
        for word in _storable(fold(search)).split():
            query = query.where(reviews.c.words.contains(word, autoescape=True))
        return self._listings(query.where(reviews.c.outcome == outcome) if outcome else query)

    def statistics(self, limit: int) -> dict[str, Statistics]:
        """By review, for the latest that have stopped."""
        query = select(reviews.c.id, reviews.c.digest).where(reviews.c.outcome.is_not(None))
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(reviews.c.created.desc()).limit(limit)).all()
        return {row.id: loaded(Statistics, row.digest) for row in rows}

    def waiting(self, roles: Collection[str] | None, limit: int, offset: int) -> list[Waiting]:
        """Those that have waited longest come first."""
        query = select(packets, reviews.c.about, reviews.c.created).join(reviews)
        query = query.order_by(packets.c.since).limit(limit).offset(offset)
        with self._database.reading() as connection:
            rows = connection.execute(query if roles is None else query.where(packets.c.role.in_(roles))).all()
        return [
            Waiting(
                r.review, r.title, r.role, loaded(list[Ticket], r.tickets), r.about or "", r.created.replace(tzinfo=UTC)
            )
            for r in rows
        ]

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
    if state.stopped or any(isinstance(event, Input) for event in events):
        _write(connection, state)


def rebuild(connection: Connection) -> None:
    """After a migration. A log that cannot be read keeps the rows that it had, and says why when it is opened."""
    logs = select(tables.events.c.sequence, tables.events.c.body, tables.events.c.hash).order_by("sequence")
    for review in connection.scalars(select(reviews.c.id)).all():
        with suppress(Halt):
            rows = connection.execute(logs.where(tables.events.c.review == review)).all()
            _write(connection, fold_events(Entry(*row).event for row in rows))


def _write(connection: Connection, state: State) -> None:
    exit, dates, fate = state.exit, state.dates.dates if state.dates else (), fate_of(state)
    waiting, subject = [] if fate == "dropped" else state.open_tickets, state.deal and state.deal.deal.subject
    about = subject.words if subject else ", ".join(islice(state.files, _MOST_FILES))
    summary = {
        "title": _storable(state.title),
        "words": _storable(fold(" ".join([state.id, state.title, state.vendor or "", about, *state.files]))),
        "playbook": _storable(state.playbook.name),
        "outcome": exit and exit.outcome,
        "criterion": exit and exit.criterion,
        "about": _storable(about),
        "fate": fate,
        "waiting": len(waiting),
        "notice_deadline": next((one.day for one in dates if one.name == "notice_deadline"), None),
        "needs_run": exit is None or has_mail_left(state),
        "digest": dumped(Statistics, statistics_of(state)) if exit else "{}",
    }
    connection.execute(reviews.update().where(reviews.c.id == state.id), summary)
    connection.execute(delete(packets).where(packets.c.review == state.id))
    if roles := dict.fromkeys(ticket.role for ticket in waiting):
        connection.execute(packets.insert(), [_packet(role, state) for role in roles])
    register.update(connection, state)
    precedents.update(connection, state)


def _packet(role: str, state: State) -> dict[str, object]:
    tickets = [ticket for ticket in state.open_tickets if ticket.role == role]
    places = {finding.rule: place for place, finding in enumerate(advising.failing(state))}
    tickets.sort(key=lambda one: places.get(one.request.subject, -1) if one.request.topic == "finding" else -1)
    dues = [naive(ticket.passes_on) for ticket in tickets if ticket.passes_on]
    return {
        "review": state.id,
        "role": role,
        "title": _storable(state.title),
        "since": naive(min(ticket.request.opened for ticket in tickets)),
        "passes_on": min(dues, default=None),
        "tickets": dumped(list[Ticket], tickets),
    }


def _storable(words: str) -> str:
    """PostgreSQL's text cannot hold a null character."""
    return storable(words).replace("\0", " ")
