"""Alembic's entry point. Migrations run on the connection, and in the transaction, that `schema.upgrade` holds."""

from alembic import context

from counsel.store.tables import Row

context.configure(context.config.attributes["connection"], target_metadata=Row.metadata, render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
