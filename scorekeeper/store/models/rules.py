"""A club's own rule sets."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base
from scorekeeper.store.models.columns import Moment, now, owned_by


class RuleSet(Base):
    __tablename__ = "rule_sets"
    __table_args__ = (UniqueConstraint("club_id", "public_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    public_id: Mapped[str]
    share_token: Mapped[str] = mapped_column(unique=True)  # lets another club copy it
    preset: Mapped[str]  # the one that it grew from
    rules: Mapped[dict[str, Any]] = mapped_column(JSON)
    created_at: Mapped[datetime] = mapped_column(Moment, default=now)
    deleted_at: Mapped[datetime | None] = mapped_column(Moment)
