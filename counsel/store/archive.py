"""Original files and the texts read from them, stored once however many reviews hold them."""

from sqlalchemy import Connection, select

from counsel.agent.chain import sha256
from counsel.store.database import Database
from counsel.store.tables import files, holdings, texts


class FileArchive:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, review: str, data: bytes) -> str:
        with self._database.writing() as connection:
            return keep(self._database, connection, review, data)

    def original(self, sha256: str) -> bytes:
        with self._database.reading() as connection:
            return bytes(connection.execute(select(files.c.data).where(files.c.sha256 == sha256)).scalar_one())

    def keep_text(self, sha256: str, edition: str, text: bytes) -> None:
        with self._database.writing(repeatable=True) as connection:
            connection.execute(
                self._database.insert_if_new(texts), {"sha256": sha256, "edition": edition, "data": text}
            )

    def text(self, sha256: str, edition: str) -> bytes | None:
        query = select(texts.c.data).where(texts.c.sha256 == sha256, texts.c.edition == edition)
        with self._database.reading() as connection:
            stored: bytes | None = connection.scalar(query)
        return stored


def keep(database: Database, connection: Connection, review: str, data: bytes) -> str:
    digest = sha256(data)
    connection.execute(database.insert_if_new(files), {"sha256": digest, "data": data})
    connection.execute(database.insert_if_new(holdings), {"review": review, "sha256": digest})
    return digest
