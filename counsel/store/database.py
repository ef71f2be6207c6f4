"""Connects to the database, brings its schema up to date, and turns its failures into plain messages."""

import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Insert, QueuePool, Table, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from counsel.errors import CounselError, Halt
from counsel.language import say
from counsel.store import schema

_BUSY_SECONDS = 30
_SCRUB_SECONDS = 5


class Database:
    def __init__(self, location: Path | str) -> None:
        """`location` is a SQLite file, or a PostgreSQL URL."""
        self.is_shared = isinstance(location, str)
        if isinstance(location, Path):
            self._connect_to_sqlite(location)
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

    def scrub(self) -> bool:
        """Leaves no deleted words behind in SQLite's files. `False` when a reader keeps that from being done."""
        with self._explained():
            return self.is_shared or _empty_log(self.engine, _SCRUB_SECONDS)

    def close(self) -> None:
        _close(self.engine)

    def _connect_to_sqlite(self, path: Path) -> None:
        """Only SQLite may open the file: closing any other handle on it drops all of this process's locks."""
        self.name = str(path)
        if not path.exists():
            with suppress(sqlite3.Error):  # the first query says why
                sqlite3.connect(path).close()
                path.chmod(0o600)  # SQLite gives its side files the same mode
        url = make_url("sqlite://").set(database=self.name)
        self.engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS})
        event.listen(self.engine, "connect", _set_up_sqlite)
        weakref.finalize(self, _close, self.engine)  # also when the process ends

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


def _empty_log(engine: Engine, wait: float) -> bool:
    """Moves SQLite's write-ahead log into the database file."""
    with engine.connect() as connection:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={wait * 1000:.0f}")
        try:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")


def _close(engine: Engine) -> None:
    """Leaves the file complete by itself. SQLite does that only when no other process has it open."""
    if engine.dialect.name == "sqlite" and isinstance(engine.pool, QueuePool) and engine.pool.checkedin():
        with suppress(DBAPIError):  # the log keeps what could not be moved
            _empty_log(engine, 0)
    engine.dispose()


def _set_up_sqlite(connection: Any, record: object) -> None:
    connection.isolation_level = None  # transactions are begun by `writing`, not guessed by the driver
    for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _set_up_postgresql(connection: Any, record: object) -> None:
    """A worker frozen inside a transaction must not hold its review's row against the worker that takes over."""
    connection.execute("SET idle_in_transaction_session_timeout = '15s'")
    connection.commit()
