"""The tables. A change here needs a migration in `migrations/versions`, and `REVISION` moved to it."""

from datetime import date, datetime

from sqlalchemy import BigInteger, DateTime, Index, MetaData, Table, Text
from sqlmodel import Field, SQLModel

REVISION = "0004"


class Row(SQLModel):
    """Our own metadata, so that a program that embeds Counsel can have tables of the same names."""

    metadata = MetaData()


class ReviewRow(Row, table=True):
    """`head` is the last event's number, and `holder` the run that may write. The rest indexes the log."""

    __tablename__ = "reviews"
    __table_args__ = (Index("ix_reviews_outcome_created", "outcome", "created"),)

    id: str = Field(primary_key=True)
    head: int = 0
    holder: str | None = None
    created: datetime = Field(sa_type=DateTime, index=True)
    title: str = ""
    words: str = Field("", sa_type=Text)
    playbook: str = ""
    outcome: str | None = None
    criterion: str | None = None
    waiting: int = 0
    notice_deadline: date | None = Field(None, index=True)
    needs_run: bool = Field(True, index=True)
    batch_key: str | None = Field(None, index=True)
    digest: str = Field("{}", sa_type=Text)
    about: str | None = None
    fate: str | None = None


class EventRow(Row, table=True):
    """The primary key is what refuses the second of two writers."""

    __tablename__ = "events"

    review: str = Field(primary_key=True, foreign_key="reviews.id", ondelete="CASCADE")
    sequence: int = Field(primary_key=True)
    body: str = Field(sa_type=Text)
    hash: str


class PacketRow(Row, table=True):
    """The open requests of one review for one role, as JSON, so that the inbox reads no log."""

    __tablename__ = "packets"
    __table_args__ = (Index("ix_packets_role_since", "role", "since"),)

    review: str = Field(primary_key=True, foreign_key="reviews.id", ondelete="CASCADE")
    role: str = Field(primary_key=True)
    title: str
    since: datetime = Field(sa_type=DateTime, index=True)
    passes_on: datetime | None = Field(None, sa_type=DateTime, index=True)
    tickets: str = Field(sa_type=Text)


class ContractRow(Row, table=True):
    """A signed review. `due` is its next deadline as last worked out, and is empty once the contract has ended."""

    __tablename__ = "contracts"
    __table_args__ = (Index("ix_contracts_due_review", "due", "review"),)

    review: str = Field(primary_key=True, foreign_key="reviews.id", ondelete="CASCADE")
    due: date | None = None
    remind_on: date | None = Field(None, index=True)
    contract: str = Field(sa_type=Text)


class PrecedentRow(Row, table=True):
    """A decision on a finding, filed under a digest of its rule and value, or of its rule and words."""

    __tablename__ = "precedents"
    __table_args__ = (Index("ix_precedents_likeness_decided", "likeness", "decided"),)

    review: str = Field(primary_key=True, foreign_key="reviews.id", ondelete="CASCADE")
    request: str = Field(primary_key=True)
    likeness: str = Field(primary_key=True)
    decided: datetime = Field(sa_type=DateTime)
    precedent: str = Field(sa_type=Text)


class FileRow(Row, table=True):
    __tablename__ = "files"

    sha256: str = Field(primary_key=True)
    data: bytes


class HoldingRow(Row, table=True):
    """Which reviews hold a file. It is removed with the last of them."""

    __tablename__ = "holdings"

    review: str = Field(primary_key=True, foreign_key="reviews.id", ondelete="CASCADE")
    sha256: str = Field(primary_key=True, foreign_key="files.sha256", index=True)


class TextRow(Row, table=True):
    """What one edition of the reader made of a file."""

    __tablename__ = "texts"

    sha256: str = Field(primary_key=True)
    edition: str = Field(primary_key=True)
    data: bytes


class PlaybookRow(Row, table=True):
    """A version of a playbook saved from the app. Reviews keep a copy of their own."""

    __tablename__ = "playbooks"

    name: str = Field(primary_key=True)
    version: int = Field(primary_key=True)
    text: str = Field(sa_type=Text)
    author: str
    saved: datetime = Field(sa_type=DateTime)


class PlaybookMarkRow(Row, table=True):
    """What was last said of a playbook, saved or built in: that it is the `default`, or `retired`."""

    __tablename__ = "playbook_marks"

    name: str = Field(primary_key=True)
    mark: str


class DraftRow(Row, table=True):
    """Someone's unsaved changes to a `version` of a playbook."""

    __tablename__ = "drafts"

    name: str = Field(primary_key=True)
    author: str = Field(primary_key=True)
    version: int
    text: str = Field(sa_type=Text)


class AccountRow(Row, table=True):
    """Someone who has signed in. `email` is the listed address that is bound to them, and `signed_out` a Unix time."""

    __tablename__ = "accounts"

    issuer: str = Field(primary_key=True)
    subject: str = Field(primary_key=True)
    email: str | None = Field(None, index=True, unique=True)
    signed_out: int = Field(0, sa_type=BigInteger)


def _table(name: str) -> Table:
    return Row.metadata.tables[name]


reviews, events, packets, files, holdings, texts, playbooks, accounts = map(
    _table, ("reviews", "events", "packets", "files", "holdings", "texts", "playbooks", "accounts")
)
contracts, precedents, playbook_marks, drafts = map(_table, ("contracts", "precedents", "playbook_marks", "drafts"))
