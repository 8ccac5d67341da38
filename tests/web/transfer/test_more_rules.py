"""Typed hands, last hands, the clock and forfeits, from the API to each file and back."""

from io import BytesIO

import pytest

from tests.support.archives import HAND
from tests.support.clients import NAMES, Script
from tests.support.club_pages import words
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()

RULES = {
    "name": "Cookout",
    "words": {"trick": "book", "bag": "sandbag"},
    "contract": {"set": "flat", "flat": 75, "over": 3},
    "bags": {"limit": 2, "to_others": True},
    "end": {"minutes": 40},
    "specials": [{"key": "ten", "name": "Ten trick", "tricks": 10, "win": 200, "exact": True}],
    "penalties": [
        {"key": "ace", "name": "Ace in the bag", "points": 10, "bonus": True},
        {"key": "renege", "name": "Renege", "sets": True, "concedes": True, "forfeits": 2},
    ],
}
CLOCK = {"spent": 90, "since": 1_797_622_930, "marked": None}
TYPED = {"points": [30, -40], "penalties": [{"side": 0, "key": "ace"}]}
# 6 bid and two bags, which give the others 100, against a flat set. Then the typed hand.
TOTALS = [62 + 30 + 10, -75 + 100 - 40]


@pytest.fixture
def played(script):
    match_id = script.create(rules=RULES, players=NAMES, hands=[HAND])["id"]
    for change in (
        {"field": "clock", "now": CLOCK},
        {"hand": 2, "now": TYPED},
        {"hand": 3, "now": {"last": True}},
        {"field": "ended", "now": "forfeit 0"},
    ):
        assert script.change(match_id, **change).status_code == 200
    return script.view(match_id)


def test_changes_are_stored_and_scored(script, played):
    match, sheet = played["match"], played["sheet"]
    assert (match["hands"][1:], match["clock"]) == ([TYPED, {"last": True}], CLOCK)
    assert [line["kind"] for line in sheet["hands"][1]["sides"][0]["lines"]] == ["typed", "bonus"]
    assert sheet["totals"] == TOTALS
    assert (sheet["result"]["winner"], sheet["result"]["reason"]) == (1, "forfeit")
    assert script.create(**match | {"id": "again"})["sheet"] == sheet


@pytest.mark.parametrize(
    ("change", "status", "code"),
    [
        ({"hand": 1, "now": {"points": [1, 2]}}, 409, "typed_over_bids"),
        ({"hand": 1, "now": {"points": [1, 2], "bids": [6, 7]}}, 422, "typed_with_bids"),
        ({"hand": 1, "now": {"points": [1]}}, 422, "wrong_entry_count"),
        ({"hand": 1, "now": {"points": [1, None]}}, 422, "malformed"),
        ({"field": "ended", "now": "forfeit 2"}, 422, "no_such_side"),
        ({"field": "clock", "now": {"spent": -1}}, 422, "malformed"),
    ],
)
def test_what_cannot_be_is_refused_by_its_code(script, change, status, code):
    view = script.create(hands=[{"bids": [6, 7]}])
    answer = script.change(view["id"], **change)
    assert (answer.status_code, answer.json["code"]) == (status, code)
    assert script.view(view["id"]) == view


def test_an_archive_keeps_them_with_their_log(app, script, played):
    other, log = Script(app), f"/matches/{played['id']}/log"
    other.call("POST", "/archive", data=script.get("/archive", buffered=True).data)
    assert other.view(played["id"])["match"] == played["match"]
    assert other.get(log).json == script.get(log).json


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_an_export_is_previewed_in_its_own_words_and_known_again(script, member, played, kind):
    content = script.get(f"/matches/{played['id']}/export.{kind}").data
    shown = words(
        member.submit("/import", {"files": (BytesIO(content), "sheet"), "rules": "family"})
    )
    for said in ("Typed Ace in the bag", "+40 → 102", "2 sandbags", "This match is already here"):
        assert said in shown


def test_a_printed_blank_sheet_says_how_to_score_them(script, member):
    key = script.post("/rule-sets", RULES).json["key"]
    shown = words(member.get(f"/blank?rules={key}"))
    for said in (
        "Bid Took Sandbags Points Total",
        "13 books",
        "a set costs 75; 3 over is a set",
        "Ten trick (exactly 10 books) +200 or 0",
        "Penalties Renege sets the side, other bids are made, forfeits the match after 2",
        "Bonuses Ace in the bag +10",
    ):
        assert said in shown
