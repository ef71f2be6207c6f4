"""Copies reviews from one database to another, entry for entry, so that their hashes still hold."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select

from counsel.store.database import Database
from counsel.store.tables import (
    contracts,
    events,
    files,
    holdings,
    packets,
    playbook_marks,
    playbooks,
    precedents,
    reviews,
    texts,
)

_INDEXES = (packets, contracts, precedents)


@dataclass(frozen=True, slots=True)
class Moved:
    """A move can be run again. A review that has gone on at the source since is `updated`, one of which the target
    has every event is `skipped`, and one that has gone on in both places is `diverged` and left alone."""

    copied: int
    skipped: int
    clashing_playbooks: list[str]
    updated: int
    diverged: list[str]


def copy_all(source: Database, target: Database) -> Moved:
    with source.reading() as connection:
        ids = list(connection.scalars(select(reviews.c.id).order_by(reviews.c.created)))
    fates = {review: _copy_review(review, source, target) for review in ids}
    count, diverged = Counter(fates.values()), [review for review, fate in fates.items() if fate == "diverged"]
    return Moved(count["copied"], count["skipped"], _copy_playbooks(source, target), count["updated"], diverged)


def _copy_playbooks(source: Database, target: Database) -> list[str]:
    """Returns the names left behind, because the target has another playbook of that name."""
    with source.reading() as reader, target.writing() as writer:
        ours = [dict(row) for row in reader.execute(select(playbooks)).mappings()]
        theirs = [dict(row) for row in writer.execute(select(playbooks)).mappings()]
        clashes = {row["name"] for row in theirs if row not in ours} & {
            row["name"] for row in ours if row not in theirs
        }
        if rows := [row for row in ours if row["name"] not in clashes]:
            writer.execute(target.insert_if_new(playbooks), rows)
        has_default = writer.execute(select(playbook_marks).where(playbook_marks.c.mark == "default")).first()
        for mark in reader.execute(select(playbook_marks)).mappings():
            if mark["name"] not in clashes and not (has_default and mark["mark"] == "default"):
                writer.execute(target.insert_if_new(playbook_marks), dict(mark))
    return sorted(clashes)


def _copy_review(review: str, source: Database, target: Database) -> str:
    held = select(holdings.c.sha256).where(holdings.c.review == review)
    with source.writing() as reader, target.writing() as writer:  # nobody advances the review halfway through
        mine = reviews.c.id == review
        is_there = writer.scalar(select(reviews.c.id).where(mine).with_for_update()) is not None
        ours, theirs = _hashes(reader, review), _hashes(writer, review)
        if theirs[: len(ours)] == ours:
            return "skipped"
        if ours[: len(theirs)] != theirs:
            return "diverged"
        if is_there:
            row = reader.execute(select(reviews).where(mine)).mappings().one()
            writer.execute(reviews.update().where(mine), {k: v for k, v in row.items() if k not in ("id", "holder")})
            for table in _INDEXES:
                writer.execute(delete(table).where(table.c.review == review))
        belongings = {
            reviews: mine,
            events: (events.c.review == review) & (events.c.sequence > len(theirs)),
            **{table: table.c.review == review for table in _INDEXES},
            files: files.c.sha256.in_(held),
            texts: texts.c.sha256.in_(held),
            holdings: holdings.c.review == review,
        }
        for table, wanted in belongings.items():
            if rows := reader.execute(select(table).where(wanted)).mappings().all():
                writer.execute(target.insert_if_new(table), [dict(row) for row in rows])
    return "updated" if is_there else "copied"


def _hashes(connection: Connection, review: str) -> list[str]:
    return list(connection.scalars(select(events.c.hash).where(events.c.review == review).order_by(events.c.sequence)))
