from collections import Counter
from itertools import combinations, permutations

import pytest

from scorekeeper.pairing.draws.round_robin import draw_round_robin


def games(fixtures):
    return [each.sides[0] + each.sides[1] for each in fixtures if each.sides[1]]


def test_everyone_meets_everyone_once_and_is_in_every_round_once():
    for count in range(2, 65):
        fixtures = draw_round_robin(count)
        met = sorted(tuple(sorted(game)) for game in games(fixtures))
        assert met == list(combinations(range(count), 2))
        seats = [(each.round, seed) for each in fixtures for side in each.sides for seed in side]
        rounds = range(1, count + count % 2)
        assert sorted(seats) == [(number, seed) for number in rounds for seed in range(count)]
        assert fixtures == sorted(fixtures, key=lambda each: each.round)


@pytest.mark.parametrize("count", [3, 5, 7, 13, 31])
def test_nobody_has_two_byes_in_one_cycle(count):
    byes = [each for each in draw_round_robin(count, cycles=2) if not all(each.sides)]
    assert [each.round for each in byes] == list(range(1, 2 * count + 1))
    for cycle in byes[:count], byes[count:]:
        assert sorted(each.sides for each in cycle) == [((seed,), ()) for seed in range(count)]


@pytest.mark.parametrize("count", [2, 5, 8])
def test_the_second_cycle_swaps_sides(count):
    played = games(draw_round_robin(count, cycles=2))
    assert sorted(played) == list(permutations(range(count), 2))


@pytest.mark.parametrize("count", [7, 8])
def test_each_is_named_first_in_about_half_their_games(count):
    first = Counter(seed for seed, _ in games(draw_round_robin(count)))
    assert {first[seed] for seed in range(count)} <= {(count - 1) // 2, count // 2}


@pytest.mark.parametrize("rounds", [1, 5, 7, 10, 99])
def test_stopping_early_keeps_the_first_rounds(rounds):
    whole = draw_round_robin(5, cycles=2)
    assert draw_round_robin(5, 2, rounds) == [each for each in whole if each.round <= rounds]


def test_a_full_hall_can_play_a_few_rounds():
    assert len({frozenset(game) for game in games(draw_round_robin(256, rounds=5))}) == 5 * 128


def test_one_entrant_is_refused():
    with pytest.raises(ValueError, match="at least two"):
        draw_round_robin(1)
