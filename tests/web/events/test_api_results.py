"""Results from the desk, and what each leaves in the club's history."""

from scorekeeper.scoring import PRESETS, parse_rules
from tests.support.events import Run, counted, refusal, wins

KNOCKOUT, LEAGUE = {"format": "knockout"}, {"format": "round_robin"}
BID = {"bids": [[3, None], [None, None]]}


def test_a_typed_result_is_a_match_with_no_hands_that_counts_once(script):
    run = Run(script, 2, KNOCKOUT)
    view = run.result("g1", 210, 360).json
    (game,) = view["games"]
    assert (game["state"], game["scores"], game["winner"]) == ("done", [210, 360], 1)
    first = {"entrant": 1, "place": 1, "wins": 1, "losses": 0, "points": 360, "against": 210}
    assert view["standings"][0].items() >= first.items()
    assert view["winner"] == 1
    assert script.view(game["match"])["match"]["hands"] == []
    assert run.result("g1", 210, 360).json == view
    assert (counted(script), wins(script)) == ([[210, 360]], {"Ann 1": 1, "Bob 1": 1})


def test_another_result_needs_replace_and_amends_the_same_match(script):
    run = Run(script, 2, KNOCKOUT)
    match_id = run.result("g1", 210, 360).json["games"][0]["match"]
    assert refusal(run.result("g1", 360, 210)) == (409, "has_result")
    assert run.result("g1", 360, 210, replace=True).json["games"][0]["match"] == match_id
    assert (counted(script), wins(script)) == ([[360, 210]], {"Ann 0": 1, "Bob 0": 1})
    assert run.do("/games/g1/result", method="DELETE")["games"][0]["state"] == "ready"
    assert (counted(script), wins(script)) == ([], {})


def test_the_winner_is_whoever_the_slip_says_under_any_rules(script):
    slips = [([100, 400], 0), ([0, 0], 1), ([-900, -800], 0), ([900, 899], 0), ([10**6, 600], 1)]
    for preset in PRESETS:
        if parse_rules(preset).table.sides == 2:
            sides = [{"name": "Aces"}, {"name": "Kings"}]
            run = Run(script, sides, KNOCKOUT, rules=preset)
            for scores, winner in slips if preset == "standard" else slips[2:3]:
                (game,) = run.result("g1", *scores, winner=winner, replace=True).json["games"]
                assert (game["scores"], game["winner"]) == (scores, winner), preset


def test_a_forfeit_is_no_match(script):
    run = Run(script, 2, LEAGUE)
    run.do("/games/g1/match")
    run.result("g1", 300, 100)
    (game,) = run.result("g1", forfeit=[0], replace=True).json["games"]
    assert (game["scores"], game["winner"], game["match"]) == ([0, 0], 1, None)
    view = run.result("g1", forfeit=[0, 1], replace=True).json
    assert [(row["wins"], row["losses"]) for row in view["standings"]] == [(0, 1), (0, 1)]
    assert (view["games"][0]["winner"], view["winner"]) == (None, None)
    assert script.get("/matches").json["matches"] == []


def test_typing_over_a_game_in_play_needs_replace_and_can_be_taken_back(script):
    run = Run(script, 2, KNOCKOUT)
    match_id = run.play("g1", BID)
    assert refusal(run.result("g1", 300, 100)) == (409, "being_played")
    run.result("g1", 300, 100, replace=True)
    assert script.view(match_id)["match"]["ended"] == "abandoned"
    (game,) = run.do("/games/g1/result", method="DELETE")["games"]
    assert (game["state"], game["match"]) == ("playing", match_id)
    assert counted(script) == []


def test_typing_over_a_finished_sheet_counts_once_and_so_does_taking_that_back(script):
    run = Run(script, 2, KNOCKOUT)
    match_id = run.play("g1")
    assert refusal(run.call("DELETE", "/games/g1/result")) == (409, "scored_by_hand")
    assert run.result("g1", 100, 30).json["games"][0]["match"] == match_id
    run.result("g1", 30, 100, replace=True)
    assert (counted(script), wins(script)) == ([[30, 100]], {"Ann 1": 1, "Bob 1": 1})
    assert run.do("/games/g1/result", method="DELETE")["winner"] == 0
    assert (counted(script), wins(script)) == ([[100, 30]], {"Ann 0": 1, "Bob 0": 1})


def test_a_result_typed_days_later_is_dated_by_its_round(script):
    run = Run(script, 2, LEAGUE | {"dates": ["2020-01-08T19:30"]})
    match_id = run.result("g1", 300, 100).json["games"][0]["match"]
    assert script.view(match_id)["match"]["played_at"].startswith("2020-01-08")


def test_a_bad_slip_changes_nothing(script):
    run = Run(script, 3, KNOCKOUT)
    assert refusal(run.result("g2", 200, 200)) == (422, "level")
    for slip in (
        *({}, {"forfeit": []}, {"forfeit": [2]}, {"scores": [1]}, {"scores": ["1", "2"]}, []),
        *({"scores": [10**30, 0]}, {"scores": [1, 2], "winner": 2}),
        {"scores": [1, 2], "forfeit": [0]},
    ):
        assert refusal(run.call("POST", "/games/g2/result", slip)) == (422, "malformed"), slip
    for bye_or_unknown_sides in ("g1", "g3"):
        assert refusal(run.result(bye_or_unknown_sides, 300, 100)) == (409, "game_not_ready")
    assert refusal(run.result("g4", 300, 100)) == (404, "no_game")
    assert run.view == run.made
