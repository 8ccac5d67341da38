"""Changing a winner after later games were drawn."""

import pytest

from tests.support.events import LOST, WON, Run, counted, refusal

KNOCKOUT = {"format": "knockout"}


@pytest.fixture
def run(script):
    """The top two seeds have won their semi-finals."""
    run = Run(script, 4, KNOCKOUT)
    run.play("g1")
    run.result("g2", 300, 100)
    return run


def test_a_game_that_has_not_started_is_drawn_again(run):
    run.do("/games/g3/match")
    final = run.result("g2", 100, 300, replace=True).json["games"][2]
    assert (final["sides"], final["state"], final["match"]) == ([[0], [2]], "ready", None)


def test_one_that_has_started_is_listed_unless_the_winner_is_the_same(run):
    run.play("g3", {"points": [10, 20]})
    before, answer = run.view, run.result("g2", 100, 300, replace=True)
    assert (*refusal(answer), answer.json["games"]) == (409, "later_games_started", ["g3"])
    assert "Ann 0 & Bob 0 against Ann 1 & Bob 1" in answer.json["error"]
    assert refusal(run.call("DELETE", "/games/g2/result")) == (409, "later_games_started")
    assert run.view == before
    assert run.result("g2", 310, 100, replace=True).status_code == 200


@pytest.mark.parametrize(("later", "finalist", "winner"), [("keep", 1, 0), ("redraw", 2, None)])
def test_either_choice_keeps_what_was_played(run, script, later, finalist, winner):
    run.play("g3")
    view = run.result("g2", 100, 300, replace=True, later=later).json
    assert (view["games"][2]["sides"], view["winner"]) == ([[0], [finalist]], winner)
    assert view["questions"] == []
    assert counted(script) == [[100, 30], [100, 30], [100, 300]]


def test_a_corrected_sheet_leaves_a_question_for_the_organiser(run, script):
    run.play("g3")
    script.change(run.game("g1")["match"], hand=1, was=WON, now=LOST)
    assert run.view["questions"] == [{"id": "g1", "games": ["g3"]}]
    assert run.game("g3")["sides"] == [[0], [1]]
    assert refusal(run.call("POST", "/questions/g1", {"later": "drop"})) == (422, "malformed")
    view = run.do("/questions/g1", {"later": "redraw"})
    assert (view["questions"], view["games"][2]["sides"]) == ([], [[3], [1]])
    assert run.do("/questions/g1", {"later": "keep"}) == view


def test_an_open_question_does_not_let_another_winner_through_unasked(run, script):
    run.play("g3")
    script.call("DELETE", f"/matches/{run.game('g2')['match']}")
    assert refusal(run.result("g2", 100, 300)) == (409, "later_games_started")
    assert run.result("g2", 300, 100).json["questions"] == []
