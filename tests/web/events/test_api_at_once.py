"""Requests that really arrive together, on threads of their own."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from tests.support.events import WON, Run, counted

KNOCKOUT = {"format": "knockout"}


def together(*calls):
    barrier = Barrier(len(calls))

    def after_the_barrier(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(after_the_barrier, calls))


def statuses(*calls):
    return sorted(answer.status_code for answer in together(*calls))


def test_two_results_arriving_at_once_draw_the_next_game_once(script):
    run = Run(script, 4, KNOCKOUT)
    assert statuses(*(partial(run.result, each, 300, 100) for each in ("g1", "g2"))) == [200, 200]
    assert [game["sides"] for game in run.games("ready")] == [[[0], [1]]]
    opened = together(*[partial(run.do, "/games/g3/match")] * 3)
    assert len({view["id"] for view in opened}) == 1


def test_readers_who_all_find_a_result_draw_the_next_game_once(script):
    run = Run(script, 3, {"format": "rise_and_fly"})
    run.play("g1")
    for view in together(*[lambda: run.view] * 4):
        assert [game["id"] for game in view["games"]] == ["g1", "g2"]


def test_of_two_different_results_for_one_game_one_is_refused(script):
    run = Run(script, 2, KNOCKOUT)
    slips = partial(run.result, "g1", 300, 100), partial(run.result, "g1", 100, 300)
    assert statuses(*slips) == [200, 409]
    assert counted(script) == [run.game("g1")["scores"]]


def test_a_hand_that_races_a_typed_result_is_either_refused_or_counted(script):
    """Saves lock a match alone, and the desk locks the club first. Neither may wait for ever."""
    run = Run(script, 8, KNOCKOUT)
    for game in run.games("ready"):
        match_id = run.do(f"/games/{game['id']}/match")["id"]
        hand = partial(script.change, match_id, hand=1, now=WON)
        saved, typed = together(hand, partial(run.result, game["id"], 100, 300))
        scores = {(200, 409): [100, 30], (404, 200): [100, 300]}
        assert run.game(game["id"])["scores"] == scores[saved.status_code, typed.status_code]
