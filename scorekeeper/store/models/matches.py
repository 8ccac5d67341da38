"""Matches, their seats and their logs. Scores are never computed here."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base
from scorekeeper.store.models.columns import Moment, now, owned_by


class MatchRecord(Base):
    __tablename__ = "matches"
    __table_args__ = (
        # Senders choose ids, so one is unique only within its club.
        UniqueConstraint("club_id", "public_id"),
        Index(None, "club_id", "played_at", "id"),
        Index(None, "club_id", "state", "updated_at"),
        Index(None, "club_id", "deleted_at", "played_at", "id"),
        Index(None, "club_id", "rules_name", "deleted_at", "played_at", "id"),
        Index(None, "club_id", "derivation"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    public_id: Mapped[str]
    watch_token: Mapped[str] = mapped_column(unique=True)
    revision: Mapped[int]
    document: Mapped[dict[str, Any]] = mapped_column(JSON)  # the match file: the facts
    rematch_of_id: Mapped[int | None] = mapped_column(
        ForeignKey("matches.id", ondelete="SET NULL"), unique=True
    )
    updated_at: Mapped[datetime] = mapped_column(Moment)
    deleted_at: Mapped[datetime | None] = mapped_column(Moment)
    # The rest is derived from the document, for lists.
    played_at: Mapped[datetime] = mapped_column(Moment)
    state: Mapped[str]
    rules_name: Mapped[str]
    summary: Mapped[dict[str, Any]] = mapped_column(JSON)
    # Which version of the code derived those, and this match's outcome and tallies.
    derivation: Mapped[int] = mapped_column(server_default="0")


class Seat(Base):
    """Which player a named seat is. Derived from the match's names."""

    __tablename__ = "seats"

    match_id: Mapped[int] = mapped_column(owned_by("matches.id"), primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    side: Mapped[int]
    player_id: Mapped[int] = mapped_column(owned_by("players.id"), index=True)


class LogEntry(Base):
    """One change that took effect. Its id is what makes a repeat harmless."""

    __tablename__ = "log_entries"
    __table_args__ = (UniqueConstraint("match_id", "change_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    match_id: Mapped[int] = mapped_column(owned_by("matches.id"))
    change_id: Mapped[str]
    at: Mapped[datetime] = mapped_column(Moment, default=now)
    device_name: Mapped[str]  # a name, since the log outlives the device
    hand: Mapped[int | None]
    field: Mapped[str | None]
    before: Mapped[Any] = mapped_column(JSON)
    after: Mapped[Any] = mapped_column(JSON)


class Departure(Base):
    """A match that was erased or moved away, so that a phone's copy is not taken for a lost one."""

    __tablename__ = "departures"

    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"), primary_key=True)
    public_id: Mapped[str] = mapped_column(primary_key=True)
