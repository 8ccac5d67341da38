"""Heavy work takes many short transactions, and an import is hidden until it is whole."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _owner(name: str, table: str, **how: bool) -> sa.Column[int]:
    key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, **how)  # type: ignore[arg-type]


def upgrade() -> None:
    op.create_table(
        "chores",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        _owner("club_id", "clubs", nullable=False),
        _owner("other_club_id", "clubs"),
        _owner("player_id", "players"),
        sa.Column("facts", sa.JSON, nullable=False),
        sa.Column("token", sa.String, nullable=False),
    )
    op.create_table("staged_clubs", _owner("club_id", "clubs", primary_key=True))
    for table, column in (("players", "player_id"), ("matches", "match_id")):
        op.create_table(
            f"staged_{table}",
            _owner(column, table, primary_key=True),
            _owner("club_id", "clubs", nullable=False),
        )
