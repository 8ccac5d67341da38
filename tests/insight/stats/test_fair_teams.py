from itertools import permutations
from random import Random

import pytest

from scorekeeper.insight.stats.fair_teams import Present, fairest
from scorekeeper.scoring.rules import Table


@pytest.mark.parametrize(("here", "seats", "sides"), [(4, 4, 2), (7, 4, 2), (7, 6, 2), (6, 6, 3)])
def test_no_seating_is_fairer_than_the_first_and_none_is_offered_twice(here, seats, sides):
    rng = Random(here)
    ratings = {str(name): rng.randint(800, 1200) for name in range(here)}

    def spread(seating):
        strengths = [sum(map(ratings.get, seating[side::sides])) for side in range(sides)]
        return max(strengths) - min(strengths)

    present = [Present(name, rating, 0) for name, rating in ratings.items()]
    splits = fairest(present, Table(players=seats, sides=sides), 3)
    assert spread(splits[0].seating) == min(map(spread, permutations(ratings, seats)))
    assert len({frozenset(map(frozenset, split.sides)) for split in splits}) == 3


def test_whoever_has_played_most_tonight_sits_out_even_if_that_is_less_even():
    present = [Present("New", 1400, 0), *(Present(name, 1000, 1) for name in "ABC")]
    tired = Present("D", 1000, 2)
    assert [split.sitting_out for split in fairest([tired, *present], Table(), 9)] == [[tired]] * 3
