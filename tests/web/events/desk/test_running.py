"""Rounds, stages, details and links at the desk."""

from tests.support.events import Run, singles

LEAGUE, KNOCKOUT = {"format": "round_robin"}, {"format": "knockout"}


def test_a_rounds_rules_and_dates(script, desk):
    run = Run(script, 4, LEAGUE)
    panel = desk(run, "/stages/0/rounds/2")
    changed = panel.press("Change", target="500")
    assert changed.said == "Rules for round 2: Family, to 500."
    assert "have been changed" in panel.press("Change", rule_set="standard").said
    assert changed.undo().said == "Rules for round 2: Family, to 100."

    dated = panel.press("Save the date", day="2031-01-08", time="19:30", every="7")
    assert run.view["stages"][0]["dates"] == ["", "2031-01-08T19:30", "2031-01-15T19:30"]
    assert "Wed 15 Jan 2031, 7:30 pm" in desk(run, "?view=games").text("#round-3")
    dated.undo()
    assert run.view["stages"][0]["dates"] == []
    assert panel.press("Save the date", day="soon").value("day") == "soon"


def test_the_clock(script, desk):
    run = Run(script, 4, LEAGUE, rules={"preset": "family", "end": {"minutes": 40}})
    running = desk(run).press("Start")
    assert running.text("[role=timer]").endswith("left")
    paused = running.press("Pause")
    assert "Nothing was changed" in running.press("Reset").said
    reset = paused.press("Reset")
    assert reset.text("[role=timer]") == "40:00"
    assert reset.undo().text("[role=timer]").endswith("paused")


def test_a_tie_across_the_cut_and_going_on_and_back(script, desk):
    run = Run(script, 3, LEAGUE, KNOCKOUT | {"top": 2})
    assert "3 games must be played" in desk(run, "/next").text()
    while games := run.games("ready"):
        run.result(games[0]["id"], forfeit=[0, 1])
    panel = desk(run, "/next")
    assert "Choose 2 to go through" in panel.text()
    assert "room for 2" in panel.press("Make the draw", through="1").said
    for _ in range(2):
        drawn = panel.press("Make the draw", through=["1", "2"])
    for _ in range(2):
        back = drawn.undo()
    assert run.view["stage"] == 0
    back.undo()
    assert run.games("ready")[0]["sides"] == [[1], [2]]

    run.result(run.games("ready")[0]["id"], 2, 1)
    ended = desk(run).press("End the event")
    for _ in range(2):
        assert ended.press("Reopen").said == "Reopened the event."
    assert (run.view["stage"], run.view["ended"]) == (1, False)


def test_two_organisers_details_are_merged(script, desk):
    run = Run(script, 4, LEAGUE)
    panel = desk(run, "/details")
    renamed = panel.press("Save", name="Autumn Cup")
    panel.press("Save", tables="1")
    assert "renamed “Autumn Cup”" in panel.press("Save", name="Winter Cup").said
    assert "from 1 to 256" in panel.press("Save", tables="0").said
    renamed.undo()
    assert (run.view["name"], run.view["tables"]) == ("Spring Cup", 1)


def test_replacing_links_and_deleting_are_undone(script, desk):
    run = Run(script, 4, LEAGUE)
    for path in ("/links/0", "/links/2"):
        panel = desk(run, path)
        replaced = panel.press("Replace")
        new = desk(run, path).text(".desk-address")
        panel.press("Replace")
        assert panel.text(".desk-address") != new == desk(run, path).text(".desk-address")
        assert "damaged" in replaced.press("Undo", earlier="chosen").said
        replaced.undo()
        assert desk(run, path).text(".desk-address") == panel.text(".desk-address")

    more = desk(run, "?view=more")
    for _ in range(2):
        deleted = more.press("Delete")
    assert run.call("GET").status_code == 404
    assert deleted.undo().said == "Restored the event."


def test_who_waits_for_what_and_a_long_list_of_games(script, desk):
    waiting = desk(Run(script, 7, KNOCKOUT, tables=2)).text("#waiting")
    assert "Ann 2 & Bob 2 against Ann 5 & Bob 5 Quarter-final · When a table is free" in waiting
    assert "Ann 0 & Bob 0 Semi-final · When table 1 finishes" in waiting

    run = Run(script, singles(24), {"format": "mixer"})
    assert "Page 1 of 2" in desk(run, "?view=games").text("#pages")
    assert len(desk(run, "?view=games&who=3").page.select(".desk-game")) == 23
    assert "24 entrants" in desk(run, "?view=entrants").text()


def test_the_cut_leaves_out_a_pair_whose_player_came_back_with_another(script, desk):
    run = Run(script, 3, {"format": "rise_and_fly"}, KNOCKOUT)
    desk(run, "/entrants/2").press("Leave")
    desk(run, "/arrival").press("Join", player0="Ann 2", player1="Zoe")
    through = desk(run, "/next").text(".desk-through")
    assert "Ann 2 & Zoe" in through
    assert "Bob 2" not in through
