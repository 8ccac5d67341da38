"""Work that takes many transactions, and the rows that an import has yet to reveal."""

from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base
from scorekeeper.store.models.columns import owned_by


class Chore(Base):
    """Work that was begun. Whoever next has the club's turn finishes it."""

    __tablename__ = "chores"

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    other_club_id: Mapped[int | None] = mapped_column(owned_by("clubs.id"))
    player_id: Mapped[int | None] = mapped_column(owned_by("players.id"))
    facts: Mapped[dict[str, Any]] = mapped_column(JSON)
    # New at each step, so that a worker notices if the database goes back to a backup under it.
    token: Mapped[str]


class StagedClub(Base):
    __tablename__ = "staged_clubs"

    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"), primary_key=True)


class StagedPlayer(Base):
    __tablename__ = "staged_players"

    player_id: Mapped[int] = mapped_column(owned_by("players.id"), primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))


class StagedMatch(Base):
    __tablename__ = "staged_matches"

    match_id: Mapped[int] = mapped_column(owned_by("matches.id"), primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))


class StagedEvent(Base):
    __tablename__ = "staged_events"

    event_id: Mapped[int] = mapped_column(owned_by("events.id"), primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    # Its id once it is revealed. Until then, that id is free for an event that a member starts.
    public_id: Mapped[str]
