import pytest

from scorekeeper.scoring import PRESETS
from tests.support.clients import NAMES
from tests.support.club_pages import watch_path, words
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()

HAND = {"bids": [6, 7], "tricks": [8, 5]}


@pytest.fixture
def board(script, stranger):
    def read(**match):
        return words(stranger.get(watch_path(script.create(**{"players": NAMES, **match}))))

    return read


def test_the_board_has_totals_bags_and_the_last_hands(board):
    page = board(hands=[HAND])
    assert "Hand 2 Ann deals" in page
    assert "Ann & Cat 62 2 bags 438 to go" in page
    assert "Bob & Dan −70 0 bags 570 to go" in page
    assert "1 Bid 6, took 8 +62 62 Bid 7, took 5 −70 −70" in page


@pytest.mark.parametrize(
    ("rules", "hand", "said"),
    [
        (
            "family",
            {"bids": [["nil", None], [3, None]]},
            ["Bidding", "Ann Nil Cat –", "Bob 3 Dan –"],
        ),
        ("family", {"bids": [[3, 4], [3, 1]]}, ["11 bid, 2 spare"]),
        ("family", {"bids": [6, 7]}, ["13 bid, none spare", "Bid 6", "Bid 7"]),
        (
            "family",
            {"bids": [None, 4], "specials": [{"side": 0, "key": "ten_for_two"}]},
            ["Bid 10 for 2", "14 bid, 1 over"],
        ),
        ("tournament", {"bids": [10, None]}, ["Bid 10 for 2", "Bid –"]),
        ({"blind": {"numbers": True}}, {"bids": ["blind 6", 4]}, ["Blind 6", "10 bid, 3 spare"]),
        ("joker_joker_deuce", {"dealer": 1}, ["Bob deals · This hand bids itself"]),
    ],
)
def test_the_board_has_the_bids_in_play(board, rules, hand, said):
    page = board(rules=rules, hands=[hand])
    assert [phrase for phrase in said if phrase not in page] == []


def test_a_struck_out_hand_is_not_shown_and_does_not_move_the_deal(board):
    page = board(hands=[HAND | {"void": True}])
    assert "Hand 2 Dan deals" in page
    assert "took 8" not in page


def test_a_dealer_named_on_a_struck_out_last_hand_deals_again(board):
    struck = HAND | {"void": True, "dealer": 2}
    assert "Hand 3 Cat deals" in board(hands=[HAND, struck])
    assert "Hand 3 Ann deals" in board(hands=[struck, HAND])


def test_the_end_says_who_won_and_what_is_owed(board):
    # 62 against −70 is 132 behind: 13 whole steps of 10, at $1 each.
    page = board(rules={"end": {"target": 50}, "stakes": {"cents": 100}}, hands=[HAND])
    assert "Ann & Cat won" in page
    assert "Bob & Dan to pay Ann & Cat $13." in page
    assert "to go" not in page


def test_a_typed_hand_and_the_last_hand_are_marked(board):
    page = board(hands=[{"points": [62, -70]}, {"last": True, "void": True}])
    assert "Hand 3 Last hand" in page
    assert "1 typed Typed +62 62 Typed −70 −70" in page
    assert "Last hand" not in board(hands=[HAND])


def test_a_hand_that_a_forfeit_cut_short_is_the_last_listed(board):
    rules = {"penalties": [{"key": "renege", "name": "Renege", "points": 50, "forfeits": 1}]}
    page = board(rules=rules, hands=[HAND, {"penalties": [{"side": 0, "key": "renege"}]}])
    assert "Bob & Dan won Ann & Cat forfeited: Renege." in page
    assert "2 Cut short −50 12 Cut short 0 −70" in page


def test_an_abandoned_match_has_no_winner(board):
    assert "No winner" in board(hands=[HAND], ended="abandoned")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_has_a_board(script, stranger, preset):
    page = stranger.get(watch_path(script.create(rules=preset)))
    assert page.text.count('class="total"') == PRESETS[preset].table.sides


def test_the_page_gives_away_nothing_but_its_match(script, stranger):
    view = script.create(players=["<i>Ann", *NAMES[1:]], hands=[HAND])
    page = stranger.get(watch_path(view))
    assert "Set-Cookie" not in page.headers
    for secret in (view["id"], script.invite_url.split("/")[-1], "Friday Club", "<form", "<i>"):
        assert secret not in page.text
