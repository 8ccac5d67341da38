"""Reading an event's matches: what each says of its game, and its score so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from scorekeeper.pairing.facts import Event, Game, Result
from scorekeeper.pairing.running.advancing import Report
from scorekeeper.scoring.names import name_key
from scorekeeper.services.events import readings


@dataclass(frozen=True, slots=True)
class Live:
    """A match in play, with its sides in its game's order."""

    totals: list[int]
    hands: int  # how many are scored
    updated_at: datetime


def read_matches(event_id: int, event: Event) -> tuple[dict[str, Report], dict[str, Live]]:
    return reports_of(event, readings.read(event_id))


def reports_of(
    event: Event, found: dict[str, readings.Reading]
) -> tuple[dict[str, Report], dict[str, Live]]:
    """The reports by match, and the scores by game."""
    reports, live = {}, {}
    for game in event.games:
        if game.match and (reading := found.get(game.match)) and (report := reading.report):
            swapped = is_swapped(event, game, reading.players, reading.sides)
            if report.result is None:
                totals = reading.totals[:: -1 if swapped else 1]
                live[game.id] = Live(totals, reading.hands, reading.updated_at)
            elif swapped:
                report = Report(True, _turned(report.result))
            reports[game.match] = report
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


def _turned(result: Result) -> Result:
    return Result(scores=result.scores[::-1], verdict=0 if result.winner else 1, how=result.how)
