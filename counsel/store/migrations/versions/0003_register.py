"""The register of signed contracts, and precedents. Their rows are worked out from the logs after the migration."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("about", sa.String))
    op.add_column("reviews", sa.Column("fate", sa.String))
    op.create_table(
        "contracts",
        sa.Column("review", sa.String, sa.ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("due", sa.Date),
        sa.Column("remind_on", sa.Date, index=True),
        sa.Column("contract", sa.Text, nullable=False),
        sa.Index("ix_contracts_due_review", "due", "review"),
    )
    op.create_table(
        "precedents",
        sa.Column("review", sa.String, sa.ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("request", sa.String, primary_key=True),
        sa.Column("likeness", sa.String, primary_key=True),
        sa.Column("decided", sa.DateTime, nullable=False),
        sa.Column("precedent", sa.Text, nullable=False),
        sa.Index("ix_precedents_likeness_decided", "likeness", "decided"),
    )
