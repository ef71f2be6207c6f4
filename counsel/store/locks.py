"""Locks that the operating system or the server lets go of when their process dies. Each yields whether it is held."""

import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError

from counsel.store.database import Database

_NAMESPACE = 0x636F756E
_POLL_SECONDS = 0.05


@contextmanager
def in_folder(folder: Path, wait: float) -> Iterator[bool]:
    from filelock import FileLock, Timeout

    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(folder / "lock", mode=0o600)
    with suppress(Timeout):
        lock.acquire(timeout=wait)
    try:
        yield lock.is_locked
    finally:
        lock.release()


def lock_key(review: str) -> tuple[int, int]:
    return _NAMESPACE, zlib.crc32(review.encode()) >> 1


@contextmanager
def in_postgresql(database: Database, review: str, wait: float) -> Iterator[bool]:
    key = lock_key(review)
    with database.reading() as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT")
        deadline = time.monotonic() + wait
        while not (held := connection.scalar(select(func.pg_try_advisory_lock(*key)))) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        try:
            yield bool(held)
        finally:
            if held:
                with suppress(DBAPIError):  # a lost connection has let go already
                    connection.execute(select(func.pg_advisory_unlock(*key)))
