"""Events, which matches are theirs, and their tables' links."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base
from scorekeeper.store.models.columns import Moment, now, owned_by


class EventRecord(Base):
    __tablename__ = "events"
    __table_args__ = (UniqueConstraint("club_id", "public_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    public_id: Mapped[str]
    watch_token: Mapped[str] = mapped_column(unique=True)
    revision: Mapped[int]
    document: Mapped[dict[str, Any]] = mapped_column(JSON)  # the facts
    created_at: Mapped[datetime] = mapped_column(Moment, default=now)
    updated_at: Mapped[datetime] = mapped_column(Moment, default=now)
    deleted_at: Mapped[datetime | None] = mapped_column(Moment)


class EventMatch(Base):
    """Derived from the ids in the event's document."""

    __tablename__ = "event_matches"

    match_id: Mapped[int] = mapped_column(owned_by("matches.id"), primary_key=True)
    event_id: Mapped[int] = mapped_column(owned_by("events.id"), index=True)


class TableLink(Base):
    __tablename__ = "table_links"

    event_id: Mapped[int] = mapped_column(owned_by("events.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(unique=True)
