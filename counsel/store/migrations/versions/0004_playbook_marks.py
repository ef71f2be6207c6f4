"""The default playbook, retired ones, and unsaved changes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "playbook_marks", sa.Column("name", sa.String, primary_key=True), sa.Column("mark", sa.String, nullable=False)
    )
    op.create_table(
        "drafts",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("author", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
