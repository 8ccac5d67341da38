"""An event that is drawn and played with no database."""

from scorekeeper.pairing.facts import Result
from scorekeeper.pairing.planning import plan_event
from scorekeeper.pairing.running.advancing import advance, begin


def drawn(entrants, *stages, **more):
    """A number of entrants are called T0, T1 and so on."""
    if isinstance(entrants, int):
        entrants = [{"name": f"T{n}", "players": [f"A{n}", f"B{n}"]} for n in range(entrants)]
    event = plan_event({"name": "Cup", "entrants": entrants, "stages": list(stages)} | more, "e")
    begin(event, 0)
    return event


def finish(event, verdict=0):
    """The first game that is at a table."""
    game = next(game for game in event.games if game.state == "ready")
    game.result = Result(scores=[500, 300][:: -1 if verdict else 1], verdict=verdict, how="typed")
    advance(event, 0)


def finish_all(event):
    while not all(game.is_over for game in event.games):
        finish(event)
