"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("head", sa.Integer, nullable=False),
        sa.Column("holder", sa.String),
        sa.Column("created", sa.DateTime, nullable=False, index=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("playbook", sa.String, nullable=False),
        sa.Column("outcome", sa.String),
        sa.Column("criterion", sa.String),
        sa.Column("waiting", sa.Integer, nullable=False),
        sa.Column("notice_deadline", sa.Date, index=True),
        sa.Column("needs_run", sa.Boolean, nullable=False, index=True),
        sa.Column("batch_key", sa.String, index=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Index("ix_reviews_outcome_created", "outcome", "created"),
    )
    op.create_table(
        "events",
        _review_key(),
        sa.Column("sequence", sa.Integer, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("hash", sa.String, nullable=False),
    )
    op.create_table(
        "packets",
        _review_key(),
        sa.Column("role", sa.String, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("since", sa.DateTime, nullable=False, index=True),
        sa.Column("passes_on", sa.DateTime, index=True),
        sa.Column("tickets", sa.Text, nullable=False),
        sa.Index("ix_packets_role_since", "role", "since"),
    )
    op.create_table(
        "files", sa.Column("sha256", sa.String, primary_key=True), sa.Column("data", sa.LargeBinary, nullable=False)
    )
    op.create_table(
        "holdings",
        _review_key(),
        sa.Column("sha256", sa.String, sa.ForeignKey("files.sha256"), primary_key=True, index=True),
    )
    op.create_table(
        "texts",
        sa.Column("sha256", sa.String, primary_key=True),
        sa.Column("edition", sa.String, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "playbooks",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("saved", sa.DateTime, nullable=False),
    )


def _review_key() -> sa.Column[str]:
    return sa.Column("review", sa.String, sa.ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True)
