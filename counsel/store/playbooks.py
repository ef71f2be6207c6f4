"""The versions of the playbooks that people saved, what they said of them, and their unsaved changes."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import delete, func, insert, select, tuple_, update

from counsel.store.columns import naive
from counsel.store.database import Database
from counsel.store.tables import drafts, playbook_marks, playbooks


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
        addition = self._database.insert_if_new(playbooks).returning(playbooks.c.version)
        with self._database.writing() as connection:
            return connection.execute(addition, row | {"saved": naive(new.saved)}).first() is not None

    def marks(self) -> dict[str, str]:
        with self._database.reading() as connection:
            return {row.name: row.mark for row in connection.execute(select(playbook_marks))}

    def mark(self, name: str, mark: Literal["default", "retired"] | None) -> None:
        """Only one playbook is the default."""
        outdone = playbook_marks.c.mark == ("default" if mark == "default" else None)
        with self._database.writing() as connection:
            connection.execute(delete(playbook_marks).where((playbook_marks.c.name == name) | outdone))
            if mark:
                connection.execute(insert(playbook_marks), {"name": name, "mark": mark})

    def rename(self, old: str, new: str, heirs: Sequence[PlaybookVersion]) -> None:
        """`heirs` are new versions of the playbooks that extend it, under its new name."""
        with self._database.writing() as connection:
            connection.execute(delete(drafts).where(drafts.c.name == new))
            for table in (playbooks, playbook_marks, drafts):
                connection.execute(update(table).where(table.c.name == old).values(name=new))
            for heir in heirs:
                connection.execute(insert(playbooks), asdict(heir) | {"saved": naive(heir.saved)})

    def draft(self, name: str, author: str) -> tuple[int, str] | None:
        query = select(drafts).where(drafts.c.name == name, drafts.c.author == author)
        with self._database.reading() as connection:
            return next(((row.version, row.text) for row in connection.execute(query)), None)

    def keep_draft(self, name: str, author: str, draft: tuple[int, str] | None) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(drafts).where(drafts.c.name == name, drafts.c.author == author))
            if draft:
                row = {"name": name, "author": author, "version": draft[0], "text": draft[1]}
                connection.execute(self._database.insert_if_new(drafts), row)
