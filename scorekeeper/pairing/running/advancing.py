"""Bringing an event up to date with its matches and with whatever the organiser just did."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.pairing.facts import Event, Game, Result
from scorekeeper.pairing.running.bracket import follow_bracket
from scorekeeper.pairing.running.corrections import has_loose_ends, review_draw
from scorekeeper.pairing.running.games import forfeit_withdrawn, set_result
from scorekeeper.pairing.running.queue import follow_queue
from scorekeeper.pairing.running.seating import seat_games
from scorekeeper.pairing.running.stages import draw_stage


@dataclass(frozen=True, slots=True)
class Report:
    """What a match says of its game."""

    started: bool
    result: Result | None = None


def begin(event: Event, now: int) -> None:
    draw_stage(event, 0, range(len(event.entrants)))
    advance(event, now)


def observe(event: Event, reports: Mapping[str, Report]) -> bool:
    """Whether they are news. By match: one that is abandoned, level or deleted has no report."""
    is_news = False
    for game in event.games:
        if game.match is None:
            continue
        if not _is_known(game, report := reports.get(game.match)):
            is_news = True
            game.match_is_void = report is None
            game.started = report is not None and report.started
            set_result(game, report.result if report else None)
    return is_news


def is_behind(event: Event, reports: Mapping[str, Report]) -> bool:
    """Whether ``observe`` would find news."""
    return any(game.match and not _is_known(game, reports.get(game.match)) for game in event.games)


def advance(event: Event, now: int) -> None:
    """Draw and seat what is due. Doing it again changes nothing."""
    while True:
        last = event.current
        _follow_stages(event)
        if event.current != last:
            continue  # a later draw was taken back, so an earlier stage is running again
        seat_games(event, now)
        if not has_loose_ends(event):
            return


def _is_known(game: Game, report: Report | None) -> bool:
    if report is None or game.match_is_void:
        return report is None and game.match_is_void
    # Comparing the models themselves takes ten times as long, for each game at every reading.
    said, has = (each and vars(each) for each in (report.result, game.result))
    return report.started == game.started and said == has


def _follow_stages(event: Event) -> None:
    for at, stage in enumerate(event.stages):
        if at and stage.seeds:
            review_draw(event, at)
        if not stage.seeds:
            break
        if stage.format == "knockout":
            follow_bracket(event, at)
        elif stage.format == "rise_and_fly":
            follow_queue(event, at)
        else:
            for game in event.games_of(at):
                forfeit_withdrawn(event, game)
