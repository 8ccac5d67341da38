"""Coming, going, substitutes and awards at the desk."""

import pytest

from tests.support.events import Run

LEAGUE = {"format": "round_robin"}


def test_withdrawing_substituting_and_awards_are_each_undone(script, desk):
    run = Run(script, 4, LEAGUE)
    panel = desk(run, "/entrants/1")
    gone = panel.press("Withdraw")
    assert len(run.games("done")) == 3
    gone.undo()
    assert not run.games("done")

    twice = panel.press("Substitute", arriving="Bob 2")
    assert "entered twice" in twice.said
    assert twice.value("arriving") == "Bob 2"
    swapped = panel.press("Substitute", arriving="Eve")
    assert run.view["entrants"][1]["players"] == ["Eve", "Bob 1"]
    swapped.undo()
    assert run.view["entrants"] == run.made["entrants"]

    for _ in range(2):
        taken = panel.press("Save", direction="take", wins="1", points="50", note="<b>Late</b>")
    assert taken.said == "Ann 1 & Bob 1: −1 win and −50 points."
    assert len(run.view["awards"]) == 1
    taken.undo().undo()
    assert "<b>Late</b>" in desk(run, "?view=standings").text("#standings")


@pytest.mark.parametrize(
    ("stage", "count", "has_begun"),
    [(LEAGUE, 4, False), (LEAGUE, 5, True), ({"format": "knockout"}, 6, True)],
)
def test_a_late_entrant_is_undone(script, desk, stage, count, has_begun):
    run = Run(script, count, stage)
    if has_begun:
        run.result(run.games("ready")[0]["id"], 2, 1)
    before, form = run.view, desk(run, "/arrival")
    added = form.press("Add", player0="Eve", player1="Fay")
    assert form.press("Add", player0="Eve", player1="Fay").said == "Already in: Eve & Fay."
    assert len(run.view["entrants"]) == count + 1
    added.undo()
    after = run.view
    assert after["entrants"] == before["entrants"]
    assert [g["sides"] for g in after["games"]] == [g["sides"] for g in before["games"]]


def test_undo_gives_back_a_place_in_the_queue(script, desk):
    run = Run(script, 4, {"format": "rise_and_fly"})
    left = desk(run).press("Leave")
    assert run.view["queue"] == [3]
    assert left.undo().said == left.undo().said
    assert run.view["queue"] == [2, 3]

    alone = desk(run, "/arrival").press("Join", player0="Eve")
    assert "Eve needs a partner" in alone.text("#queue")
    paired = desk(run, "/arrival").press("Join", player0="Fay")
    assert run.view["queue"] == [2, 3, 4]
    assert "Others have come or gone" in alone.undo().said
    paired.undo()
    assert (run.view["queue"], run.view["singles"]) == ([2, 3], ["Eve"])
