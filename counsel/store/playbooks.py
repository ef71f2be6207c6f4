"""The versions of the playbooks that people saved."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import func, select, tuple_

from counsel.store.columns import naive
from counsel.store.database import Database
from counsel.store.tables import playbooks


@dataclass(frozen=True, slots=True)
class PlaybookVersion:
    name: str
    version: int
    text: str
    author: str
    saved: datetime


class SavedPlaybooks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(self) -> dict[str, str]:
        """The text of the newest version of each."""
        newest = select(playbooks.c.name, func.max(playbooks.c.version)).group_by(playbooks.c.name)
        query = select(playbooks).where(tuple_(playbooks.c.name, playbooks.c.version).in_(newest))
        with self._database.reading() as connection:
            return {row.name: row.text for row in connection.execute(query.order_by(playbooks.c.name))}

    def versions(self, name: str) -> list[PlaybookVersion]:
        """Oldest first."""
        query = select(playbooks).where(playbooks.c.name == name).order_by(playbooks.c.version)
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return [PlaybookVersion(r.name, r.version, r.text, r.author, r.saved.replace(tzinfo=UTC)) for r in rows]

    def add(self, new: PlaybookVersion) -> bool:
        """`False` when someone else saved that version first."""
        row = {"name": new.name, "version": new.version, "text": new.text, "author": new.author}
        insert = self._database.insert_if_new(playbooks).returning(playbooks.c.version)
        with self._database.writing() as connection:
            return connection.execute(insert, row | {"saved": naive(new.saved)}).first() is not None
