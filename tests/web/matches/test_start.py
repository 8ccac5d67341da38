"""The start form, as a browser without script sends it."""

import re

import pytest

from tests.support.clients import NAMES

SEATS = {f"players-{seat}": name for seat, name in enumerate(NAMES)}


def start(visitor, **fields):
    response = visitor.submit("/", fields)
    assert response.status_code == 303, response.text
    return visitor.get(f"/api/v1{response.location}").json["match"]


def value_of(page, name):
    return re.search(rf'name="{name}"[^>]* value="([^"]*)"', page)[1]


def test_an_untouched_form_makes_a_club_and_a_family_match(stranger):
    match = start(stranger)
    assert (match["rules"]["name"], match["rules"]["nil"]["blind_points"]) == ("Family", None)
    assert match["players"] == ["Player 1", "Player 2", "Player 3", "Player 4"]
    assert "Join with a code" not in stranger.get("/").text


def test_every_option_reaches_the_match(member):
    options = {"teams-1": "Owls", "scores-0": "−50", "scores-1": "1,200", "bags-1": "0"}
    match = start(member, **SEATS, **options, target="2 000", dealer="0", blind_nil="y")
    assert (match["players"], match["teams"]) == (NAMES, ["", "Owls"])
    assert match["start"] == [{"score": -50, "bags": 0}, {"score": 1200, "bags": 0}]
    assert (match["rules"]["end"]["target"], match["rules"]["nil"]["blind_points"]) == (2000, 200)
    assert match["hands"] == [{"dealer": 0}]


def test_the_player_count_picks_rules_that_fit(member):
    assert (
        start(member, count="5", rules="family", blind_nil="y")["rules"]["name"] == "Five players"
    )


@pytest.mark.parametrize(("extra", "first_hand"), [({}, "bid"), ({"handicap": "y"}, "bids_itself")])
def test_carrying_on_from_paper_bids_the_next_hand(member, extra, first_hand):
    match = start(member, rules="joker_joker_deuce", **{"scores-0": "120"}, **extra)
    assert match["rules"]["bidding"]["first_hand"] == first_hand
    assert match.get("carried_on", False) == (first_hand == "bid")


def test_the_last_set_up_is_offered_with_names_given_later(member, script):
    match = start(member, rules="tournament", target="250")
    script.change(match["id"], field="players", was=match["players"], now=NAMES)
    page = member.get("/").text
    assert re.search(r'selected[^>]* value="tournament"', page)
    assert (value_of(page, "target"), value_of(page, "players-3")) == ("250", "Dan")


def test_a_known_player_is_matched_whatever_the_case(member):
    start(member, **SEATS)
    assert start(member, **{"players-2": "  aNN "})["players"][2] == "Ann"


@pytest.mark.parametrize(
    ("field", "typed", "says"),
    [
        ("target", "lots", "Type a whole number"),
        ("target", "0", "from 1 to"),
        ("scores-1", "1.5", "Type a whole number"),
        ("bags-0", "10", "fewer than 10 bags"),
        ("players-2", "ann", "Two seats are named"),
        ("players-1", "x" * 61, "at most 60"),
    ],
)
def test_bad_input_is_explained_beside_its_field_and_nothing_is_saved(stranger, field, typed, says):
    response = stranger.submit("/", SEATS | {field: typed})
    assert response.status_code == 422
    assert says in re.search(rf'id="{field}-error"[^>]*>([^<]*)', response.text)[1]
    assert (value_of(response.text, field), value_of(response.text, "players-0")) == (typed, "Ann")
    assert stranger.get("/api/v1/matches").status_code == 401


def test_a_hidden_seat_cannot_hold_up_the_start(member):
    assert len(start(member, **{"scores-5": "oops", "players-5": "x" * 99})["players"]) == 4


@pytest.mark.parametrize(("wanted", "offered"), [("solo", "solo"), ("gone", "family")])
def test_a_link_can_choose_the_rules(stranger, wanted, offered):
    assert re.search(rf'selected[^>]* value="{offered}"', stranger.get(f"/?rules={wanted}").text)
