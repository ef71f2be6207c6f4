"""Copies reviews from one database to another, entry for entry, so that their hashes still hold."""

from dataclasses import dataclass

from sqlalchemy import select

from counsel.store.database import Database
from counsel.store.tables import events, files, holdings, packets, playbooks, reviews, texts


@dataclass(frozen=True, slots=True)
class Moved:
    """A review that the target already has is `skipped`, so an interrupted move can be run again."""

    copied: int
    skipped: int
    clashing_playbooks: list[str]


def copy_all(source: Database, target: Database) -> Moved:
    with source.reading() as connection:
        ids = list(connection.scalars(select(reviews.c.id).order_by(reviews.c.created)))
    copied = sum(_copy_review(review, source, target) for review in ids)
    return Moved(copied, len(ids) - copied, _copy_playbooks(source, target))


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
    return sorted(clashes)


def _copy_review(review: str, source: Database, target: Database) -> bool:
    with target.reading() as connection:
        if connection.scalar(select(reviews.c.id).where(reviews.c.id == review)):
            return False
    held = select(holdings.c.sha256).where(holdings.c.review == review)
    belongings = {
        reviews: reviews.c.id == review,
        events: events.c.review == review,
        packets: packets.c.review == review,
        files: files.c.sha256.in_(held),
        texts: texts.c.sha256.in_(held),
        holdings: holdings.c.review == review,
    }
    with source.writing() as reader, target.writing() as writer:  # nobody advances the review halfway through
        for table, mine in belongings.items():
            if rows := reader.execute(select(table).where(mine)).mappings().all():
                writer.execute(target.insert_if_new(table), [dict(row) for row in rows])
    return True
