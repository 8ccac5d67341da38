"""A club can have a link that follows its current match."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "tv_links",
        sa.Column(
            "club_id", sa.Integer, sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("code", sa.String, nullable=False, unique=True),
        sa.Column(
            "match_id", sa.Integer, sa.ForeignKey("matches.id", ondelete="SET NULL"), index=True
        ),
        sa.Column("chosen_at", sa.DateTime),
    )
