from collections import Counter
from random import Random

import pytest

from scorekeeper.pairing.draws.fixtures import Fixture, Source
from scorekeeper.pairing.draws.knockout import draw_knockout


def play(fixtures, choose=min):
    """Passes byes on, and gives each real game as its fixture, winner and loser."""
    outcomes, games = [], []
    for fixture in fixtures:
        if fixture.sources:
            seeds = [outcomes[each.fixture][each.takes] for each in fixture.sources]
        else:
            seeds = [seed for side in fixture.sides for seed in side]
        seeds = [seed for seed in seeds if seed is not None]
        winner = choose(seeds) if seeds else None
        loser = next((seed for seed in seeds if seed != winner), None)
        outcomes.append({"winner": winner, "loser": loser})
        if loser is not None:
            games.append((fixture, winner, loser))
    return games


def test_byes_go_to_the_top_seeds():
    first = [each.sides for each in draw_knockout(6) if each.round == 1]
    assert first == [((0,), ()), ((3,), (4,)), ((1,), ()), ((2,), (5,))]


def test_the_best_seeds_meet_as_late_as_they_can():
    for count in range(2, 65):
        games = play(draw_knockout(count))
        last = games[-1][0].round
        assert len(games) == count - 1
        assert [each.bracket for each, _, _ in games] == ["winners"] * (count - 2) + ["final"]
        for fixture, winner, loser in games:
            left = 2 ** (last - fixture.round + 1)
            assert winner + loser == left - 1


@pytest.mark.parametrize("lives", [1, 2])
@pytest.mark.parametrize("count", [2, 3, 4, 5, 13, 32, 256])
def test_each_fixture_comes_the_round_after_its_sources(count, lives):
    fixtures = draw_knockout(count, lives, third_place=True)
    assert fixtures == sorted(fixtures, key=lambda each: each.round)
    sources = [source for each in fixtures for source in each.sources or ()]
    assert len(set(sources)) == len(sources)
    for at, fixture in enumerate(fixtures):
        assert (fixture.sources is None) == (fixture.round == 1)
        if fixture.sources:
            assert fixture.sides == ((), ())
            assert all(each.fixture < at for each in fixture.sources)
            assert fixture.round == 1 + max(fixtures[s.fixture].round for s in fixture.sources)


@pytest.mark.parametrize("bracket", ["winners", "losers"])
def test_lines_within_a_bracket_never_cross(bracket):
    fixtures = draw_knockout(32, lives=2)
    sources = [s for each in fixtures if each.bracket == bracket for s in each.sources or ()]
    lines = [each.fixture for each in sources if each.takes == "winner"]
    assert lines == sorted(lines)


def test_the_beaten_semi_finalists_play_for_third_before_the_final():
    assert draw_knockout(4, third_place=True)[2:] == [
        Fixture(2, sources=(Source(0, "loser"), Source(1, "loser")), bracket="third_place"),
        Fixture(2, sources=(Source(0, "winner"), Source(1, "winner")), bracket="final"),
    ]


@pytest.mark.parametrize(("count", "lives"), [(2, 1), (3, 1), (8, 2)])
def test_third_place_needs_four_entrants_and_one_life(count, lives):
    assert draw_knockout(count, lives, third_place=True) == draw_knockout(count, lives)


def test_two_lives_bring_the_unbeaten_side_and_one_beaten_once_to_the_final():
    chance = Random(1)
    for count in range(2, 65):
        fixtures = draw_knockout(count, lives=2)
        *games, (final, winner, loser) = play(fixtures, chance.choice)
        losses = Counter(beaten for _, _, beaten in games)
        assert sorted(losses[seed] for seed in range(count)) == [0, 1] + [2] * (count - 2)
        assert {losses[winner], losses[loser]} == {0, 1}
        assert final.bracket == "final"
        unbeaten = final.sources[0]
        assert (fixtures[unbeaten.fixture].bracket, unbeaten.takes) == ("winners", "winner")


# Losers of the first two rounds can be kept in opposite halves, and of the first four in different
# quarters. So a rematch waits for a round of one game with 8 lines, and of two games with up to 64.
@pytest.mark.parametrize(("count", "width"), [(7, 1), (8, 1), (13, 2), (16, 2), (32, 2), (64, 2)])
def test_no_early_rematch_in_the_losers_bracket(count, width):
    fixtures = draw_knockout(count, lives=2)
    widths = Counter(each.round for each in fixtures if each.bracket == "losers")
    first_drop = 3
    chance = Random(count)
    for _ in range(100):
        met = set()
        for fixture, *seeds in play(fixtures, chance.choice):
            if fixture.bracket == "losers" and frozenset(seeds) in met:
                assert fixture.round > first_drop
                assert widths[fixture.round] <= width
            met.add(frozenset(seeds))


def test_one_entrant_is_refused():
    with pytest.raises(ValueError, match="at least two"):
        draw_knockout(1)
