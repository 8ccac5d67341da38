"""What the start form offers, and starting a match from it."""

from dataclasses import dataclass

from sqlalchemy import select

from scorekeeper.scoring import Match, Rules
from scorekeeper.services.clubs import Visitor, create_club, lock_club
from scorekeeper.services.matches.changing import create_match
from scorekeeper.services.matches.seats import known_players
from scorekeeper.services.matches.stored import StoredMatch
from scorekeeper.services.rules import FIRST_RULES, rule_sets_on_offer
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import Club, MatchRecord


@dataclass(frozen=True, slots=True)
class RulesChoice:
    """A rule set by its key, with the form's two quick changes; None keeps the rule set's own."""

    key: str
    target: int | None = None
    blind_nil: bool | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    rule_sets: dict[str, Rules]
    choice: RulesChoice
    players: list[str]
    teams: list[str]
    known_players: list[str]


def next_setup(club_id: int | None, wanted: str | None = None) -> Setup:
    """The rules wanted, else the club's default, else its last set-up, else Family.

    Rules that were asked for, by a link or as the default, come without last time's quick changes.
    """
    rule_sets = rule_sets_on_offer(club_id)
    club = db.session.get(Club, club_id) if club_id else None
    last = (club.last_setup if club else None) or {}
    asked_for = (wanted, club.default_rules if club else None)
    choices = [RulesChoice(key) for key in asked_for if key]
    if "choice" in last:
        choices.append(RulesChoice(**last["choice"]))
    choice = next((each for each in choices if each.key in rule_sets), RulesChoice(FIRST_RULES))
    if club is None:
        return Setup(rule_sets, choice, [], [], [])
    # Names come from the match itself, so that seats which were named later count too.
    started = select(MatchRecord.document).filter_by(club_id=club_id, public_id=last.get("match"))
    match = db.session.scalar(started) or {}
    players, teams = match.get("players", []), match.get("teams", [])
    return Setup(rule_sets, choice, players, teams, known_players(club.id))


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
            chosen = {"key": choice.key, "target": choice.target, "blind_nil": choice.blind_nil}
            remembered = {"choice": chosen, "match": stored.id}
        elif match.rematch_of:
            remembered["match"] = stored.id
        club.last_setup = remembered
        return visitor, stored
