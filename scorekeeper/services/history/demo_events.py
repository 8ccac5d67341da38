"""The demo club's events: a tournament that is over, and a league that is under way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random

from scorekeeper.insight.simulation import Character, simulate
from scorekeeper.pairing.facts import Event, Game, Result
from scorekeeper.pairing.planning import plan_event
from scorekeeper.pairing.running.advancing import Report, advance, begin, observe
from scorekeeper.pairing.running.rounds import match_file
from scorekeeper.scoring import Match, parse_rules, score
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.parse import write_moment
from scorekeeper.services import codes
from scorekeeper.services.matches import Staging
from scorekeeper.store.database import db
from scorekeeper.store.models import EventMatch, EventRecord

GUESTS = (
    Character("Hal", 0.8, 0.3),
    Character("Ida", 0.5, 0.0),
    Character("Jo", 0.7, -0.2),
    Character("Kofi", 0.6, 0.1),
)
_RULES = {"preset": "standard", "end": {"target": 250}}
_TEAMS = ("The Aces", "Nil Desperandum", "Sandbaggers", "", "")
_LEAGUE_ROUNDS_PLAYED = 2


@dataclass
class Played:
    event: Event
    began: datetime
    matches: list[Match] = field(default_factory=list)


def demo_events(regulars: Sequence[Character], last_night: datetime) -> Iterator[Played]:
    chance, cast = Random(13), {each.name: each for each in (*regulars, *GUESTS)}
    names = list(cast)
    pairs = zip(_TEAMS, names[::2], names[1::2], strict=False)
    entrants = [{"name": team, "players": players} for team, *players in pairs]

    stage = {"format": "knockout", "third_place": True}
    cup = _begin("Club cup", entrants, stage, last_night - timedelta(weeks=3, days=-1, hours=5))
    while ready := [game for game in cup.event.games if game.state == "ready"]:
        _play(cup, ready[0], cast, chance, cup.began + timedelta(minutes=45 * ready[0].round))
    yield cup

    first = last_night - timedelta(weeks=_LEAGUE_ROUNDS_PLAYED - 1, days=3)
    nights = [first + timedelta(weeks=weeks) for weeks in range(len(entrants))]
    stage = {"format": "round_robin", "dates": [f"{night:%Y-%m-%dT%H:%M}" for night in nights]}
    league = _begin("Tuesday league", entrants, stage, first)
    for game in league.event.games:
        if not game.bye and game.round <= _LEAGUE_ROUNDS_PLAYED:
            _play(league, game, cast, chance, nights[game.round - 1])
    yield league


def store_played(played: Played, staging: Staging) -> None:
    """In the transaction that reveals its matches, and dated as they are."""
    record = EventRecord(
        club_id=staging.club_id,
        public_id=played.event.id,
        watch_token=codes.new_link_token(),
        revision=1,
        document=played.event.to_json(),
        created_at=played.began.astimezone(UTC),
    )
    db.session.add(record)
    db.session.flush()
    match_ids = (staging.ids[each] for each in played.event.match_ids)
    db.session.add_all(EventMatch(match_id=each, event_id=record.id) for each in match_ids)


def _begin(name: str, entrants: list[Json], stage: Json, began: datetime) -> Played:
    plan = {"name": name, "rules": _RULES, "entrants": entrants, "stages": [stage]}
    event = plan_event(plan, codes.new_id())
    begin(event, int(began.timestamp()))
    return Played(event, began)


def _play(
    played: Played, game: Game, cast: dict[str, Character], chance: Random, at: datetime
) -> None:
    event, sheet = played.event, match_file(played.event, game)
    seated = [cast[name] for name in sheet["players"]]
    facts = {"id": codes.new_id(), "teams": sheet["teams"], "played_at": write_moment(at)}
    result = None
    while result is None or result.winner is None:
        match = simulate(chance, parse_rules(sheet["rules"]), seated, **facts)
        result = score(match).result
    game.match = match.id
    played.matches.append(match)
    ours = Result(scores=list(score(match).totals), verdict=1 if result.winner else 0, how="played")
    reports = {each.match: Report(True, each.result) for each in event.games if each.match}
    observe(event, reports | {str(match.id): Report(True, ours)})
    advance(event, int(at.timestamp()))
