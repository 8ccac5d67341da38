from html import unescape

import pytest

from tests.support.events import Run

FOUR = "Aces: Ann, Cat\nBob & Dan\nEve/Femi\nKings"


def start(visitor, **fields):
    return visitor.submit(
        "/events/new", {"nonce": "n", "entrants": FOUR, "rules": "family"} | fields
    )


def made(visitor, **fields):
    answer = start(visitor, **fields)
    assert answer.status_code == 303, answer.text
    return visitor.get(f"/api/v1{answer.location}").json


def test_a_stranger_gets_a_club_and_round_one_however_often_they_tap(stranger):
    assert stranger.get("/events/new").status_code == 200
    event = made(stranger, target="250", hands="6")
    assert [each["name"] for each in event["entrants"]] == [
        "Aces",
        "Bob & Dan",
        "Eve & Femi",
        "Kings",
    ]
    assert [game["table"] for game in event["games"]] == [1, 2, None]
    match = stranger.post_json(f"/api/v1/events/{event['id']}/games/g1/match", {}).json["match"]
    assert (match["rules"]["end"]["target"], match["rules"]["end"]["hands"]) == (250, 6)
    assert made(stranger, target="250", hands="6")["id"] == event["id"]
    assert made(stranger, target="300")["id"] != event["id"]


def test_each_way_is_drawn_with_its_own_options_and_ignores_the_rest(member):
    league = made(member, way="all_play_all", twice="y", first_date="2027-01-08", streak="x")
    assert len(league["games"]) == 12
    assert league["stages"][0]["dates"][-1] == "2027-02-12"
    party = made(member, way="mixer", play_off="4", rank_1="wins", through="99")
    assert (len(party["entrants"]), len(party["stages"])) == (7, 2)
    night = made(member, way="winners_stay", lone="player", streak="3", tables="2")
    assert (night["singles"], night["tables"]) == (["Kings"], 2)


def test_the_clubs_players_are_picked_and_seeded_by_rating(member, script):
    script.create(players=["Ann", "Bob", "Cat", "Dan"], ended="won 1")
    event = made(member, entrants="", picked=["Ann", "Bob"], rules="two_player", seeding="ratings")
    assert [each["name"] for each in event["entrants"]] == ["Bob", "Ann"]


def test_checking_shows_the_reading_and_makes_nothing(stranger):
    page = start(stranger, check="1", lone="player", entrants=f"{FOUR}\n<b>&</b>\nGus\nHal")
    assert page.status_code == 200
    assert "<b>" not in page.text
    assert "Hal</bdi>" in page.text.partition("will be left out")[0][-60:]
    assert "8 or 9 games · about" in page.text
    assert stranger.get("/api/v1/events").status_code == 401


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"entrants": f"{FOUR}\nGus & ann"}, "Line 5: “ann” is already on line 1."),
        ({"entrants": "Ann & Cat"}, "needs at least two entrants, and has 1."),
        ({"entrants": " "}, "Type who is playing"),
        ({"rules": "five_player"}, "needs rules for two sides"),
        ({"rules": "gone"}, "Those rules were deleted."),
        ({"way": "qualifying", "through": "8"}, "The top 8 cannot go through"),
        ({"way": "mixer", "rules": "two_player"}, "only under rules for two against two"),
        ({"tables": "0"}, "Type a whole number from 1 to 256."),
        ({"first_date": "soon"}, "Type a date such as"),
        ({"start_time": "19:30"}, "Give the first date too"),
        (
            {"way": "all_play_all", "entrants": "\n".join(f"T{n}" for n in range(102))},
            "That makes 5,151 games, and an event takes at most 5,000.",
        ),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_what_was_typed(member, fields, sentence):
    page = start(member, name="Spring Cup", **fields)
    text = unescape(page.text)
    assert page.status_code == 422
    assert sentence in text.partition('role="alert">')[2].partition("</p>")[0]
    assert fields.get("entrants", FOUR) in text
    assert 'value="Spring Cup"' in text


def test_an_event_called_new_has_a_desk(member, script):
    cup = Run(script, 2, {"format": "knockout"}, id="new")
    assert "Spring Cup" in member.get(cup.made["url"]).text
    assert "Spring Cup" not in member.get("/events/new").text
