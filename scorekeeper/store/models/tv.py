"""The link that a club's television stays on."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base
from scorekeeper.store.models.columns import Moment, owned_by


class TvLink(Base):
    __tablename__ = "tv_links"

    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"), primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    # What it showed last, which keeps its place against another table.
    match_id: Mapped[int | None] = mapped_column(
        ForeignKey("matches.id", ondelete="SET NULL"), index=True
    )
    # When a member put that match on it. Null if it got there by itself.
    chosen_at: Mapped[datetime | None] = mapped_column(Moment)
