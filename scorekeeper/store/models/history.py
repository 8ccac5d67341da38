"""Players, and what is derived for their statistics."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base
from scorekeeper.store.models.columns import Moment, owned_by


class Player(Base):
    __tablename__ = "players"
    # Pages and links name a player by id, so SQLite must not hand out a removed one again.
    __table_args__ = (UniqueConstraint("club_id", "name_key"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    name: Mapped[str]
    name_key: Mapped[str]
    retired: Mapped[bool] = mapped_column(default=False)


class Outcome(Base):
    """How a match that counts came out. Derived, and apart from the bulky match row for speed."""

    __tablename__ = "outcomes"
    __table_args__ = (Index(None, "club_id", "played_at", "match_id"),)

    match_id: Mapped[int] = mapped_column(owned_by("matches.id"), primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    played_at: Mapped[datetime] = mapped_column(Moment)
    lineup: Mapped[str]  # an insight.stats.outcomes.Lineup, as JSON
    # What it offers for each club record; 0 for nothing.
    comeback: Mapped[int] = mapped_column(BigInteger)
    best_hand: Mapped[int] = mapped_column(BigInteger)
    longest_match: Mapped[int] = mapped_column(BigInteger)


class Tally(Base):
    """A player's or a partnership's insight.stats.counts.Counts in a match that counts. Derived."""

    __tablename__ = "tallies"
    __table_args__ = (Index(None, "club_id", "team", "played_at"),)

    match_id: Mapped[int] = mapped_column(owned_by("matches.id"), primary_key=True)
    team: Mapped[str] = mapped_column(primary_key=True)  # "3", "3-7", or all of either kind
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    played_at: Mapped[datetime] = mapped_column(Moment)
    hands: Mapped[int]
    typed: Mapped[int] = mapped_column(server_default="0")
    bag_hands: Mapped[int] = mapped_column(server_default="0")
    bags: Mapped[int]
    bids: Mapped[int]
    bids_made: Mapped[int]
    blinds: Mapped[int]
    blinds_made: Mapped[int]
    side_numbers: Mapped[int]
    side_over: Mapped[int]
    numbers: Mapped[int]
    tricks_bid: Mapped[int]
    recorded: Mapped[int]
    over: Mapped[int]
    nils: Mapped[int]
    nils_made: Mapped[int]
    blind_nils: Mapped[int]
    blind_nils_made: Mapped[int]
    specials: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    # Packed by insight.stats.splits.
    splits: Mapped[str] = mapped_column(server_default="")


class RatingBlock(Base):
    """Ratings through one run of a club's matches. Stale once its digest no longer fits them."""

    __tablename__ = "rating_blocks"

    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str]  # of every outcome up to the block's end
    skills: Mapped[list[Any]] = mapped_column(JSON)
    trails: Mapped[list[Any]] = mapped_column(JSON)
