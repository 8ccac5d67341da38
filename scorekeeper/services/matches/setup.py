"""What the start form offers, and starting a match from it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import select

from scorekeeper.scoring import Match, Rules
from scorekeeper.scoring.model import clean_line
from scorekeeper.services.clubs import Visitor, create_club, lock_club
from scorekeeper.services.matches.changing import create_match
from scorekeeper.services.matches.seats import has_player, known_players
from scorekeeper.services.matches.stored import StoredMatch
from scorekeeper.services.rules import FIRST_RULES, rule_sets_on_offer
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import Club, MatchRecord, Player, Seat


@dataclass(frozen=True, slots=True)
class RulesChoice:
    """A rule set by its key, with the form's quick changes; None keeps the rule set's own."""

    key: str
    target: int | None = None
    blind_nil: bool | None = None
    hands: int | None = None  # 0 turns it off, as it does the next
    minutes: int | None = None
    bids_by: str | None = None
    cents: int | None = None
    per_points: int | None = None
    symbol: str | None = None


@dataclass(frozen=True, slots=True)
class Seated:
    """A player whom the form offers, because they sat in the last match."""

    match: str
    seat: int
    player_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Setup:
    rule_sets: dict[str, Rules]
    choice: RulesChoice
    usual: str  # the key of the rules that are offered when no link asks for any
    players: list[str]
    teams: list[str]
    known_players: list[str]
    seated: list[Seated]


def next_setup(club_id: int | None, wanted: str | None = None) -> Setup:
    """The rules wanted, else the club's default, else its last set-up, else Family.

    Rules that were asked for, by a link or as the default, come without last time's quick changes.
    """
    rule_sets = rule_sets_on_offer(club_id)
    club = db.session.get(Club, club_id) if club_id else None
    last = (club.last_setup if club else None) or {}
    choices = [RulesChoice(club.default_rules)] if club and club.default_rules else []
    if "choice" in last:
        choices.append(RulesChoice(**last["choice"]))
    usual = next((each for each in choices if each.key in rule_sets), RulesChoice(FIRST_RULES))
    choice = RulesChoice(wanted) if wanted and wanted in rule_sets else usual
    if club is None:
        return Setup(rule_sets, choice, usual.key, [], [], [], [])
    # Names come from the match itself, so that seats which were named later count too.
    started = select(MatchRecord.document).filter_by(club_id=club_id, public_id=last.get("match"))
    match = db.session.scalar(started) or {}
    players, teams = match.get("players", []), match.get("teams", [])
    seated = _seated(club.id, last.get("match"))
    return Setup(rule_sets, choice, usual.key, players, teams, known_players(club.id), seated)


def names_now(club_id: int, offered: Sequence[Seated]) -> dict[str, str]:
    """What those who were offered from one match are called, after any rename or merge."""
    seated = _seated(club_id, clean_line(offered[0].match)) if offered else []
    by_id = {each.player_id: each.name for each in seated}
    by_seat = {each.seat: each.name for each in seated}
    names = {}
    for was in offered:
        if was.player_id in by_id:
            names[was.name] = by_id[was.player_id]
        # A merge removes one of the two players, and gives their seats to the other.
        elif was.seat in by_seat and not has_player(club_id, was.name):
            names[was.name] = by_seat[was.seat]
    return names


def _seated(club_id: int, match_id: str | None) -> list[Seated]:
    found = (
        select(MatchRecord.public_id, Seat.seat, Player.id, Player.name)
        .join(Seat, Seat.match_id == MatchRecord.id)
        .join(Player, Player.id == Seat.player_id)
        .where(MatchRecord.club_id == club_id, MatchRecord.public_id == match_id)
    )
    return [Seated(*row) for row in db.session.execute(found)]


def start_match(
    visitor: Visitor, match: Match, choice: RulesChoice | None = None
) -> tuple[Visitor, StoredMatch]:
    """Start a match in the visitor's current club, making one if they have none."""
    with writing():
        if visitor.club is None:
            visitor = create_club(visitor)
        club = lock_club(visitor.clubs[0].id)
        stored = create_match(club.id, match)
        remembered = dict(club.last_setup or {})
        if choice:
            chosen = {name: value for name, value in asdict(choice).items() if value is not None}
            remembered = {"choice": chosen, "match": stored.id}
        elif match.rematch_of:
            remembered["match"] = stored.id
        club.last_setup = remembered
        return visitor, stored
