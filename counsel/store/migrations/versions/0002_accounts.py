"""Who has signed in, and when they signed out."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("issuer", sa.String, primary_key=True),
        sa.Column("subject", sa.String, primary_key=True),
        sa.Column("email", sa.String, index=True, unique=True),
        sa.Column("signed_out", sa.BigInteger, nullable=False),
    )
