"""Every expected value here was worked out from tests/support/season.py, by the rules."""

import pytest

from tests.support.clients import NAMES, Script
from tests.support.season import MATCHES, RULES, board, play_season, profile, win


@pytest.fixture(autouse=True)
def season(script):
    play_season(script)


def standing(found):
    return found["matches"], found["wins"], found["streak"], found["longest_streak"]


def rates(found):
    return {name: (rate["count"], rate["of"]) for name, rate in found["rates"].items()}


def rivals(found):
    return {r["name"]: (r["matches"], r["ahead"], r["behind"]) for r in found["head_to_head"]}


def records(script, query=""):
    found = script.get(f"/records{query}").json
    return {name: (each["value"], each["holder"], each["match"]) for name, each in found.items()}


def test_wins_and_streaks_count_finished_matches_and_named_seats(script):
    assert {name: standing(player) for name, player in board(script).items()} == {
        "Ann": (4, 3, 2, 2),
        "Bob": (4, 2, -1, 2),
        "Cat": (4, 2, 1, 1),
        "Dan": (3, 1, -1, 1),
    }


def test_a_players_figures_use_their_own_tricks_only_where_recorded(script):
    ann = profile(script, "Ann")
    assert rates(ann) == {
        "bids_made": (6, 8),
        "average_bid": (3 + 2 + 5 + 4, 4),
        "bags_per_hand": (3 + 1 + 2 + 1, 8),
        "nils": (1, 1),
        "blind_nils": (1, 1),
        "blind_numbers": (1, 1),
        "tricks_over_bid": (1 + 0 - 2, 3),
        "side_tricks_over_bid": (2 + 1 - 1 + 0 - 2 + 1 + 1, 7),
    }
    assert ann["specials"] == {}
    assert profile(script, "Dan")["specials"] == {"10 for 2": {"count": 1, "of": 1}}
    assert rivals(ann) == {"Bob": (3, 2, 1), "Dan": (3, 2, 1), "Cat": (1, 1, 0)}


def test_one_lucky_match_does_not_make_a_best_partner(script):
    ann = profile(script, "Ann")
    together = [(each["name"], each["wins"], each["matches"]) for each in ann["partnerships"]]
    assert together == [("Ann & Cat", 2, 3), ("Ann & Bob", 1, 1)]
    assert ann["best_partner"]["name"] == "Cat"


def test_a_partnership_has_figures_of_its_own(script):
    pair = profile(script, "Cat", "Ann")
    assert standing(pair) == (3, 2, 1, 1)
    assert rates(pair) == {
        "bids_made": (4, 5),
        "average_bid": (6 + 4 + 7 + 2 + 8, 5),
        "bags_per_hand": (5, 5),
        "nils": (1, 2),
        "blind_nils": (0, 0),
        "blind_numbers": (0, 0),
        "tricks_over_bid": (2 + 1 - 1 + 0 + 1, 5),
        "side_tricks_over_bid": (3, 5),
    }
    assert rivals(pair) == {"Bob & Dan": (2, 1, 1)}


def test_special_bids_add_up_across_matches(script):
    for _ in range(2):
        script.create(**MATCHES["second"], rules=RULES)
    failed = {"bids": [4, None], "tricks": [4, 9], "specials": [{"side": 1, "key": "ten_for_two"}]}
    win(script, hands=[failed])
    assert profile(script, "Bob", "Dan")["specials"] == {"10 for 2": {"count": 3, "of": 4}}


def test_typed_hands_and_a_forfeit_count_for_wins_and_points_but_not_for_bids(script):
    before = profile(script, "Dan")
    script.create(id="typed", players=NAMES, hands=[{"points": [300, 10]}], ended="forfeit 0")
    dan = profile(script, "Dan")
    assert (dan["matches"], dan["wins"]) == (3 + 1, 1 + 1)
    assert dan["rating"]["value"] > before["rating"]["value"]
    assert rates(dan) == rates(before)
    assert records(script)["best_hand"] == (300, "Ann & Cat", "typed")


def test_club_records(script):
    assert records(script) == {
        "comeback": (53 + 70, "Ann & Bob", "third"),
        "best_hand": (251, "Ann & Bob", "third"),
        "longest_match": (3, "Ann & Bob v Cat & Dan", "third"),
    }


def test_a_period_includes_both_its_nights_and_a_tied_record_stays_with_the_first(script):
    query = "?from=2025-03-07&to=2025-03-07"
    ann = profile(script, "Ann", query=query)
    assert standing(ann) == (2, 1, -1, 1)
    assert rates(ann)["bids_made"] == (3, 4)
    assert records(script, query) == {
        "best_hand": (200, "Bob & Dan", "second"),
        "longest_match": (2, "Ann & Cat v Bob & Dan", "first"),
    }
    assert board(script, "?from=2025-03-15")["Dan"]["rank"] is None


def test_a_correction_to_an_old_match_flows_through(script):
    was = MATCHES["third"]["hands"][1]
    script.change("third", hand=2, was=was, now=was | {"tricks": [[1, 5], 7]})
    # The blind nil now fails: −70 − 149 + 121 = −98 against 33, and the match is not over.
    assert standing(board(script)["Ann"]) == (3, 2, 1, 1)
    assert rates(profile(script, "Ann"))["blind_nils"] == (0, 0)
    script.change("third", field="ended", was=None, now="called")
    assert standing(board(script)["Cat"]) == (4, 3, 2, 2)
    assert rates(profile(script, "Ann"))["blind_nils"] == (0, 1)
    assert records(script)["best_hand"] == (200, "Bob & Dan", "second")


def test_naming_a_seat_later_counts_the_match_for_that_player(script):
    named = ["Ann", "Bob", "Cat", "Dan"]
    script.change(
        "fourth", field="players", was=script.view("fourth")["match"]["players"], now=named
    )
    assert standing(profile(script, "Bob", "Dan")) == (3, 1, -1, 1)


def test_a_tie_is_a_match_that_nobody_wins_and_ends_a_streak(script):
    win(script, start=[{"score": 0}, {"score": 41}])
    assert standing(board(script)["Ann"]) == (5, 3, 0, 2)
    assert rivals(profile(script, "Ann"))["Bob"] == (4, 2, 1)


def test_a_match_with_no_names_sets_no_record(script):
    before = records(script)
    script.create(hands=[{"bids": [1, 7], "tricks": [6, 7]}] * 4, ended="called")
    assert records(script) == before


@pytest.mark.parametrize("key", ["0", "1-1", "1-2-3-4", "Ann", "1-", "9" * 30])
def test_what_is_no_player_is_not_found(script, key):
    assert script.get(f"/players/{key}").status_code == 404


def test_another_club_sees_none_of_it(app, script):
    other = Script(app)
    assert other.get(f"/players/{board(script)['Ann']['id']}").status_code == 404
    assert other.get("/players").json == {"players": [], "partnerships": []}
    assert other.get("/records").json == {}
