import pytest

from scorekeeper.services.events.table import late
from tests.support.events import LOST, WON, Run
from tests.support.table_links import Card, late_entries

BIDS = {"bids": LOST["bids"]}
WHOLE = {"id": "whole", "hand": 1, "now": LOST}


@pytest.fixture
def run(script):
    return Run(script, 4, {"format": "knockout"})


def settle(member, run, card, choice, last="whole"):
    fields = {"match": card.match_id, "last": last, "choice": choice}
    return member.submit(f"/events/{run.id}/late", fields)


@pytest.mark.parametrize("sheet", [None, BIDS, WON])
@pytest.mark.parametrize("slip", [{"scores": [200, 0]}, {"forfeit": [1]}])
def test_applying_them_replaces_the_desks_result(app, member, run, sheet, slip):
    card = Card(app, run)
    if sheet:
        card.change(hand=1, now=sheet)
    run.result("g1", replace=True, **slip)
    assert card.change(**WHOLE).json["code"] == "table_moved_on"
    assert card.hand_over(WHOLE).json == {"kept": True}
    assert len(late_entries(app, run)) == 1
    page = member.get(f"/events/{run.id}/late").text
    assert "30 – 100" in page
    assert "takes back the desk’s result" in page
    settle(member, run, card, "apply")
    game = run.game("g1")
    assert (game["match"], game["scores"], game["winner"]) == (card.match_id, [30, 100], 1)
    assert settle(member, run, card, "apply").status_code == 303
    card.hand_over(WHOLE)
    assert late_entries(app, run) == []


def test_only_the_tables_that_had_a_retired_sheet_can_leave_entries_for_it(app, script):
    run = Run(script, 6, {"format": "round_robin"})
    first, other = Card(app, run), Card(app, run, 3)
    run.do("/games/g1/table", {"table": 2}, "PUT")
    run.result("g1", 200, 0)
    other.match_id = first.match_id
    assert other.hand_over(WHOLE).status_code == other.get("/event").status_code == 404
    assert first.hand_over(WHOLE).json == {"kept": True}


def test_a_moved_games_entries_can_be_discarded(app, member, run):
    card = Card(app, run)
    assert card.hand_over(WHOLE).json == {"kept": False}
    run.do("/games/g1/table", {"table": 2}, "PUT")
    assert "moved to table 2" in card.event["closed"]
    card.hand_over(WHOLE, {"id": "unseen", "field": "ended", "now": "called"})
    assert card.event["has_late_entries"]
    settle(member, run, card, "discard")
    assert [each.change["id"] for each in late_entries(app, run)] == ["unseen"]
    assert run.game("g1")["state"] == "ready"


def test_the_organiser_chooses_when_later_games_have_started(app, member, run):
    card = Card(app, run)
    card.change(hand=1, now=WON)
    run.result("g2", 100, 0)
    Card(app, run).change(hand=1, now=BIDS)
    card.hand_over(WHOLE | {"was": WON})
    asked = settle(member, run, card, "apply")
    assert (asked.status_code, "draw them again" in asked.text) == (409, True)
    settle(member, run, card, "keep")
    assert (run.game("g1")["winner"], run.game("g3")["state"]) == (1, "playing")


def test_a_redrawn_games_entries_make_an_ordinary_match(app, script, member, run):
    run.result("g1", 100, 0)
    run.result("g2", 100, 0)
    card = Card(app, run)
    run.result("g1", 0, 100, replace=True)
    card.hand_over(WHOLE)
    assert "ordinary match" in member.get(f"/events/{run.id}/late").text
    settle(member, run, card, "apply")
    assert script.view(card.match_id)["sheet"]["totals"] == [30, 100]
    assert run.game("g3")["state"] == "ready"


def test_they_are_checked_and_bounded(app, run, monkeypatch):
    card = Card(app, run)
    run.result("g1", 100, 0)
    monkeypatch.setattr(late, "MOST_AT_A_TABLE", 1)
    assert card.hand_over(WHOLE | {"now": {"bids": "many"}}).status_code == 422
    assert card.hand_over(WHOLE, WHOLE | {"id": "more"}).json["code"] == "too_many_late"
    assert card.hand_over({"id": "names", "field": "players", "now": []}).json["kept"]
    assert late_entries(app, run) == []
