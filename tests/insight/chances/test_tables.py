"""The play-out repeats part of the scoring, and must agree with it hand for hand."""

from random import Random
from typing import get_args

import pytest

from scorekeeper.insight.chances.deals import DealMaker
from scorekeeper.insight.chances.positions import positions
from scorekeeper.insight.chances.tables import Deals, Tables
from scorekeeper.scoring import parse_match, score
from scorekeeper.scoring.sheet import Reason
from tests.support.random_matches import random_hand, random_match
from tests.support.random_rules import random_rules


def replay(written):
    """Gives how the match ended."""
    match = parse_match(written)
    sheet, maker = score(match), DealMaker(match.rules)
    (_, start), *later = positions(match, sheet)
    tables = Tables.at([start])
    for place, position in later:
        deal = maker.deal(match.hands[place - 1], is_first=place == 1)
        winners = tables.play(match.rules, Deals.of([deal]))[:, 0].nonzero()[0].tolist()
        is_last = sheet.result and sheet.result.hand == place
        assert winners == ([sheet.result.winner] if is_last else []), written
        expected = vars(Tables.at([position]))
        for name in ("totals", "bags") if is_last else expected:
            assert getattr(tables, name).tolist() == expected[name].tolist(), (name, written)
    return sheet.result and sheet.result.reason


def test_it_scores_and_ends_random_matches_as_the_scoring_does():
    rng, reasons = Random(17), set()
    for _ in range(200):
        rules = random_rules(rng)
        hands = []
        while len(hands) < 8:
            if "points" not in (hand := random_hand(rng, rules, is_first=not hands)):
                hands.append(hand)
        written = random_match(rng, rules, most_hands=0)
        reasons.add(replay(written | {"hands": hands, "ended": None}))
    assert reasons - {None} == set(get_args(Reason)) - {"time", "called", "abandoned"}


FATAL = {
    "table": {"players": 3, "sides": 3},
    "specials": [{"key": "moon", "name": "Moon", "tricks": 7, "decides": True}],
    "penalties": [{"key": "cheat", "name": "Cheating", "forfeits": 1}],
    "end": {"sets": 1, "all_tricks": True},
}
MOON, CHEAT = ([{"side": side, "key": key} for side in range(3)] for key in ("moon", "cheat"))
ALL_SET = {"bids": [6, 6, 6], "tricks": [5, 4, 4]}
FAILED_MOON = {"bids": [None, 6, 7], "tricks": [5, 4, 4], "specials": MOON[:1]}


@pytest.mark.parametrize(
    "hands",
    [
        [ALL_SET, ALL_SET | {"bids": [5, 6, 7]}],
        [ALL_SET | {"penalties": CHEAT[:1]}, {"bids": [1, 1, 1], "tricks": [13, 0, 0]}],
        [ALL_SET | {"penalties": CHEAT, "bids": [6, 7, 8]}],
        [FAILED_MOON],
        [FAILED_MOON | {"penalties": CHEAT[1:2]}],
        [{"bids": [None, 1, 1], "tricks": [7, 4, 2], "specials": MOON[:1], "penalties": CHEAT[:1]}],
    ],
)
def test_it_leaves_the_same_sides_in_when_several_fall_together(hands):
    replay({"rules": FATAL, "hands": hands})
