"""Going on to the next stage, ending, and going back."""

from tests.support.events import Run, refusal, singles

KNOCKOUT, LEAGUE = {"format": "knockout"}, {"format": "round_robin"}
QUEUE = {"format": "rise_and_fly"}


def type_all(run, beats):
    """``beats`` takes two entrants. Every game is 300 to 100."""
    for game in run.games("ready") + run.games("waiting"):
        (first,), (second,) = game["sides"]
        run.result(game["id"], *((300, 100) if beats(first, second) else (100, 300)))


def test_next_draws_the_top_by_the_standings_and_then_ends_the_event(script):
    run = Run(script, 3, LEAGUE, KNOCKOUT | {"top": 2, "rules": "standard"})
    answer = run.call("POST", "/next")
    assert (*refusal(answer), len(answer.json["games"])) == (409, "games_remain", 3)
    type_all(run, lambda first, second: first > second)
    assert run.view["winner"] is None
    final = run.do("/next", {"stage": 0})["games"][-1]
    assert (final["stage"], final["sides"], final["state"]) == (1, [[2], [1]], "ready")
    assert run.do("/next", {"stage": 0})["ended"] is False
    assert run.do(f"/games/{final['id']}/match")["match"]["rules"]["end"]["target"] == 500
    view = run.result(final["id"], 100, 500).json
    assert (view["winner"], [row["entrant"] for row in view["standings"]]) == (1, [1, 2])
    assert refusal(run.call("POST", "/entrants", {"name": "Aces"})) == (409, "no_place")
    assert run.do("/next")["ended"] is True
    assert run.do("/back")["ended"] is False
    assert refusal(run.call("POST", "/back")) == (409, "later_games_started")


def test_a_tie_across_the_cut_is_put_to_the_organiser(script):
    run = Run(script, 4, LEAGUE, KNOCKOUT | {"top": 2})
    type_all(run, lambda one, other: one == 0 or (other != 0 and other == one % 3 + 1))
    for through in ([], [1, 2]):
        answer = run.call("POST", "/next", {"through": through})
        assert (*refusal(answer), answer.json["tied"]) == (409, "tie_at_the_cut", [1, 2, 3])
    assert refusal(run.call("POST", "/next", {"through": [3, 9]})) == (422, "not_tied")
    assert run.do("/next", {"through": [3]})["games"][-1]["sides"] == [[0], [3]]
    assert run.do("/back")["stage"] == 0


def test_after_a_mixer_first_plays_with_last(script):
    run = Run(script, singles(4), {"format": "mixer", "rounds": 1}, KNOCKOUT | {"top": 4})
    (game,) = run.made["games"]
    (first, second), (third, fourth) = map(sorted, game["sides"])
    run.result("g1", 300, 100)
    view = run.do("/next")
    assert [view["entrants"][at]["players"] for (at,) in view["games"][-1]["sides"]] == [
        [f"Cat {first}", f"Cat {fourth}"],
        [f"Cat {second}", f"Cat {third}"],
    ]


def test_rise_and_fly_ends_with_a_game_drawn_and_keeps_its_sheet(script):
    run = Run(script, 3, QUEUE)
    run.play("g1")
    unfinished = run.play("g2", {"points": [10, 20]})
    assert run.view["winner"] is None
    view = run.do("/next")
    assert ([game["id"] for game in view["games"]], view["winner"]) == (["g1"], 0)
    assert script.view(unfinished)["sheet"]["totals"] == [10, 20]
    assert refusal(run.call("POST", "/entrants", {"name": "Aces"})) == (409, "event_ended")


def test_a_pair_that_joined_a_later_queue_goes_with_its_draw(script):
    run = Run(script, singles(4), {"format": "mixer", "rounds": 1}, {"format": "rise_and_fly"})
    run.result("g1", 300, 200)
    run.do("/next")
    assert len(run.do("/entrants", {"players": ["Eve", "Fay"]})["entrants"]) == 4 + 2 + 1
    assert len(run.do("/back")["entrants"]) == 4
