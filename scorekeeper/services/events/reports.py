"""Reading an event's matches: what each says of its game, and its score so far."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Select, select

from scorekeeper.pairing.facts import Event, Game, Result
from scorekeeper.pairing.running.advancing import Report
from scorekeeper.scoring.match import Hand
from scorekeeper.scoring.model import Json
from scorekeeper.scoring.names import name_key
from scorekeeper.store.database import rows
from scorekeeper.store.models import EventMatch, MatchRecord


@dataclass(frozen=True, slots=True)
class Live:
    """A match in play, with its sides in its game's order."""

    totals: list[int]
    hands: int  # how many are scored
    updated_at: datetime


def matches_of(event_id: int) -> Select[int]:
    return select(EventMatch.match_id).filter_by(event_id=event_id)


def read_matches(
    event_id: int, event: Event, only: Collection[str] | None = None
) -> tuple[dict[str, Report], dict[str, Live]]:
    """The reports by match, and the scores by game: of all its matches, or ``only`` of these."""
    theirs = [MatchRecord.id.in_(matches_of(event_id)), MatchRecord.deleted_at.is_(None)]
    if only is not None:
        theirs.append(MatchRecord.public_id.in_(only))
    columns = MatchRecord.public_id, MatchRecord.state, MatchRecord.summary, MatchRecord.updated_at
    found = {key: rest for key, *rest in rows(select(*columns).where(*theirs))}
    # Only where there is no score yet does it take the document to tell if there is an entry.
    unscored = [
        key
        for key, (state, summary, _) in found.items()
        if state == "playing" and not (summary["hands"] or any(summary["totals"]))
    ]
    hands = select(MatchRecord.public_id, MatchRecord.document["hands"])
    sheets = rows(hands.where(*theirs, MatchRecord.public_id.in_(unscored))) if unscored else ()
    blank = {key for key, each in sheets if not any(map(_has_entry, each))}

    reports, live = {}, {}
    for game in event.games:
        if game.match is None or game.match not in found:
            continue
        state, summary, updated_at = found[game.match]
        swapped = is_swapped(event, game, summary["players"], summary["sides"])
        totals = summary["totals"][:: -1 if swapped else 1]
        if state == "playing":
            reports[game.match] = Report(started=game.match not in blank)
            live[game.id] = Live(totals, summary["hands"], updated_at)
        elif summary["winner"] is not None:
            reports[game.match] = Report(True, _result(summary, totals, swapped))
    return reports, live


def is_swapped(event: Event, game: Game, players: Sequence[str], sides: Sequence[str]) -> bool:
    """Whether the two sides have traded seats, going by a match's players and sides' names."""
    expected = event.players_of(game)
    if expected[0] == players[::2]:
        return False
    ours = [_keys(*expected[at], event.side_name(game.sides[at])) for at in (0, 1)]
    first, second = (_keys(*players[at::2], sides[at]) for at in (0, 1))
    crossed = len(first & ours[1]) + len(second & ours[0])
    return crossed > len(first & ours[0]) + len(second & ours[1])


def _keys(*names: str) -> set[str]:
    return set(map(name_key, names))


def _result(summary: Json, totals: list[int], swapped: bool) -> Result:
    is_forfeit = summary["reason"] == "forfeit"
    return Result(
        scores=[0, 0] if is_forfeit and not summary["hands"] else totals,
        verdict=1 if bool(summary["winner"]) != swapped else 0,
        how="played" if summary["hands"] else "forfeit" if is_forfeit else "typed",
    )


def _has_entry(stored: Json) -> bool:
    hand = Hand.model_validate(stored)
    return hand.is_begun or bool(hand.penalties or hand.adjustments)
