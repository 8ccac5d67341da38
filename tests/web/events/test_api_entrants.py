"""Withdrawals, late entrants, substitutes and awards."""

from tests.support.events import Run, pairs, refusal

KNOCKOUT, LEAGUE = {"format": "knockout"}, {"format": "round_robin"}


def test_a_withdrawal_forfeits_a_game_in_play_and_a_return_revives_its_sheet(script):
    run = Run(script, 2, LEAGUE | {"cycles": 2})
    match_id = run.play("g1", {"points": [60, 20]})
    view = run.do("/entrants/0", {"withdrawn": True}, "PATCH")
    assert (view["winner"], view["standings"][0]["wins"], view["withdrawn"]) == (1, 2, [0])
    assert refusal(run.call("DELETE", "/games/g1/result")) == (409, "withdrawn")
    first, second = run.do("/entrants/0", {"withdrawn": False}, "PATCH")["games"]
    assert (first["match"], first["live"], second["state"]) == (match_id, [60, 20], "waiting")
    assert refusal(run.call("PATCH", "/entrants/2", {"withdrawn": True})) == (404, "no_entrant")


def test_a_late_entrant_takes_a_bye_while_there_is_one(script):
    run = Run(script, 3, KNOCKOUT)
    run.play("g2")
    assert refusal(run.call("POST", "/entrants", pairs(1)[0])) == (422, "entered_twice")
    game = run.do("/entrants", {"players": ["Eve", "Fay"]})["games"][0]
    assert (game["sides"], game["state"]) == ([[0], [3]], "ready")
    assert refusal(run.call("POST", "/entrants", {"name": "Aces"})) == (409, "no_place")


def test_the_queue_pairs_singles_and_takes_long_names(script):
    long = [{"players": [f"{n}" * 60, f"{n}!" * 30]} for n in range(2)]
    run = Run(script, long, {"format": "rise_and_fly"})
    run.do("/entrants", {"name": "Aces"})
    run.do("/entrants", {"players": ["Eve"]})
    assert run.do("/singles/leave", {"name": "eve"})["singles"] == []
    run.do("/entrants", {"players": ["Fay"]})
    view = run.do("/entrants", {"players": ["Gus"]})
    assert (view["queue"], view["entrants"][3]["name"]) == ([2, 3], "Fay & Gus")


def test_a_substitute_takes_the_seat_on_a_blank_sheet_and_respells_nobody(script):
    script.create(players=["ANN 1", "Gus", "Hal", "Ida"])
    run = Run(script, [{"name": "Ann 0 & Bob 0"} | pairs(1)[0], pairs(2)[1]], KNOCKOUT)
    match_id = run.do("/games/g1/match")["id"]
    path = "/entrants/0/substitute"
    view = run.do(path, {"leaving": "Bob 0", "arriving": "Eve"})
    assert view["entrants"][0]["name"] == "Ann 0 & Eve"
    match = script.view(match_id)["match"]
    assert (match["players"], match.get("teams")) == (["Ann 0", "ANN 1", "Eve", "Bob 1"], None)
    for leaving, arriving, refused in (
        ("Eve", "Bob 1", (422, "entered_twice")),
        ("Eve", "", (422, "name_needed")),
        ("Bob 0", "Fay", (409, "not_a_player")),
    ):
        answer = run.call("POST", path, {"leaving": leaving, "arriving": arriving})
        assert refusal(answer) == refused


def test_an_award_counts_once_and_can_be_taken_back(script):
    run = Run(script, 2, LEAGUE)
    award = {"id": "boston", "stage": 0, "entrant": 1, "wins": 1, "note": "A Boston"}
    run.do("/awards", award)
    assert [row["wins"] for row in run.do("/awards", award)["standings"]] == [1, 0]
    other = award | {"id": "other"}
    assert refusal(run.call("POST", "/awards", other | {"wins": 0})) == (422, "empty_award")
    assert refusal(run.call("POST", "/awards", other | {"stage": 5})) == (422, "not_in_stage")
    assert run.do("/awards/boston", method="DELETE")["standings"] == run.made["standings"]
