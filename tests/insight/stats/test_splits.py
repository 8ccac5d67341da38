from random import Random

from scorekeeper.insight.stats import splits
from scorekeeper.insight.stats.counts import Counts, Rate, count_hands, habit
from scorekeeper.insight.stats.figures import FIGURES, hands_behind
from scorekeeper.scoring import parse_match, score
from tests.support.random_matches import random_match


def split(match, seats):
    match = parse_match(match)
    counts = count_hands(match, score(match), seats)
    rates = {key: counts.rate(key) for key in splits.KEYS}
    return {key: (rate.count, rate.of) for key, rate in rates.items() if rate.of}


PAIRS = {
    "rules": {"bidding": {"first_hand": "bids_itself"}},
    "hands": [
        {"tricks": [6, 7]},  # 60 to 70, with no bids; seat 3 deals
        {"bids": [[3, 2], 7], "tricks": [[1, 5], 7]},  # 51 and 70; seat 0 deals
        {"points": [100, 0]},  # now 211 to 140
        {"bids": [8, 4], "tricks": [7, 6]},  # −80 and 42; seat 2 deals
        {"bids": [[4, 4], 4], "tricks": [9, 4], "void": True},
        {"bids": [[4, 4], 4]},
    ],
}


def test_a_player_has_no_bid_or_turn_of_their_own_when_their_side_bids_as_one():
    side = {
        "side_bid_5": (1, 1),
        "side_bid_8": (0, 1),
        "behind": (1, 1),
        "behind_won": (0, 1),
        "ahead": (0, 1),
        "ahead_won": (0, 1),
        "turn_last": (1, 2),
        "turn_last_won": (0, 2),
    }
    assert split(PAIRS, [0, 2]) == side
    # One trick on a bid of 3 is still made, since the side's bid was.
    assert split(PAIRS, [0]) == side | {
        "own_bid_3": (1, 1),
        "seat_last": (1, 1),
        "seat_last_won": (0, 1),
    }
    assert split(PAIRS, [2]).keys() - side.keys() == {"own_bid_2", "seat_2", "seat_2_won"}


def test_alone_a_player_is_ahead_only_of_everyone_and_a_nil_is_no_bid_to_make():
    match = {
        "rules": "three_player",
        "start": [{"score": 50}, {"score": 50}, {"score": 0}],
        "hands": [
            {"bids": [14, 1, 1], "tricks": [14, 2, 1], "dealer": 1},  # 140, 11 and 10
            {"bids": ["nil", 8, 8], "tricks": [0, 9, 8]},  # 100, 81 and 80
        ],
    }
    assert split(match, [0]) == {
        "own_bid_13": (1, 1),
        "level": (1, 1),
        "level_won": (1, 1),
        "seat_2": (1, 1),
        "seat_2_won": (1, 1),
        "ahead_won": (1, 1),
        "seat_1_won": (1, 1),
    }
    assert split(match, [2])["behind"] == (2, 2)


def test_counts_of_any_size_are_packed_and_add_up():
    chance = Random(1)
    rows = [[chance.randint(0, most) for _ in range(splits.WIDTH)] for most in (0, 78, 79, 999)]
    packed = "".join(map(splits.pack, rows))
    sums = [sum(column) for column in zip(*rows, strict=True)]
    assert splits.unpack(packed) == sums
    assert splits.unpack_one(packed, splits.KEYS[3]) == (sums[6], sums[7])


def test_under_any_rules_the_hands_behind_a_figure_add_up_to_it():
    chance = Random(2)
    for _ in range(25):
        match = parse_match(random_match(chance, most_hands=6))
        sheet = score(match)
        for seats in ([1], match.rules.table.seats(0)):
            counts = count_hands(match, sheet, seats)
            for figure in (each for each in FIGURES.values() if each.of(counts).of):
                values = [hand.value for hand in hands_behind(figure, match, sheet, [seats])]
                assert Rate(sum(values), len(values)) == figure.of(counts)
            by_score = sum(map(counts.rate, splits.SCORES), Rate())
            assert by_score == counts.rate("bids_made")
            sizes = splits.OWN_BIDS if len(seats) == 1 else splits.SIDE_BIDS
            assert sum(counts.rate(key).of for key in sizes) == counts.numbers


def test_nobody_has_a_habit_before_thirty_hands():
    assert habit(Rate(-58, 29)) is None
    habits = [habit(Rate(over, 32)) for over in (-9, -8, 8, 9)]
    assert habits == ["Overbids", "Bids true", "Bids true", "Underbids"]


def test_a_few_hands_of_a_players_own_give_way_to_enough_of_their_sides():
    assert Counts(recorded=2, over=-4, side_numbers=30, side_over=3).leaning == Rate(3, 30)
    assert Counts(recorded=2, over=-4, side_numbers=29, side_over=3).leaning == Rate(-4, 2)
