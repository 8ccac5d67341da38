"""A game follows whatever becomes of its match."""

import pytest

from scorekeeper.services import matches
from scorekeeper.store.database import db
from scorekeeper.store.models import Club
from tests.support.events import WON, Run, counted, refusal

KNOCKOUT = {"format": "knockout"}
BID = {"bids": [[5, None], [None, None]]}


def test_a_match_is_made_once_and_its_game_starts_with_the_first_entry(script):
    run = Run(script, 4, KNOCKOUT)
    view = run.do("/games/g1/match")
    assert view["match"]["players"] == ["Ann 0", "Ann 3", "Bob 0", "Bob 3"]
    assert view["match"]["rules"]["end"]["target"] == 100
    assert run.do("/games/g1/match") == view
    assert refusal(run.call("POST", "/games/g3/match")) == (409, "game_not_ready")
    steps = [({"dealer": 1}, "ready"), (BID, "playing"), ({"bids": [None, None]}, "ready")]
    was = None
    for hand, state in (*steps, (WON, "done")):
        was = (
            script.change(view["id"], hand=1, was=was, now=hand).json["match"]["hands"] or [None]
        )[0]
        assert run.game("g1")["state"] == state
    assert (run.game("g1")["scores"], run.game("g3")["sides"]) == ([100, 30], [[0], []])


def test_a_score_carried_on_from_paper_starts_the_game(script):
    run = Run(script, 2, KNOCKOUT)
    match_id = run.do("/games/g1/match")["id"]
    script.change(match_id, field="start", now=[{"score": 60}, {"score": 40}])
    assert (run.game("g1")["state"], run.game("g1")["live"]) == ("playing", [60, 40])


@pytest.mark.parametrize("ended", ["abandoned", "called"])
def test_a_match_that_is_abandoned_or_called_level_is_played_again(script, ended):
    run = Run(script, 2, KNOCKOUT)
    first = run.play("g1", {"points": [50, 50]})
    assert script.change(first, field="ended", now=ended).status_code == 200
    assert (run.game("g1")["state"], run.game("g1")["match"]) == ("ready", None)
    assert run.play("g1") != first
    assert run.view["winner"] == 0
    assert script.view(first)["match"]["hands"] == [{"points": [50, 50]}]


def test_a_deleted_match_counts_again_when_restored_and_never_once_erased(app, script):
    run = Run(script, 2, KNOCKOUT)
    match_id = run.play("g1")
    script.call("DELETE", f"/matches/{match_id}")
    assert (run.game("g1")["state"], run.view["winner"]) == ("ready", None)
    script.call("POST", f"/matches/{match_id}/restore")
    assert run.view["winner"] == 0
    script.call("DELETE", f"/matches/{match_id}")
    with app.app_context():
        matches.erase_match(db.session.scalar(db.select(Club.id)), match_id)
    assert run.game("g1")["state"] == "ready"
    assert run.result("g1", 100, 300).json["winner"] == 1


def test_undo_after_the_winning_trick_takes_back_the_next_game(script):
    run = Run(script, 4, KNOCKOUT)
    match_id = run.play("g1")
    run.play("g2")
    final = run.do("/games/g3/match")["id"]
    script.change(match_id, hand=1, was=WON, now={"bids": WON["bids"]})
    assert [game["state"] for game in run.view["games"]] == ["playing", "done", "waiting"]
    assert refusal(script.get(f"/matches/{final}")) == (404, "match_deleted")
    script.change(match_id, hand=1, was={"bids": WON["bids"]}, now=WON)
    assert (run.game("g3")["state"], run.game("g3")["sides"]) == ("ready", [[0], [1]])


@pytest.mark.parametrize(
    ("entrants", "field", "traded"),
    [
        (2, "players", ["Ann 1", "Bob 0", "Bob 1", "Ann 0"]),
        ([{"name": "Aces"}, {"name": "Kings"}], "teams", ["Kings", "Aces"]),
    ],
)
def test_sides_that_trade_seats_keep_their_own_scores(script, entrants, field, traded):
    run = Run(script, entrants, KNOCKOUT)
    view = run.do("/games/g1/match")
    script.change(view["id"], field=field, was=view["match"][field], now=traded)
    script.change(view["id"], hand=1, now=WON)
    assert (run.game("g1")["scores"], run.view["winner"]) == ([30, 100], 1)


def test_substitutes_do_not_change_who_won_an_earlier_game(script):
    rules = {"table": {"players": 2, "sides": 2}}
    run = Run(script, [{"players": ["Ann"]}, {"players": ["Bob"]}], KNOCKOUT, rules=rules)
    run.result("g1", 300, 100)
    run.do("/entrants/0/substitute", {"leaving": "Ann", "arriving": "Eve"})
    assert run.do("/entrants/1/substitute", {"leaving": "Bob", "arriving": "Ann"})["winner"] == 0
    assert run.result("g1", 400, 100, replace=True).json["winner"] == 0
    assert counted(script) == [[400, 100]]


def test_a_sheet_cannot_be_given_more_sides(script):
    run = Run(script, 2, KNOCKOUT)
    view = run.do("/games/g1/match")
    solo = {"table": {"players": 4, "sides": 4}}
    answer = script.change(view["id"], field="rules", was=view["match"]["rules"], now=solo)
    assert refusal(answer) == (422, "other_table")
