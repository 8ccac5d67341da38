"""Count the hands on which a bag could matter."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("tallies", sa.Column("bag_hands", sa.Integer, nullable=False, server_default="0"))
