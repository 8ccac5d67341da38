"""Results, forfeits, corrections and moves at the desk."""

from tests.support.events import LOST, WON, Run

KNOCKOUT, LEAGUE = {"format": "knockout"}, {"format": "round_robin"}


def test_a_result_and_its_correction_are_each_undone(script, desk):
    run = Run(script, 4, KNOCKOUT)
    blank = desk(run, "/games/g1")
    blank.press("Save", score0="360", score1="40", minus1="on")
    first = blank.press("Save", score0="360", score1="−40")  # a second tap
    assert first.said == "Ann 0 & Bob 0 beat Ann 3 & Bob 3, 360 to −40."

    behind = desk(run, "/games/g1").press("Save the correction", winner="1")
    assert behind.said == "Ann 3 & Bob 3 beat Ann 0 & Bob 0, −40 to 360."
    behind.undo()
    assert (run.game("g1")["scores"], run.game("g1")["winner"]) == ([360, -40], 0)
    taken_back = first.undo()
    assert run.game("g1")["state"] == "ready"
    taken_back.undo()
    assert run.game("g1")["scores"] == [360, -40]


def test_bad_scores_are_explained_and_kept(script, desk):
    run = Run(script, 2, KNOCKOUT)
    slips = desk(run, "?view=slips")
    bad = slips.press("Save", score0="3o0", score1="210")
    assert bad.said == "The score for Ann 0 & Bob 0 must be a whole number."
    assert (bad.status, bad.value("score0"), bad.value("score1")) == (422, "3o0", "210")
    level = bad.press("Save", score0="210")
    assert level.said == "The scores are level. Say who won."
    assert "Won by Ann 1 & Bob 1" in level.press("Save", winner="1").text("#outcome")


def test_a_stale_page_asks_before_replacing_a_result_or_a_sheet(script, desk):
    run = Run(script, 4, KNOCKOUT)
    first, second = desk(run, "/games/g1"), desk(run, "/games/g2")
    run.result("g1", 1, 2)
    asked = first.press("Save", score0="300", score1="100")
    assert "another result now: Ann 3 & Bob 3 beat Ann 0 & Bob 0, 2 to 1" in asked.said
    assert run.game("g1")["scores"] == [1, 2]
    replaced = asked.press("Save")
    assert run.game("g1")["scores"] == [300, 100]
    run.result("g1", 5, 6, replace=True)
    assert replaced.undo().status == 409

    match_id = run.play("g2", {"bids": WON["bids"]})
    asked = second.press("Both sides")
    assert "being scored" in asked.said
    asked.press("Both sides").undo()
    assert (run.game("g2")["state"], run.game("g2")["match"]) == ("playing", match_id)


def test_a_result_is_not_given_to_sides_that_have_changed(script, desk):
    run = Run(script, 4, KNOCKOUT)
    run.result("g1", 2, 1), run.result("g2", 2, 1)
    final = desk(run, "/games/g3")
    run.result("g1", 1, 2, replace=True)
    assert "sides of this game have changed" in final.press("Save", score0="9", score1="1").said
    assert run.game("g3")["state"] == "ready"


def test_a_correction_that_alters_a_started_game_asks(script, desk):
    run = Run(script, 4, KNOCKOUT)
    desk(run, "/games/g1").press("Ann 3 & Bob 3 forfeited")
    run.result("g2", 2, 1), run.result("g3", 2, 1)
    asked = desk(run, "/games/g1").press("Save", score0="1", score1="2")
    assert "Ann 0 & Bob 0 against Ann 1 & Bob 1" in asked.text(".desk-list")
    asked.press("Keep").undo()
    assert (run.game("g1")["forfeit"], run.game("g3")["state"]) == ([1], "done")
    assert "drawn again" in asked.press("Draw them again").said
    assert run.game("g3")["sides"] == [[3], [1]]


def test_a_correction_at_a_table_is_put_at_the_top(script, desk):
    run = Run(script, 4, KNOCKOUT)
    match_id = run.play("g1")
    run.result("g2", 2, 1), run.result("g3", 2, 1)
    script.change(match_id, hand=1, was=WON, now=LOST)
    kept = desk(run).press("Keep those games")
    assert not kept.text(".desk-alert")
    asked_again = kept.undo()
    assert "the win now goes to Ann 3 & Bob 3" in asked_again.text(".desk-alert")
    asked_again.press("Draw them again")
    assert run.game("g3")["sides"] == [[3], [1]]


def test_moving_a_game_and_opening_its_sheet(script, desk):
    run = Run(script, 6, LEAGUE, tables=2)

    def tables():
        return [game["table"] for game in run.view["games"][:3]]

    panel, waiting = desk(run, "/games/g1"), desk(run, "/games/g3")
    moved = panel.press("Move", table="2")
    panel.press("Move", table="2")
    assert tables() == [2, 1, None]
    assert "Nothing was moved" in waiting.press("Move", table="1").said
    moved.undo()
    seated = waiting.press("Move", table="1")
    assert tables() == [None, 2, 1]
    seated.undo()
    assert tables() == [1, 2, None]
    panel.press("Score it hand by hand")
    assert run.game("g1")["match"]
