"""Reading an event's matches: what each says of its game, and its score so far."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Select, select

from scorekeeper.pairing.facts import Event, Game, Result
from scorekeeper.pairing.running.advancing import Report
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import name_key
from scorekeeper.store.database import db
from scorekeeper.store.models import EventMatch, MatchRecord


@dataclass(frozen=True, slots=True)
class Live:
    """A match in play, with its sides in its game's order."""

    totals: list[int]
    hands: int  # how many are scored
    updated_at: datetime


def matches_of(event_id: int) -> Select[int]:
    return select(EventMatch.match_id).filter_by(event_id=event_id)


def read_matches(event_id: int, event: Event) -> tuple[dict[str, Report], dict[str, Live]]:
    """The reports by match, and the scores by game."""
    match = MatchRecord
    theirs = select(match.public_id, match.state, match.summary, match.updated_at).where(
        match.id.in_(matches_of(event_id)), match.deleted_at.is_(None)
    )
    found = {row.public_id: row for row in db.session.execute(theirs)}
    # Only where no hand is scored yet does it take the document to tell if there is an entry.
    unscored = [
        key for key, row in found.items() if row.state == "playing" and not row.summary["hands"]
    ]
    hands = select(match.public_id, match.document["hands"]).where(
        match.id.in_(matches_of(event_id)), match.public_id.in_(unscored)
    )
    blank = {key for key, each in db.session.execute(hands) if not any(map(_has_entry, each))}

    reports, live = {}, {}
    for game in event.games:
        if (row := found.get(game.match)) is None:
            continue
        summary, is_swapped = row.summary, _is_swapped(event, game, row.summary["players"])
        totals = summary["totals"][:: -1 if is_swapped else 1]
        if row.state == "playing":
            reports[row.public_id] = Report(started=row.public_id not in blank)
            live[game.id] = Live(totals, summary["hands"], row.updated_at)
        elif summary["winner"] is not None:
            reports[row.public_id] = Report(True, _result(summary, totals, is_swapped))
    return reports, live


def _result(summary: Json, totals: list[int], is_swapped: bool) -> Result:
    is_forfeit = summary["reason"] == "forfeit"
    return Result(
        scores=[0, 0] if is_forfeit and not summary["hands"] else totals,
        verdict=1 if bool(summary["winner"]) != is_swapped else 0,
        how="played" if summary["hands"] else "forfeit" if is_forfeit else "typed",
    )


def _has_entry(hand: Json) -> bool:
    return bool(hand.keys() - {"dealer", "last"})


def _is_swapped(event: Event, game: Game, players: list[str]) -> bool:
    """The two sides may have traded seats at the table."""
    first, second = (
        [name for each in side for name in event.entrants[each].players] for side in game.sides
    )
    if players[::2] == first:
        return False
    seated = set(map(name_key, players[::2]))
    return len(seated & set(map(name_key, second))) > len(seated & set(map(name_key, first)))
