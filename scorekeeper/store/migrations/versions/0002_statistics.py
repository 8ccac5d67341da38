"""What is cached for statistics and ratings. Older matches are counted when first asked for."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_COUNTS = (
    "hands",
    "bags",
    "bids",
    "bids_made",
    "blinds",
    "blinds_made",
    "side_numbers",
    "side_over",
    "numbers",
    "tricks_bid",
    "recorded",
    "over",
    "nils",
    "nils_made",
    "blind_nils",
    "blind_nils_made",
)
_FEATS = ("comeback", "best_hand", "longest_match")


def _owner(name: str, table: str, *, primary_key: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.add_column(
        "matches", sa.Column("derivation", sa.Integer, nullable=False, server_default="0")
    )
    for columns in (
        ["club_id", "deleted_at", "played_at", "id"],
        ["club_id", "rules_name", "deleted_at", "played_at", "id"],
        ["club_id", "derivation"],
    ):
        op.create_index(f"ix_matches_{'_'.join(columns)}", "matches", columns)
    op.create_table(
        "outcomes",
        _owner("match_id", "matches", primary_key=True),
        _owner("club_id", "clubs"),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.Column("lineup", sa.String, nullable=False),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in _FEATS),
        sa.Index("ix_outcomes_club_id_played_at_match_id", "club_id", "played_at", "match_id"),
    )
    op.create_table(
        "tallies",
        _owner("match_id", "matches", primary_key=True),
        sa.Column("team", sa.String, primary_key=True),
        _owner("club_id", "clubs"),
        sa.Column("played_at", sa.DateTime, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _COUNTS),
        sa.Column("specials", sa.JSON),
        sa.Index("ix_tallies_club_id_team_played_at", "club_id", "team", "played_at"),
    )
    op.create_table(
        "rating_blocks",
        _owner("club_id", "clubs", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("skills", sa.JSON, nullable=False),
        sa.Column("trails", sa.JSON, nullable=False),
    )
