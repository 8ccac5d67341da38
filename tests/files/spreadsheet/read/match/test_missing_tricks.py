import random

import pytest

from scorekeeper.scoring import parse_match, score
from tests.support.nonsense import LENGTH
from tests.support.sheets import ONE, SIDES, answering, csv, guided, read, totals

BIDS = "Us bid,Us total,Them bid,Them total"


@pytest.mark.parametrize(
    ("bid", "points", "tricks"),
    [("Nil/4", 141, (0, 5)), ("4n", 141, (5, 0)), ("N 4", -59, (1, 4)), ("n4", -138, (2, 3))],
)
def test_the_score_shows_how_a_nil_went(bid, points, tricks):
    found = read(f"{SIDES},Us score", f"1,{ONE},61", f"2,{bid},5,7,8,{61 + points}")
    assert (found.match.hands[1].tricks[0], found.differences) == (tricks, ())
    assert not found.questions[0].is_open


def test_with_no_score_a_nil_is_taken_as_made_and_asked_about():
    content = csv(SIDES, "1,Nil/4,5,7,8")
    [found] = guided(content).matches
    assert (totals(found), found.questions[0].is_open) == ([141, 71], True)
    assert "does not say how the nil for Us went" in found.remarks[0]
    [found] = guided(content, answers=answering(found.questions[0], "Took 1 trick")).matches
    assert totals(found) == [-100 + 40 + 1, 71]


def test_tricks_follow_from_bids_and_totals_through_nils_sets_and_bag_penalties():
    for seed in range(6 * LENGTH):
        rng, hands = random.Random(seed), []
        for took in rng.choices(range(4, 10), k=12):
            bids = [rng.randint(3, 7), rng.randint(3, 6)]
            hands.append({"bids": bids, "tricks": [took, 13 - took]})
        hands[3] = {"bids": [["nil", 4], 5], "tricks": [[0, 6], 7]}
        rules = {"preset": "family", "end": {"target": None}}
        match = parse_match({"rules": rules, "hands": hands})
        lines = [
            ",".join(
                f"{'N/4' if isinstance(bid, list) else bid},{side.total}"
                for bid, side in zip(hand["bids"], row.sides, strict=True)
            )
            for hand, row in zip(hands, score(match).hands, strict=True)
        ]
        assert read(BIDS, *lines, rules=rules).match.hands == match.hands


def test_where_the_tricks_do_not_follow_the_score_is_kept_as_typed():
    found = read(BIDS, "6,61,6,60", "8,-19,8,-20", "5,41,7,51", "6,102,6,111", "5,,6,")
    assert [hand.points for hand in found.match.hands] == [None, (-80, -80), (60, 71), None, None]
    assert totals(found) == [102, 111]
    assert "Hand 2 (row 3): its tricks do not follow from −80 and −80" in " ".join(found.remarks)
    assert "no tricks make 60 and 71 from its bids" in found.differences[0]


def test_a_closing_total_shows_that_a_nil_failed():
    found = read(f"{SIDES},Us total", "1,Nil/4,5,7,8", f"2,{ONE}", "Total,,,,,2")
    assert (totals(found), found.differences) == ([-100 + 41 + 61, 131], ())
    assert not found.questions[0].is_open
