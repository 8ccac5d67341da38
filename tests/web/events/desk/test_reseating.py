"""Who is called to a table by an action at the desk, and who has it after an Undo."""

from tests.support.events import WON, Run

CALLS = "#desk-notice strong"


def tables(run):
    return {game["table"]: game["id"] for game in run.games("ready") + run.games("playing")}


def test_a_result_calls_the_next_game_and_its_undo_gives_the_table_back(script, desk):
    run = Run(script, 8, {"format": "knockout"}, tables=2)
    saved = desk(run, "/games/g2").press("Save", score0="2", score1="1")
    assert saved.text(CALLS) == "Next at table 2: Ann 1 & Bob 1 against Ann 6 & Bob 6"
    saved.undo()
    assert tables(run) == {1: "g1", 2: "g2"}
    desk(run, "/entrants/0").press("Withdraw").undo()
    assert tables(run) == {1: "g1", 2: "g2"}


def test_an_undo_leaves_the_table_to_a_game_that_has_started(script, desk):
    run = Run(script, 4, {"format": "knockout"}, tables=1)
    saved = desk(run, "/games/g1").press("Save", score0="2", score1="1")
    run.play("g2", {"bids": WON["bids"]})
    saved.undo()
    assert (tables(run), run.game("g1")["state"]) == ({1: "g2"}, "waiting")


def test_nobody_is_called_to_next_weeks_game(script, desk):
    run = Run(script, 3, {"format": "round_robin", "dates": ["2000-01-01", "2999-01-08"]})
    assert not desk(run, "?view=slips").press("Save", score0="2", score1="1").text(CALLS)
