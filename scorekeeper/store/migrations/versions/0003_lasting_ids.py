"""A removed player's id is never used again, and a deleted rule set can be restored."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("rule_sets", sa.Column("deleted_at", sa.DateTime))
    # PostgreSQL's counters never go back.
    if op.get_bind().dialect.name == "sqlite":
        lasting = {"sqlite_autoincrement": True}
        with op.batch_alter_table("players", recreate="always", table_kwargs=lasting):
            pass
