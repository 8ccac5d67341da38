"""Clubs, devices, players, rule sets, matches and their logs."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _id() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True)


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _owner(name: str, table: str, **options: Any) -> sa.Column[int]:
    key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, nullable=False, **options)


def upgrade() -> None:
    # Constraints take their names from the convention in store/database.py.
    op.create_table(
        "clubs",
        _id(),
        _required("public_id", sa.String, unique=True),
        _required("name", sa.String),
        _required("invite", sa.String, unique=True),
        sa.Column("role", sa.String, unique=True),
        sa.Column("default_rules", sa.String),
        sa.Column("last_setup", sa.JSON),
        _required("created_at", sa.DateTime),
    )
    op.create_table(
        "devices",
        _id(),
        _required("secret_hash", sa.String, unique=True),
        _required("is_token", sa.Boolean),
        _required("name", sa.String),
        _required("created_at", sa.DateTime),
    )
    op.create_table(
        "memberships",
        _owner("device_id", "devices", primary_key=True),
        _owner("club_id", "clubs", primary_key=True, index=True),
        _required("joined_at", sa.DateTime),
        _required("chosen_at", sa.DateTime),
    )
    op.create_table(
        "players",
        _id(),
        _owner("club_id", "clubs"),
        _required("name", sa.String),
        _required("name_key", sa.String),
        _required("retired", sa.Boolean),
        sa.UniqueConstraint("club_id", "name_key"),
    )
    op.create_table(
        "rule_sets",
        _id(),
        _owner("club_id", "clubs"),
        _required("public_id", sa.String),
        _required("share_token", sa.String, unique=True),
        _required("preset", sa.String),
        _required("rules", sa.JSON),
        _required("created_at", sa.DateTime),
        sa.UniqueConstraint("club_id", "public_id"),
    )
    op.create_table(
        "matches",
        _id(),
        _owner("club_id", "clubs"),
        _required("public_id", sa.String),
        _required("watch_token", sa.String, unique=True),
        _required("revision", sa.Integer),
        _required("document", sa.JSON),
        sa.Column(
            "rematch_of_id",
            sa.Integer,
            sa.ForeignKey("matches.id", ondelete="SET NULL"),
            unique=True,
        ),
        _required("updated_at", sa.DateTime),
        sa.Column("deleted_at", sa.DateTime),
        _required("played_at", sa.DateTime),
        _required("state", sa.String),
        _required("rules_name", sa.String),
        _required("summary", sa.JSON),
        sa.UniqueConstraint("club_id", "public_id"),
        sa.Index("ix_matches_club_id_played_at_id", "club_id", "played_at", "id"),
        sa.Index("ix_matches_club_id_state_updated_at", "club_id", "state", "updated_at"),
    )
    op.create_table(
        "seats",
        _owner("match_id", "matches", primary_key=True),
        _required("seat", sa.Integer, primary_key=True),
        _required("side", sa.Integer),
        _owner("player_id", "players", index=True),
    )
    op.create_table(
        "log_entries",
        _id(),
        _owner("match_id", "matches"),
        _required("change_id", sa.String),
        _required("at", sa.DateTime),
        _required("device_name", sa.String),
        sa.Column("hand", sa.Integer),
        sa.Column("field", sa.String),
        _required("before", sa.JSON),
        _required("after", sa.JSON),
        sa.UniqueConstraint("match_id", "change_id"),
    )
