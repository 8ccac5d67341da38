"""Tying a match's names to the club's player records."""

from collections.abc import Mapping

from sqlalchemy import delete, select

from scorekeeper.scoring import IllegalError, Match
from scorekeeper.scoring.names import clean_name, is_placeholder, is_unnamed, name_key, placeholder
from scorekeeper.store.database import db
from scorekeeper.store.models import Player, Seat


def known_players(club_id: int) -> list[str]:
    playing = select(Player.name).where(Player.club_id == club_id, ~Player.retired)
    return list(db.session.scalars(playing.order_by(Player.name_key)))


def has_player(club_id: int, name: str) -> bool:
    keys = db.session.scalars(select(Player.name_key).filter_by(club_id=club_id))
    return name_key(name) in keys.all()


def spell_names(match: Match, spellings: Mapping[str, str] | None = None) -> Match:
    """The match with its names as they are stored: in these spellings, and with nothing hidden."""
    names = [clean_name((spellings or {}).get(name, name)) for name in match.players]
    players = tuple(placeholder(at) if is_unnamed(name) else name for at, name in enumerate(names))
    teams = tuple(map(clean_name, match.teams))
    return match.model_copy(update={"players": players, "teams": teams if any(teams) else ()})


def seat_players(club_id: int, match_id: int, match: Match) -> Match:
    """Link each named seat to its player, and return the match in the club's spellings.

    Call it inside a transaction that holds the club's lock.
    """
    match = spell_names(match)
    named = {seat: name for seat, name in enumerate(match.players) if not is_placeholder(name)}
    keys = [name_key(name) for name in named.values()]
    for place, (seat, name) in enumerate(named.items()):
        if keys[place] in keys[:place]:
            cause = f"two seats are named {name}. Add an initial to tell them apart."
            raise IllegalError(cause, path=("players", seat))

    found = select(Player).where(Player.club_id == club_id, Player.name_key.in_(keys))
    players = {player.name_key: player for player in db.session.scalars(found)}
    for key, name in zip(keys, named.values(), strict=True):
        if key not in players:
            players[key] = Player(club_id=club_id, name=name, name_key=key)
            db.session.add(players[key])
    db.session.flush()

    before = set(
        db.session.scalars(delete(Seat).where(Seat.match_id == match_id).returning(Seat.player_id))
    )
    names, sides = list(match.players), match.rules.table.sides
    for key, seat in zip(keys, named, strict=True):
        names[seat] = players[key].name
        db.session.add(
            Seat(match_id=match_id, seat=seat, side=seat % sides, player_id=players[key].id)
        )
    db.session.flush()
    drop_unseated(before)
    return match.model_copy(update={"players": tuple(names)})


def drop_unseated(player_ids: set[int]) -> None:
    """A mistyped name that was put right, or erased with its match, should not linger."""
    if player_ids:
        seated = select(Seat.player_id).where(Seat.player_id == Player.id).exists()
        db.session.execute(delete(Player).where(Player.id.in_(player_ids), ~seated))
