"""The contracts that were signed, by their next deadline.

A row's deadline is rolled forward by whoever first reads the register after it has passed. So a page of the register
comes from an index, and each contract is worked out again once a term.
"""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, delete, func, select

from counsel.agent.contracts import Contract, contract_of
from counsel.agent.reminding import next_reminder
from counsel.agent.state import State
from counsel.dossier.model import Price
from counsel.store.columns import dumped, loaded
from counsel.store.database import Database
from counsel.store.tables import contracts

_UNKNOWN = date.max  # a contract whose term is not known is in force, and listed last


@dataclass(frozen=True, slots=True)
class InForce:
    """`term_ends` is the first end of a term at which it can still be left. A date that is not known is `None`."""

    review: str
    vendor: str
    subject: str | None
    price: Price | None
    owner: str
    signed: date | None
    renews: bool | None
    term_ends: date | None
    notice_by: date | None


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database

    def in_force(self, as_of: date | None, limit: int | None, offset: int) -> list[InForce]:
        """For another day than today, every contract has to be worked out."""
        today, query = date.today(), select(contracts.c.contract)
        if as_of in (None, today):
            self._roll(today)
            query = query.where(contracts.c.due.is_not(None)).order_by(contracts.c.due, contracts.c.review)
            query, offset = query.limit(limit).offset(offset), 0
        with self._database.reading() as connection:
            stored = [loaded(Contract, row) for row in connection.scalars(query)]
        found = [row for contract in stored if (row := _in_force(contract, as_of or today))]
        return sorted(found, key=lambda one: (one.notice_by or one.term_ends or _UNKNOWN, one.review))[offset:][:limit]

    def count(self) -> int:
        self._roll(date.today())
        with self._database.reading() as connection:
            return connection.scalar(select(func.count(contracts.c.due))) or 0

    def to_remind(self, today: date) -> list[str]:
        self._roll(date.today())
        query = select(contracts.c.review).where(contracts.c.remind_on <= today, contracts.c.due < _UNKNOWN)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def _roll(self, today: date) -> None:
        passed = select(contracts.c.contract).where(contracts.c.due < today)
        with self._database.reading() as connection:
            if connection.scalar(passed.limit(1)) is None:
                return
        with self._database.writing(repeatable=True) as connection:
            for contract in [loaded(Contract, row) for row in connection.scalars(passed.with_for_update())]:
                mine = contracts.c.review == contract.review
                connection.execute(contracts.update().where(mine).values(due=_due(contract, today)))


def update(connection: Connection, state: State) -> None:
    connection.execute(delete(contracts).where(contracts.c.review == state.id))
    if contract := contract_of(state):
        dates = {"due": _due(contract, date.today()), "remind_on": next_reminder(contract, state)}
        connection.execute(contracts.insert(), {"review": state.id, "contract": dumped(Contract, contract), **dates})


def _due(contract: Contract, today: date) -> date | None:
    return contract.due(today) or (_UNKNOWN if contract.deadlines(today) else None)


def _in_force(one: Contract, as_of: date) -> InForce | None:
    if (deadlines := one.deadlines(as_of)) is None:
        return None
    renews = one.cycle.renews if one.cycle else None
    return InForce(one.review, one.vendor, one.subject, one.price, one.owner, one.signed, renews, *deadlines)
