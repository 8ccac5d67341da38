from collections import Counter
from itertools import combinations, groupby, islice, product

import pytest

from scorekeeper.pairing.draws.mixer import default_rounds, draw_mixer
from scorekeeper.pairing.draws.partners import partner_rounds


def assert_fair_partners(count, rounds):
    partners = [set() for _ in range(count)]
    games = [0] * count
    for pairs in rounds:
        players = [player for pair in pairs for player in pair]
        assert len(set(players)) == len(players) == count - count % 4
        for a, b in pairs:
            for player, partner in (a, b), (b, a):
                assert partner not in partners[player] or len(partners[player]) == count - 1
                partners[player].add(partner)
                games[player] += 1
        assert max(games) - min(games) <= 1


def checked_draw(count, rounds=None):
    fixtures = draw_mixer(count, rounds)
    by_round = [
        (number, [side for each in games for side in each.sides])
        for number, games in groupby(fixtures, lambda each: each.round)
    ]
    last = rounds or default_rounds(count)
    assert [number for number, _ in by_round] == list(range(1, last + 1))
    assert_fair_partners(count, [pairs for _, pairs in by_round])
    return fixtures


def times_opposed(count, fixtures):
    met = Counter(frozenset(two) for each in fixtures for two in product(*each.sides))
    return {met[frozenset(two)] for two in combinations(range(count), 2)}


@pytest.mark.parametrize(
    ("count", "rounds"), [(4, 3), (5, 5), (6, 7), (7, 10), (8, 7), (10, 11), (11, 13), (64, 63)]
)
def test_the_default_is_as_many_rounds_as_fit_with_no_partner_twice(count, rounds):
    assert default_rounds(count) == rounds


def test_partners_and_sit_outs_are_fair_for_every_count_and_into_a_second_cycle():
    for count in range(8, 65):
        assert_fair_partners(count, islice(partner_rounds(count), default_rounds(count) + 3))


@pytest.mark.parametrize("count", [4, 5, 8, 9, 12, 13, 16, 17, 20, 21])
def test_a_whist_drive_has_each_oppose_each_exactly_twice(count):
    assert times_opposed(count, checked_draw(count)) == {2}


@pytest.mark.parametrize("count", [6, 7, 10, 11, 14, 15, 18, 19, 22, 23, 24, 25, 39, 62, 63, 64])
def test_otherwise_each_opposes_each_between_once_and_three_times(count):
    assert times_opposed(count, checked_draw(count)) <= {1, 2, 3}


@pytest.mark.parametrize(("count", "rounds"), [(6, 15), (7, 21)])
def test_six_or_seven_come_out_even_after_each_partnership_twice(count, rounds):
    assert times_opposed(count, checked_draw(count, rounds)) == {4}


@pytest.mark.parametrize("count", [4, 5, 6, 7, 8, 9, 12])
def test_a_small_mixer_is_even_wherever_it_stops(count):
    for rounds in range(1, 3 * default_rounds(count)):
        times = times_opposed(count, checked_draw(count, rounds))
        assert max(times) - min(times) <= 2


@pytest.mark.parametrize(("count", "rounds"), [(10, 60), (11, 60), (15, 40), (24, 50)])
def test_a_long_mixer_does_not_drift(count, rounds):
    times = times_opposed(count, checked_draw(count, rounds))
    assert max(times) - min(times) <= 3


@pytest.mark.parametrize(("count", "rounds"), [(16, 3), (30, 5), (64, 10), (255, 6)])
def test_nobody_opposes_anyone_twice_in_a_short_mixer(count, rounds):
    assert times_opposed(count, checked_draw(count, rounds)) == {0, 1}


def test_the_same_count_gives_the_same_draw():
    assert draw_mixer(15, 20) == draw_mixer(15, 20)


def test_three_players_are_refused():
    with pytest.raises(ValueError, match="at least four"):
        draw_mixer(3)
