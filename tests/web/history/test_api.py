import pytest

from scorekeeper.services.history import listing
from tests.support.clients import Script
from tests.support.season import board, listed, play_season, win


def test_each_filter_narrows_the_list_and_they_combine(script):
    play_season(script)
    expected = {
        "": ["playing", "abandoned", "fourth", "third", "second", "first"],
        "?state=abandoned": ["abandoned"],
        "?rules=Standard": ["playing"],
        "?player=+dAN&state=finished": ["third", "second", "first"],
        "?player=Ann&partner=Bob": ["third"],
        "?player=Ann&partner=Cat&to=2025-03-14": ["second", "first"],
        "?from=2025-03-14&to=2025-03-21": ["abandoned", "fourth", "third"],
        "?player=Nobody": [],
        "?player=%00&rules=a%00": [],
    }
    assert {query: listed(script, query) for query in expected} == expected


def test_paging_keeps_a_filter_and_misses_nothing_played_at_one_moment(script, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_SIZE", 2)
    ids = [win(script, played_at="2025-03-07T20:00:00Z")["id"] for _ in range(3)]
    win(script, ["Eve", "", "", ""], played_at="2025-03-07T19:00:00Z")
    first = script.get("/matches?player=Ann").json
    second = script.get(f"/matches?player=Ann&cursor={first['next']}").json
    assert [match["id"] for match in first["matches"] + second["matches"]] == ids[::-1]
    assert second["next"] is None


def test_dates_are_nights_in_the_callers_zone(script):
    win(script, id="late", played_at="2025-03-08T07:30:00Z")  # 1:30 am in Chicago
    assert listed(script, "?to=2025-03-07") == []
    assert listed(script, "?from=2025-03-07&to=2025-03-07&tz=America/Chicago") == ["late"]


def test_a_bad_filter_is_named(script):
    causes = {
        "state=lost": "“state”",
        "from=yesterday": "“from”",
        "to=9999-12-31": "“to”",
        "from=2025-03-02&to=2025-03-01": "before the first",
        "tz=../Mars": "“tz”",
        "player=Ann&partner=ann": "two different players",
        "cursor=x": "not a page",
        "cursor=00010101T000000%2B23:00Z-1": "not a page",
    }
    for query, cause in causes.items():
        response = script.get(f"/matches?{query}")
        assert response.status_code == 422
        assert cause in response.json["error"]


def test_a_night_is_settled_in_each_currency_apart(script):
    def play(symbol, cents, players, **more):
        rules = {"stakes": {"cents": cents, "per_points": 41, "symbol": symbol}}
        return win(script, players, rules=rules, **{"played_at": "2025-03-07T20:00:00Z", **more})

    # 51 and 50 each way. This id draws the first seats for the odd cents.
    play("$", 101, ["Ann", "Bob", "Cat", "Dan"], id="odd-cents")
    play("$", 300, ["Ann", "Cat", "Bob", "Dan"], played_at="2025-03-08T01:00:00Z")
    play("€", 200, ["Bob", "Ann", "Dan", "Cat"])
    play("$", 900, ["Ann", "Bob", "Cat", "Dan"], played_at="2025-03-08T20:00:00Z")
    play("$", 900, ["Ann", "Bob", "Cat", "Dan"], ended="abandoned")
    script.call("DELETE", f"/matches/{play('$', 900, ['Ann', 'Bob', 'Cat', 'Dan'])['id']}")
    dollars, euros = script.get("/nights/2025-03-07").json["settlements"]
    nets = {net["player"]: net["cents"] for net in dollars["nets"]}
    assert nets == {"Ann": 51 + 150, "Bob": -51 + 150, "Cat": 50 - 150, "Dan": -50 - 150}
    assert dollars["payments"] == [
        {"from": "Dan", "to": "Ann", "cents": 200},
        {"from": "Cat", "to": "Bob", "cents": 99},
        {"from": "Cat", "to": "Ann", "cents": 1},
    ]
    assert (euros["currency"], [net["cents"] for net in euros["nets"]]) == (
        "€",
        [100, 100, -100, -100],
    )


@pytest.mark.parametrize("day", ["friday", "2025-02-30", "0001-01-01"])
def test_what_is_no_date_is_no_night(script, day):
    assert script.get(f"/nights/{day}").status_code == 404


def test_only_its_own_club_deletes_and_restores_a_match(app, script):
    win(script, id="ours")
    other = Script(app)
    assert other.call("DELETE", "/matches/ours").status_code == 404
    assert script.call("DELETE", "/matches/ours").status_code == 200
    assert (listed(script), board(script)["Ann"]["matches"]) == ([], 0)
    assert other.post("/matches/ours/restore", {}).status_code == 404
    assert script.post("/matches/ours/restore", {}).json["sheet"]["totals"] == [81, 40]
    assert (listed(script), board(script)["Ann"]["matches"]) == (["ours"], 1)
