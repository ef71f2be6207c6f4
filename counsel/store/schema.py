"""Creates the tables, or migrates those of an earlier release."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, MetaData, String, Table, func, inspect, select

from counsel.errors import CounselError
from counsel.language import say
from counsel.store.tables import REVISION, Row

if TYPE_CHECKING:
    from alembic.config import Config

_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
_MIGRATION_LOCK = 0x636F756E73656C


def is_current(connection: Connection) -> bool:
    return _revision(connection) == REVISION


def upgrade(connection: Connection) -> None:
    """An empty database gets today's tables directly, which spares a first review the import of Alembic."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    found = _revision(connection)
    if found is None:
        Row.metadata.create_all(connection, checkfirst=False)
        _VERSION.create(connection, checkfirst=True)
        connection.execute(_VERSION.insert().values(version_num=REVISION))
    elif found > REVISION:
        raise CounselError(say("store.newer", found=found, known=REVISION))
    elif found != REVISION:
        from alembic import command

        from counsel.store import index  # which needs the database, as the database needs this module

        command.upgrade(alembic_config(connection), REVISION)
        index.rebuild(connection)


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _revision(connection: Connection) -> str | None:
    return connection.scalar(select(_VERSION.c.version_num)) if inspect(connection).has_table(_VERSION.name) else None
