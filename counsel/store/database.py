"""Connects to the database, brings its schema up to date, and turns its failures into plain messages."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Insert, Table, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from counsel.errors import CounselError, Halt
from counsel.language import say
from counsel.store import schema


class Database:
    def __init__(self, location: Path | str) -> None:
        """`location` is a SQLite file, or a PostgreSQL URL."""
        self.is_shared = isinstance(location, str)
        if isinstance(location, Path):
            self.name = str(location)
            os.close(os.open(location, os.O_CREAT | os.O_RDONLY, 0o600))  # SQLite gives its side files the same mode
            self.engine = create_engine(make_url("sqlite://").set(database=self.name), connect_args={"timeout": 30})
            event.listen(self.engine, "connect", _set_up_sqlite)
        else:
            self._connect_to_postgresql(location)
        with self.reading() as connection:
            is_current = schema.is_current(connection)
        if not is_current:
            with self.writing() as connection:
                schema.upgrade(connection)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self, repeatable: bool = False) -> Iterator[Connection]:
        """A transaction. SQLite's takes the write lock at once: it cannot wait for it halfway through.

        `repeatable` work does not wait for the disk. It survives a killed process; after a power cut, it is done again.
        """
        with self._explained(), self.engine.begin() as connection:
            if not self.is_shared:
                connection.exec_driver_sql(f"PRAGMA synchronous={'NORMAL' if repeatable else 'FULL'}")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def insert_if_new(self, table: Table) -> Insert:
        if self.is_shared:
            from sqlalchemy.dialects import postgresql

            return postgresql.insert(table).on_conflict_do_nothing()
        return table.insert().prefix_with("OR IGNORE")

    def scrub(self) -> None:
        """Leaves no deleted words behind in SQLite's write-ahead log."""
        if not self.is_shared:
            with self.reading() as connection:
                connection.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    def close(self) -> None:
        self.engine.dispose()

    def _connect_to_postgresql(self, location: str) -> None:
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
            raise CounselError(say("store.bad_url"))
        self.name = url.render_as_string(hide_password=True)
        try:
            self.engine = create_engine(url.set(drivername="postgresql+psycopg"), pool_pre_ping=True)
        except ImportError as error:
            raise CounselError(say("store.no_driver")) from error
        event.listen(self.engine, "connect", _set_up_postgresql)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
            cause = " ".join(str(error.orig).split())
            raise Halt(say(f"store.{_CAUSES.get(str(code), 'failed')}", database=self.name, cause=cause)) from error


_CAUSES = {
    "SQLITE_FULL": "full",
    "SQLITE_IOERR_WRITE": "full",
    "SQLITE_IOERR_SHMSIZE": "full",
    "53100": "full",
    "SQLITE_NOTADB": "damaged",
    "SQLITE_CORRUPT": "damaged",
}


def _set_up_sqlite(connection: Any, record: object) -> None:
    connection.isolation_level = None  # transactions are begun by `writing`, not guessed by the driver
    for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _set_up_postgresql(connection: Any, record: object) -> None:
    """A worker frozen inside a transaction must not hold its review's row against the worker that takes over."""
    connection.execute("SET idle_in_transaction_session_timeout = '15s'")
    connection.commit()
