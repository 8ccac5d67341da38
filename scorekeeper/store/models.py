"""Clubs, who is in them, and their matches. Scores are never computed here."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    TypeDecorator,
    UniqueConstraint,
)
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base


def now() -> datetime:
    return datetime.now(UTC)


class Moment(TypeDecorator[datetime]):
    """An aware time, stored as naive UTC because SQLite keeps no zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def owned_by(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


class Club(Base):
    __tablename__ = "clubs"

    id: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    invite: Mapped[str] = mapped_column(unique=True)
    # "home" for the club that `serve` prints; null for the rest.
    role: Mapped[str | None] = mapped_column(unique=True)
    default_rules: Mapped[str | None]
    last_setup: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    created_at: Mapped[datetime] = mapped_column(Moment, default=now)


class Device(Base):
    """A browser that holds our cookie, or a script that holds a token."""

    __tablename__ = "devices"

    id: Mapped[int] = mapped_column(primary_key=True)
    secret_hash: Mapped[str] = mapped_column(unique=True)
    is_token: Mapped[bool]
    name: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(Moment, default=now)


class Membership(Base):
    __tablename__ = "memberships"

    device_id: Mapped[int] = mapped_column(owned_by("devices.id"), primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"), primary_key=True, index=True)
    joined_at: Mapped[datetime] = mapped_column(Moment, default=now)
    # The club that a device chose last is its current one.
    chosen_at: Mapped[datetime] = mapped_column(Moment, default=now)


class Player(Base):
    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("club_id", "name_key"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    name: Mapped[str]
    name_key: Mapped[str]
    retired: Mapped[bool] = mapped_column(default=False)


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


class Outcome(Base):
    """How a match that counts came out. Derived, and apart from the bulky match row for speed."""

    __tablename__ = "outcomes"
    __table_args__ = (Index(None, "club_id", "played_at", "match_id"),)

    match_id: Mapped[int] = mapped_column(owned_by("matches.id"), primary_key=True)
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    played_at: Mapped[datetime] = mapped_column(Moment)
    lineup: Mapped[str]  # an insight.outcomes.Lineup, as JSON
    # What it offers for each club record; 0 for nothing.
    comeback: Mapped[int] = mapped_column(BigInteger)
    best_hand: Mapped[int] = mapped_column(BigInteger)
    longest_match: Mapped[int] = mapped_column(BigInteger)


class Tally(Base):
    """A player's or a partnership's insight.counts.Counts in a match that counts. Derived."""

    __tablename__ = "tallies"
    __table_args__ = (Index(None, "club_id", "team", "played_at"),)

    match_id: Mapped[int] = mapped_column(owned_by("matches.id"), primary_key=True)
    team: Mapped[str] = mapped_column(primary_key=True)  # player ids, as "3" or "3-7"
    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"))
    played_at: Mapped[datetime] = mapped_column(Moment)
    hands: Mapped[int]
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


class RatingBlock(Base):
    """Ratings through one run of a club's matches. Stale once its digest no longer fits them."""

    __tablename__ = "rating_blocks"

    club_id: Mapped[int] = mapped_column(owned_by("clubs.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    digest: Mapped[str]  # of every outcome up to the block's end
    skills: Mapped[list[Any]] = mapped_column(JSON)
    trails: Mapped[list[Any]] = mapped_column(JSON)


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
