"""What is removed leaves a trace: a player's id, a rule set, and a match's id."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("rule_sets", sa.Column("deleted_at", sa.DateTime))
    op.create_table(
        "departures",
        sa.Column(
            "club_id", sa.Integer, sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("public_id", sa.String, primary_key=True),
    )
    # PostgreSQL's counters never go back.
    if op.get_bind().dialect.name == "sqlite":
        lasting = {"sqlite_autoincrement": True}
        with op.batch_alter_table("players", recreate="always", table_kwargs=lasting):
            pass
