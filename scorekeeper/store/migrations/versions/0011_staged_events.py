"""An import can stage events."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    event, club = (sa.ForeignKey(key, ondelete="CASCADE") for key in ("events.id", "clubs.id"))
    op.create_table(
        "staged_events",
        sa.Column("event_id", sa.Integer, event, primary_key=True),
        sa.Column("club_id", sa.Integer, club, nullable=False),
        sa.Column("public_id", sa.String, nullable=False),
    )
