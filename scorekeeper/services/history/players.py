"""A club's players: renaming, merging and retiring them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import aliased

from scorekeeper.scoring import limits
from scorekeeper.scoring.names import clean_name, is_placeholder, name_key
from scorekeeper.services.clubs import club_turn, finish_chores, last_chance, lock_club
from scorekeeper.services.errors import NotFoundError, RefusedError
from scorekeeper.services.events import refuse_if_both_entered
from scorekeeper.services.matches import respell
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord, Player, Seat

_shown: ContextVar[Mapping[int, str | None] | None] = ContextVar("shown", default=None)


@dataclass(frozen=True, slots=True)
class PlayerInfo:
    id: int
    name: str
    retired: bool


class SatTogetherError(RefusedError):
    """Two players cannot be one person, because of this match."""

    def __init__(self, one: str, other: str, match: MatchRecord) -> None:
        self.match_id, self.is_deleted = match.public_id, match.deleted_at is not None
        where, cure = "a match", "If a name in that match is wrong, correct it first."
        if self.is_deleted:
            where, cure = "a deleted match", "Erase that match for good first."
        super().__init__(
            "sat_together",
            f"{one} and {other} sat at the same table in {where}, so they cannot be one person. "
            f"{cure}",
        )


class PlayerChangedError(RefusedError):
    def __init__(self, name: str) -> None:
        super().__init__(
            "player_changed",
            f"{name} has been renamed or merged since that page was opened. Nothing was changed.",
        )


def all_players(club_id: int) -> dict[int, PlayerInfo]:
    """By id, in the order of their names."""
    found = select(Player.id, Player.name, Player.retired).filter_by(club_id=club_id)
    return {row.id: PlayerInfo(*row) for row in db.session.execute(found.order_by(Player.name_key))}


@contextmanager
def as_shown(_club_id: int, names: Mapping[int, str | None]) -> Iterator[None]:
    """A change made inside is refused unless these ids still have the names that a page showed.

    A player can be renamed meanwhile, and restoring a backup can give an id to someone else.
    """
    token = _shown.set(names)
    try:
        yield
    finally:
        _shown.reset(token)


def check_shown(everyone: Mapping[int, PlayerInfo], names: Mapping[int, str | None]) -> None:
    for player_id, name in names.items():
        if name and (player_id not in everyone or everyone[player_id].name != name):
            raise PlayerChangedError(name)


def rename(club_id: int, player_id: int, name: str, device_name: str) -> None:
    """Give a player a new name, in every match and event of theirs."""
    name = clean_name(name)
    if not name:
        raise RefusedError("bad_name", "Type a name.")
    if len(name) > limits.NAME:
        raise RefusedError("bad_name", f"A name can be at most {limits.NAME} letters long.")
    if is_placeholder(name):
        raise RefusedError(
            "bad_name", f"“{name}” is what an unnamed seat is called. Choose another name."
        )

    def check_events(names: Mapping[int, str]) -> None:
        # Someone can be entered in an event before their first match makes them a player.
        if player_id in names and name_key(name) not in map(name_key, names.values()):
            refuse_if_both_entered(club_id, names[player_id], name)

    with _changing_matches(club_id, check_events):
        player = _lock_player(club_id, player_id)
        same = select(Player).filter_by(club_id=club_id, name_key=name_key(name))
        if (other := db.session.scalar(same)) and other is not player:
            raise RefusedError(
                "name_taken",
                f"The club already has a player called {other.name}. If they are the same person, "
                "merge them instead.",
            )
        respell(player, name, device_name)


def check_merge(club_id: int, player_id: int, into_id: int) -> None:
    """Refuse as ``merge`` would, without merging."""
    one, other = _player(club_id, player_id), _player(club_id, into_id)
    _refuse_if_sat_together(one, other)
    refuse_if_both_entered(club_id, one.name, other.name)


def merge(club_id: int, player_id: int, into_id: int, device_name: str) -> PlayerInfo:
    """Make two players one, with the name of ``into_id``. Either id may be the one that is left."""

    def check_events(names: Mapping[int, str]) -> None:
        if player_id in names and into_id in names:
            check_merge(club_id, player_id, into_id)

    with _changing_matches(club_id, check_events):
        leaving, staying = _lock_player(club_id, player_id), _lock_player(club_id, into_id)
        _refuse_if_sat_together(leaving, staying)
        name, retired = staying.name, staying.retired and leaving.retired
        # Moving a match costs more than renaming in it, so it is the shorter history that moves.
        if _matches_of(leaving) > _matches_of(staying):
            leaving, staying = staying, leaving
        respell(staying, name, device_name, absorbing=leaving)
        staying.retired = retired
        return PlayerInfo(staying.id, name, retired)


def set_retired(club_id: int, player_id: int, retired: bool) -> None:
    with writing():
        _lock_player(club_id, player_id).retired = retired


@contextmanager
def _changing_matches(club_id: int, check: Callable[[Mapping[int, str]], None]) -> Iterator[None]:
    """The transaction that decides a change. The chore that it may leave is then done.

    ``check`` is given the names by id first, for what takes too long to ask in a transaction.
    """
    with club_turn(club_id):
        everyone = all_players(club_id)
        check_shown(everyone, _shown.get() or {})
        check({each.id: each.name for each in everyone.values()})
        last_chance()
        with writing():
            yield
        finish_chores([club_id])


def _lock_player(club_id: int, player_id: int) -> Player:
    lock_club(club_id)
    check_shown(all_players(club_id), _shown.get() or {})
    return _player(club_id, player_id)


def _player(club_id: int, player_id: int) -> Player:
    if player_id not in all_players(club_id):
        raise NotFoundError
    return db.session.get_one(Player, player_id)


def _matches_of(player: Player) -> int:
    return db.session.scalar(select(func.count()).where(Seat.player_id == player.id)) or 0


def _refuse_if_sat_together(one: Player, other: Player) -> None:
    beside = aliased(Seat)
    shared = (
        select(MatchRecord)
        .join(Seat, (Seat.match_id == MatchRecord.id) & (Seat.player_id == one.id))
        .join(beside, (beside.match_id == MatchRecord.id) & (beside.player_id == other.id))
        .order_by(MatchRecord.deleted_at.is_not(None), MatchRecord.played_at.desc())
    )
    if match := db.session.scalar(shared.limit(1)):
        raise SatTogetherError(one.name, other.name, match)
