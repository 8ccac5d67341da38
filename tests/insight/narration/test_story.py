import re
from random import Random

import pytest

from scorekeeper.insight.charts.totals import chart_totals
from scorekeeper.insight.narration.story import chat_lines, feats, headline
from scorekeeper.insight.narration.swings import TurningPoint
from scorekeeper.insight.stats.outcomes import line_up
from scorekeeper.scoring import parse_match, score
from tests.support.clients import NAMES
from tests.support.random_matches import random_match
from tests.support.random_rules import random_rules
from tests.support.season import MATCHES, ONE_HAND, RULES

BOSTON = {"bids": [None, 1], "tricks": [12, 1], "specials": [{"side": 0, "key": "boston"}]}


def played(**facts):
    match = parse_match({"rules": RULES, "players": NAMES, **facts})
    return match, score(match)


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ({}, "Under way at 81 to 40"),
        ({"ended": "abandoned"}, "Abandoned at 81 to 40"),
        ({"ended": "called", "start": [{"score": 0}, {"score": 41}]}, "A tie at 81 to 81"),
    ],
)
def test_a_match_with_no_winner_says_how_it_stands(facts, said):
    match = played(hands=ONE_HAND, **facts)
    assert headline(*match) == ("", said)


def test_a_match_that_the_leader_gave_up_is_no_comeback():
    match = played(hands=ONE_HAND, ended="forfeit 0")
    assert headline(*match) == ("Bob & Dan", "won by forfeit")
    assert "comeback" not in feats(*match)
    assert chat_lines(*match, "", None) == [
        "♠ Bob & Dan beat Ann & Cat by forfeit, 40 to 81",
        "1 hand",
        "Ann & Cat forfeited.",
        "Best hand: Ann & Cat, +81.",
    ]


def test_a_forfeit_that_leaves_two_sides_in_is_won_on_points():
    rules, hands = {"table": {"players": 3, "sides": 3}}, [{"points": [90, 20, 50]}]
    match = played(rules=rules, players=NAMES[:3], hands=hands, ended="forfeit 0")
    assert headline(*match) == ("Cat", "won with 50")


def test_a_side_that_is_out_finishes_last_whatever_its_total():
    finishes = line_up(*played(hands=[*ONE_HAND, BOSTON]), {0: 7, 1: 8, 2: 5})
    assert finishes == ((1, False, (5, 7), 0), (0, True, (8,), 1))


def test_an_unnamed_side_sets_no_record():
    match = played(players=["", "Bob", "", ""], hands=ONE_HAND, ended="called")
    assert feats(*match)["best_hand"].value == 40


def test_a_score_stays_after_a_right_to_left_name():
    match = played(players=["Ann", "", "Cat", "דוד"], hands=ONE_HAND, ended="called")
    assert chat_lines(*match, "", None)[0] == "♠ Ann & Cat beat Player 2 & דוד\u200e, 81 to 40"


def test_the_group_chat_gets_the_result_the_story_and_the_debt():
    match = played(**MATCHES["first"], rules=RULES | {"stakes": {"cents": 25}}, place="The porch")
    assert chat_lines(*match, "Fri 7 Mar", TurningPoint(1, "Bob & Dan got set on 6.")) == [
        "♠ Ann & Cat beat Bob & Dan, 203 to 11",
        "Fri 7 Mar · The porch · 2 hands",
        "Hand 1: Bob & Dan got set on 6.",
        "Best hand: Ann & Cat, +141.",
        "Bob & Dan to pay Ann & Cat $4.75.",
    ]


def test_any_match_is_told_and_charted_in_the_tables_words():
    rng = Random(13)
    for _ in range(100):
        rules = random_rules(rng) | {"words": {"trick": "book", "bag": "sandbag"}}
        match = played(**random_match(rng, rules))
        chart = chart_totals(*match)
        told = [*chat_lines(*match, "", None), *(chart.in_words if chart else ())]
        assert not re.search(r"\b(trick|bag)s?\b", " ".join(told), re.IGNORECASE)
