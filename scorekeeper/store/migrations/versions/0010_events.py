"""A club can run events."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def _owner(name: str, table: str, *, key: bool = False, index: bool = False) -> sa.Column[int]:
    owned = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, owned, nullable=False, primary_key=key, index=index)


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("club_id", "clubs"),
        sa.Column("public_id", sa.String, nullable=False),
        sa.Column("watch_token", sa.String, nullable=False, unique=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("document", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("deleted_at", sa.DateTime),
        sa.UniqueConstraint("club_id", "public_id"),
    )
    op.create_table(
        "event_matches",
        _owner("match_id", "matches", key=True),
        _owner("event_id", "events", index=True),
    )
    op.create_table(
        "table_links",
        _owner("event_id", "events", key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("token", sa.String, nullable=False, unique=True),
    )
