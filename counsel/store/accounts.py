"""What every server of a shared app must know alike: whose an address is, and who has signed out."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, select

from counsel.store.database import Database
from counsel.store.tables import accounts


class Account(NamedTuple):
    """How a sign-in provider names a person. Unlike an address, it is never given to anyone else."""

    issuer: str
    subject: str


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(self, email: str, account: Account) -> bool:
        """Whether the address is this account's. The first to ask for an address keeps it."""
        query = select(accounts.c.issuer, accounts.c.subject).where(accounts.c.email == email)
        with self._database.reading() as connection:
            owner = connection.execute(query).first()
        if owner is None:
            with self._database.writing() as connection:
                connection.execute(self._database.insert_if_new(accounts), account._asdict())
                connection.execute(
                    accounts.update().where(_is(account), ~query.correlate(None).exists()), {"email": email}
                )
                owner = connection.execute(query).one()
        return Account(*owner) == account

    def signed_out(self, account: Account) -> int:
        """A sign-in of this second, or an earlier one, has been ended."""
        with self._database.reading() as connection:
            return connection.scalar(select(accounts.c.signed_out).where(_is(account))) or 0

    def sign_out(self, account: Account, second: int) -> None:
        with self._database.writing() as connection:
            connection.execute(self._database.insert_if_new(accounts), account._asdict())
            earlier = accounts.update().where(_is(account), accounts.c.signed_out < second)
            connection.execute(earlier.values(signed_out=second))


def _is(account: Account) -> ColumnElement[bool]:
    return and_(accounts.c.issuer == account.issuer, accounts.c.subject == account.subject)
