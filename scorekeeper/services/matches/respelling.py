"""Giving a player another name in every match of theirs. Call these under the club's lock."""

from collections.abc import Iterator

from sqlalchemy import select

from scorekeeper.scoring import Match
from scorekeeper.scoring.names import clean_name, name_key
from scorekeeper.services.matches.log_writing import NewEntry, write_log
from scorekeeper.services.matches.stored import lock_records, write_names
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, Player, Seat

_BATCH = 200


def respell_seated(record: MatchRecord, changed: Match, device: str) -> None:
    """A seat's own name, typed another way, is how its player is to be spelt from now on.

    Typed into any other seat, it only finds them. The caller writes and logs this one match.
    """
    seated = select(Seat.seat, Player).join(Player).where(Seat.match_id == record.id)
    for seat, player in db.session.execute(seated).all():
        name = clean_name(changed.players[seat])
        if name_key(name) == player.name_key:
            respell(player, name, device, apart_from=record.id)


def respell(player: Player, name: str, device: str, apart_from: int | None = None) -> None:
    if name != player.name:
        for record, names in log_new_name(player, name, device, apart_from):
            write_names(record, names)
        player.name, player.name_key = name, name_key(name)


def log_new_name(
    player: Player, name: str, device: str, apart_from: int | None = None
) -> Iterator[tuple[MatchRecord, list[str]]]:
    """Lock each match of the player's, log the change of name, and give the new names."""
    sat = db.session.execute(select(Seat.match_id, Seat.seat).filter_by(player_id=player.id))
    seats = dict(sat.all())
    ids = sorted(seats.keys() - {apart_from})
    for first in range(0, len(ids), _BATCH):
        entries = []
        for record in lock_records(MatchRecord.id.in_(ids[first : first + _BATCH])):
            before = record.document["players"]
            after = [name if seat == seats[record.id] else old for seat, old in enumerate(before)]
            if after != before:
                entries.append(
                    NewEntry(
                        match_id=record.id,
                        device_name=device,
                        field="players",
                        before=before,
                        after=after,
                    )
                )
            yield record, after
        write_log(entries)
