"""Count hands by the size of the bid, the state of the score and the turn to bid."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("tallies", sa.Column("splits", sa.String, nullable=False, server_default=""))
