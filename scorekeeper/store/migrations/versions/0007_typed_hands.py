"""Count typed hands apart from those that were bid and played."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("tallies", sa.Column("typed", sa.Integer, nullable=False, server_default="0"))
