"""The limits in docs/hosting/limits.md: what is at one is kept, and what is past it is refused."""

import json

import pytest

from tests.support.clients import Script
from tests.support.club_pages import join
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()


def offers(count):
    return [{"key": f"k{n}", "name": f"N{n}", "tricks": 1} for n in range(count)]


def adjusted(count, note=""):
    return {"hands": [{"adjustments": [{"side": 0, "points": 1, "note": note}] * count}]}


@pytest.mark.parametrize(
    ("most", "match"),
    [
        (2000, lambda count: {"hands": [{"void": True}] * count}),
        (30, lambda count: {"rules": {"specials": offers(count)}}),
        (30, lambda count: {"rules": {"penalties": offers(count)}}),
        (50, lambda count: {"hands": [{"penalties": [{"side": 0, "key": "renege"}] * count}]}),
        (50, adjusted),
        (200, lambda length: adjusted(1, "🂡" * length)),
        (60, lambda length: {"players": ["🂡" * length, "", "", ""]}),
        (60, lambda length: {"teams": ["🂡" * length, ""]}),
        (200, lambda length: {"place": "🂡" * length}),
        (4000, lambda length: {"notes": "🂡" * length}),
        (1_000_000, lambda score: {"start": [{"score": -score}, {}]}),
    ],
)
def test_a_match_at_a_limit_is_kept_and_one_past_it_is_told_the_limit(script, most, match):
    assert script.post("/matches", match(most)).status_code == 201
    refused = script.post("/matches", match(most + 1))
    assert refused.status_code == 422
    assert f"{most:,}" in refused.json["error"]


@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        (" " * (2 * 1024 * 1024) + "{}", 413, "at most 2 MB"),
        ("[" * 21 + "]" * 21, 400, "20 levels"),
        ("[" * 100_000, 400, "20 levels"),
        ("9" * 5000, 400, "far too long"),
    ],
    ids=["large", "deep", "endless", "long number"],
)
def test_a_body_past_a_limit_is_told_why(script, body, status, said):
    refused = script.call("POST", "/matches", data=body)
    assert refused.status_code == status
    assert said in refused.json["error"]


def test_a_match_at_its_limits_can_still_be_corrected_and_moved(app, script):
    name, notes = "ß" * 60, "a\n" * 1999 + "aa"
    rules = {"name": name, "specials": offers(30), "penalties": offers(30), "notes": notes}
    hands = [{"bids": [4, 4], "tricks": [6, 7]}] + [{"void": True}] * 1999
    view = script.create(rules=rules, players=[name, "", "", ""], notes=notes, hands=hands)
    phone = join(app, script.invite_url)
    phone.submit("/club/device-name", {"device_name": name})
    change = {"id": "i" * 200, "hand": 1, "was": hands[0], "now": hands[0] | {"tricks": [7, 6]}}
    assert phone.post_json(f"/api/v1/matches/{view['id']}/changes", change).status_code == 200
    assert script.change(view["id"], hand=2001, now={"void": True}).status_code == 422

    elsewhere, archive = Script(app), script.get("/archive", buffered=True).data
    assert elsewhere.call("POST", "/archive", data=archive).json["added"]["matches"] == 1
    exported = json.loads(elsewhere.get(f"/matches/{view['id']}/export.json").data)
    assert exported["hands"][0]["tricks"] == [7, 6]
    assert (len(exported["hands"]), exported["notes"]) == (2000, notes)
