"""Moving everything in one club into another, for a club that was started by mistake."""

from dataclasses import dataclass

from sqlalchemy import delete, select

from scorekeeper.scoring import Match, parse_match
from scorekeeper.services import codes, rules
from scorekeeper.services.clubs import (
    ClubInfo,
    Visitor,
    count_matches,
    device_names_in,
    lock_own_club,
    relabel_log,
)
from scorekeeper.services.errors import GoneError, RefusedError
from scorekeeper.services.matches import note_departures, seat_players, write_record
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import (
    Club,
    MatchRecord,
    Membership,
    Player,
    RatingBlock,
    RuleSet,
    now,
)


@dataclass(frozen=True, slots=True)
class MovePlan:
    source: ClubInfo
    matches: int
    known_players: list[str]  # these become one with the player of the same name
    new_players: list[str]
    left_behind: list[str]  # devices and tokens that are not in the receiving club


@dataclass(frozen=True, slots=True)
class Moved:
    matches: int
    duplicates: int  # the receiving club had these already, so they arrive as deleted


def plan_move(member: Visitor, source_id: str) -> MovePlan:
    """What ``move_club`` would do. The receiving club is the member's current one."""
    source, target = _source(member, source_id), member.clubs[0]
    players, known = _players(source.id), _players(target.id)
    return MovePlan(
        source,
        count_matches(source.id),
        [player.name for key, player in players.items() if key in known],
        [player.name for key, player in players.items() if key not in known],
        sorted(device_names_in([source.id], outside=target.id)),
    )


def move_club(member: Visitor, source_id: str, *, leave: bool) -> Moved:
    """Move matches, their logs, players and rule sets, all or nothing."""
    ids = _source(member, source_id).id, member.clubs[0].id
    with writing():
        locked = {club_id: lock_own_club(member, club_id) for club_id in sorted(ids)}
        source, target = (locked[club_id] for club_id in ids)
        # A log that moves must not credit a device in the receiving club that shares a name.
        for name in device_names_in([target.id], outside=source.id):
            relabel_log(source.id, name, f"{name} ({source.name})")
        _move_rule_sets(source, target)
        known = _players(target.id)
        for key, player in _players(source.id).items():
            if key not in known:
                player.club_id = target.id
        moved = _move_matches(source, target)
        for emptied in (Player, RatingBlock):
            db.session.execute(delete(emptied).filter_by(club_id=source.id))
        source.default_rules = source.last_setup = None
        if leave:
            db.session.delete(db.session.get_one(Membership, (member.device_id, source.id)))
        return moved


def _source(member: Visitor, public_id: str) -> ClubInfo:
    if public_id == member.clubs[0].public_id:
        raise RefusedError("same_club", "Those matches are already in this club.")
    for club in member.clubs:
        if club.public_id == public_id:
            return club
    raise GoneError("This device is not in that club. Its matches may have been moved already.")


def _players(club_id: int) -> dict[str, Player]:
    players = select(Player).filter_by(club_id=club_id).order_by(Player.name_key)
    return {player.name_key: player for player in db.session.scalars(players)}


def _move_rule_sets(source: Club, target: Club) -> None:
    held = db.session.scalars(select(RuleSet).filter_by(club_id=target.id)).all()
    for rule_set in db.session.scalars(select(RuleSet).filter_by(club_id=source.id)).all():
        if any(other.rules == rule_set.rules and not other.deleted_at for other in held):
            db.session.delete(rule_set)
            continue
        # A deleted one moves as deleted, and needs a free name only if it is restored.
        in_use = () if rule_set.deleted_at else rules.names_in_use(target.id)
        name = rules.free_name(rule_set.rules["name"], in_use)
        if any(other.public_id == rule_set.public_id for other in held):
            rule_set.public_id = codes.new_id()
        rule_set.club_id, rule_set.rules = target.id, rule_set.rules | {"name": name}


def _move_matches(source: Club, target: Club) -> Moved:
    def public_ids(club: Club) -> dict[str, int]:
        rows = select(MatchRecord.public_id, MatchRecord.id).filter_by(club_id=club.id)
        return dict(db.session.execute(rows).all())

    moving, held = public_ids(source), public_ids(target)
    note_departures(source.id, moving)
    # Senders choose ids, and an imported match keeps its own, so both clubs can have one.
    new_ids = {public_id: codes.new_id() for public_id in moving.keys() & held.keys()}
    arrived = duplicates = 0
    for public_id, row_id in moving.items():
        record = db.session.get_one(MatchRecord, row_id, with_for_update={"key_share": True})
        match, last_played = parse_match(record.document), record.updated_at
        if record.deleted_at is None:
            if public_id in held and _is_held(match, held[public_id]):
                record.deleted_at, duplicates = now(), duplicates + 1
            else:
                arrived += 1
        record.club_id, record.public_id = target.id, new_ids.get(public_id, public_id)
        earlier = match.rematch_of and new_ids.get(match.rematch_of, match.rematch_of)
        match = match.model_copy(update={"id": record.public_id, "rematch_of": earlier})
        write_record(record, seat_players(target.id, record.id, match))
        record.updated_at = last_played
    return Moved(arrived, duplicates)


def _is_held(match: Match, row_id: int) -> bool:
    other = db.session.get_one(MatchRecord, row_id)
    return other.deleted_at is None and parse_match(other.document) == match
