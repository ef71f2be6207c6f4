"""One review's events: appended whole or not at all, by one run at a time."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import Connection, bindparam, delete, exists, select

from counsel.agent.chain import Entry, seal
from counsel.agent.events import DeliveryEnded, DeliveryStarted, Event, Input, ModelCalled, Stopped
from counsel.agent.folding import fold
from counsel.agent.state import State
from counsel.errors import CounselError, Halt
from counsel.language import say
from counsel.store import archive, index, locks
from counsel.store.columns import naive
from counsel.store.database import Database
from counsel.store.tables import events, files, holdings, reviews, texts

_GLANCE_SECONDS = 0.25  # `is_running` holds the lock for a moment, which must not turn a run away
_IRREPLACEABLE = Input | DeliveryStarted | DeliveryEnded | ModelCalled | Stopped
_ADVANCE = (
    reviews.update()
    .where(reviews.c.id == bindparam("review"), reviews.c.head == bindparam("after"))
    .values(head=bindparam("last"))
    .returning(reviews.c.holder)
)


class ReviewLog:
    """`originals` are stored in the same transaction as the next events, which are those that name them."""

    def __init__(self, database: Database, review: str, originals: Sequence[bytes] = ()) -> None:
        self._database = database
        self._review = review
        self._originals = originals
        self._holder: str | None = None

    def create(self, opening: Sequence[Event], batch_key: str | None = None) -> None:
        state = fold(opening)
        with self._database.writing() as connection:
            row = {"id": self._review, "created": naive(state.opened.at), "batch_key": batch_key}
            connection.execute(reviews.insert(), row)
            self._write(connection, seal(opening, None), opening, state)

    def read(self) -> list[Entry]:
        query = select(events.c.sequence, events.c.body, events.c.hash).where(events.c.review == self._review)
        with self._database.reading() as connection:
            entries = [Entry(*row) for row in connection.execute(query.order_by(events.c.sequence))]
        if not entries:
            raise Halt(say("store.unknown_review", id=self._review))
        return entries

    def append(self, entries: Sequence[Entry], events: Sequence[Event], state: State) -> bool:
        repeatable = not any(isinstance(event, _IRREPLACEABLE) for event in events)
        with self._database.writing(repeatable) as connection:
            return self._write(connection, entries, events, state)

    @contextmanager
    def claimed(self, folder: Path, wait: float = 0, take_over: bool = False) -> Iterator[None]:
        """Makes this the only log through which the loop may advance the review.

        The lock keeps a second run from starting, and dies with its process. A worker takes over without it, since a
        frozen worker still holds it; what then refuses the frozen one is the `holder` that it no longer matches.
        """
        with self._lock(folder, max(wait, _GLANCE_SECONDS)) as locked:
            if not (locked or take_over):
                raise CounselError(say("store.busy", id=self._review))
            self._holder = secrets.token_hex(8)
            with self._database.writing(repeatable=True) as connection:
                connection.execute(reviews.update().where(reviews.c.id == self._review).values(holder=self._holder))
            yield

    def is_running(self, folder: Path) -> bool:
        with self._lock(folder, 0) as locked:
            return not locked

    def delete(self) -> None:
        """Removes the review, its own files, and every text that no review holds: a search reads many such files."""
        with self._database.writing() as connection:
            held = list(connection.scalars(select(holdings.c.sha256).where(holdings.c.review == self._review)))
            connection.execute(delete(reviews).where(reviews.c.id == self._review))
            shared = select(holdings.c.sha256).where(holdings.c.sha256.in_(held))
            connection.execute(delete(files).where(files.c.sha256.in_(held), files.c.sha256.not_in(shared)))
            connection.execute(delete(texts).where(~exists().where(holdings.c.sha256 == texts.c.sha256)))

    def _lock(self, folder: Path, wait: float) -> AbstractContextManager[bool]:
        if self._database.is_shared:
            return locks.in_postgresql(self._database, self._review, wait)
        return locks.in_folder(folder, wait)

    def _write(self, connection: Connection, entries: Sequence[Entry], new: Sequence[Event], state: State) -> bool:
        move = {"review": self._review, "after": entries[0].sequence - 1, "last": entries[-1].sequence}
        row = connection.execute(_ADVANCE, move).first()
        if row is None:
            return False
        if self._holder and row.holder != self._holder:
            raise Halt(say("store.taken_over", id=self._review))
        rows = [{"review": self._review, "sequence": e.sequence, "body": e.body, "hash": e.hash} for e in entries]
        connection.execute(events.insert(), rows)
        for data in self._originals:
            archive.keep(self._database, connection, self._review, data)
        index.update(connection, new, state)
        return True
