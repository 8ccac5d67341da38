"""What the desk calls late."""

from datetime import UTC, date, datetime

from scorekeeper.pairing.planning import plan_event
from scorekeeper.pairing.running.advancing import begin
from scorekeeper.pairing.running.games import forfeit
from scorekeeper.pairing.running.rounds import set_clock
from scorekeeper.scoring.match import Clock
from scorekeeper.services.events.reports import Live
from scorekeeper.web.events.desk.lateness import late_games
from tests.support.events import pairs

START = 1_000_000


def hall(**stage):
    rules = {"preset": "family", "end": {"minutes": 40}}
    stages = [{"format": "round_robin", **stage}]
    event = plan_event({"name": "Cup", "rules": rules, "entrants": pairs(8), "stages": stages}, "e")
    begin(event, START)
    return event


def late(event, minutes, **playing):
    """Each game in play is given as its hands, and the minute of its last entry."""
    live = {}
    for game in event.games:
        if game.id in playing:
            hands, minute = playing[game.id]
            game.started = True
            live[game.id] = Live([0, 0], hands, datetime.fromtimestamp(START + 60 * minute, UTC))
    return late_games(event, live, START + 60 * minutes, date(2027, 1, 9))


def test_with_phones():
    assert late(hall(), 9, g1=(1, 9)) == {}
    assert late(hall(), 30, g1=(6, 29), g2=(6, 18), g3=(1, 29)) == {
        "g2": "Quiet for 12 min",
        "g3": "5 hands behind the others",
        "g4": "Nothing entered in 30 min",
    }


def test_with_paper_only_the_last_tables_or_the_clock():
    event = hall()
    assert late(event, 60) == {}
    for game in event.games[:3]:
        game.result = forfeit({0})
    assert late(event, 30) == {"g4": "3 of the round’s 4 games are done"}
    set_clock(event, 0, 1, Clock(since=START))
    assert late(event, 40) == {"g4": "Past the round’s clock"}


def test_a_league_goes_by_its_dates():
    assert late(hall(dates=["2027-01-09"]), 9000) == {}
    assert late(hall(dates=["2027-01-08T19:30"]), 9000)["g1"] == "Past its date"
