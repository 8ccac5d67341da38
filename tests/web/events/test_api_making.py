"""Making, reading, listing and deleting an event."""

import pytest

from tests.support.events import Run, pairs, singles

KNOCKOUT, LEAGUE, MIXER = ({"format": each} for each in ("knockout", "round_robin", "mixer"))
PLAN = {"name": "Spring Cup", "entrants": pairs(4), "stages": [KNOCKOUT]}
GAME_KEYS = ("id", "stage", "round", "table", "sides", "state", "match", "scores", "winner")


def test_a_new_event_has_the_keys_that_programs_rely_on(script):
    entrants = [{"players": ["Ann", "Cat"]}, {"name": "Aces", "players": ["Bob", "Dan"]}, *pairs(1)]
    made = script.post("/events", PLAN | {"id": "spring", "entrants": entrants})
    view = made.json
    assert made.status_code == 201
    assert (view["id"], view["revision"], view["winner"]) == ("spring", 1, None)
    assert view["url"].startswith("http://")
    assert view["watch_url"].startswith("http://")
    assert view["entrants"][:2] == [{"name": "Ann & Cat", "players": ["Ann", "Cat"]}, entrants[1]]
    assert [tuple(game[key] for key in GAME_KEYS) for game in view["games"]] == [
        ("g1", 0, 1, None, [[0], []], "bye", None, None, None),
        ("g2", 0, 1, 1, [[1], [2]], "ready", None, None, None),
        ("g3", 0, 2, None, [[0], []], "waiting", None, None, None),
    ]
    level = {"entrant": 0, "place": 1, "wins": 0, "losses": 0, "points": 0, "against": 0}
    assert view["standings"][0].items() >= level.items()
    assert script.get("/events/spring").json == view


def test_an_id_sent_again_gives_the_event_that_exists(script):
    first = script.post("/events", PLAN | {"id": "spring"}).json
    assert script.post("/events", PLAN | {"id": "spring", "name": "Other"}).json == first
    assert [each["name"] for each in script.get("/events").json["events"]] == ["Spring Cup"]


def test_a_deleted_event_keeps_its_matches_and_can_be_restored(script):
    run = Run(script, 2, KNOCKOUT)
    run.result("g1", 300, 100)
    run.do("", method="DELETE")
    assert run.call("GET").status_code == 404
    assert len(script.get("/matches").json["matches"]) == 1
    assert script.post("/events", PLAN | {"id": run.id}).json["code"] == "event_deleted"
    assert run.do("/restore")["winner"] == 0


def test_the_watch_link_shows_no_ids_and_can_be_replaced(script, stranger):
    run = Run(script, 2, KNOCKOUT)
    run.play("g1")
    path = "/api/v1/room/" + run.made["watch_url"].rsplit("/", 1)[1]
    watched = stranger.get(path).json
    assert (watched["winner"], watched["games"][0]["match"], "id" in watched) == (0, None, False)
    assert run.do("/watch-link")["watch_url"] != run.made["watch_url"]
    assert stranger.get(path).status_code == 404


BAD_PLANS = [
    ({"entrants": [*pairs(2), {"players": ["ann  0", "Eve"]}]}, "entered_twice", "“ann 0”"),
    ({"entrants": [{"name": "Aces"}, {"name": "aces"}]}, "entered_twice", "“aces”"),
    ({"entrants": pairs(1)}, "too_few_entrants", "at least two"),
    ({"entrants": singles(3), "stages": [MIXER]}, "too_few_entrants", "four players"),
    ({"entrants": singles(4)}, "wrong_side_size", "“Cat 0” has 1 player"),
    ({"stages": [MIXER]}, "wrong_side_size", "enters alone"),
    ({"entrants": [*pairs(2), {"players": ["Eve", " "]}]}, "name_needed", "name missing"),
    ({"rules": {"table": {"players": 5, "sides": 5}}}, "not_two_sides", "5 players"),
    ({"stages": []}, "illegal_event", "one stage"),
    ({"stages": [KNOCKOUT | {"cycles": 2}]}, "illegal_event", '"cycles"'),
    ({"stages": [LEAGUE, KNOCKOUT | {"top": 8}]}, "too_few_entrants", "only 4"),
    ({"stages": [LEAGUE, MIXER]}, "illegal_event", "cannot follow"),
    ({"stages": [LEAGUE | {"dates": ["Friday"]}]}, "bad_date", '"Friday"'),
    ({"stages": [{"format": "swiss"}]}, "malformed", '"swiss"'),
    ({"stages": [KNOCKOUT | {"lives": True}]}, "malformed", "whole number"),
    ({"entrants": "Ann & Cat"}, "malformed", '"entrants"'),
    ({"tables": 10**30}, "malformed", "at most 256"),
    ({"name": " "}, "malformed", "cannot be empty"),
    ({"entrants": pairs(257)}, "too_many_entrants", "257"),
    ({"entrants": pairs(102), "stages": [LEAGUE]}, "too_many_games", "5,151"),
]


def test_a_bad_plan_is_refused_with_its_cause(script):
    for change, code, words in BAD_PLANS:
        answer = script.post("/events", PLAN | change)
        assert (answer.status_code, answer.json["code"]) == (422, code), answer.json
        assert words in answer.json["error"]
    assert script.get("/events").json["events"] == []


@pytest.mark.parametrize(("count", "stage", "games"), [(256, KNOCKOUT, 255), (100, LEAGUE, 4950)])
def test_the_limits_can_be_reached(script, count, stage, games):
    made = Run(script, count, stage).made
    assert len(made["games"]) == games
    assert sum(game["state"] == "ready" for game in made["games"]) == count // 2
