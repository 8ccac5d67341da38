"""A club's invite link has a long secret of its own, beside the short code."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # A default lets SQLite add the column without rebuilding the table.
    op.add_column("clubs", sa.Column("invite_link", sa.String, nullable=False, server_default=""))
    clubs = sa.table("clubs", sa.column("id"), sa.column("invite_link"))
    for club_id in op.get_bind().scalars(sa.select(clubs.c.id)).all():
        secret = "".join(secrets.choice("0123456789ABCDEFGHJKMNPQRSTVWXYZ") for _ in range(20))
        op.execute(clubs.update().where(clubs.c.id == club_id).values(invite_link=secret))
    op.create_index("ix_clubs_invite_link", "clubs", ["invite_link"], unique=True)
