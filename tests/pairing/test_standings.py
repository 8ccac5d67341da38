import pytest

from scorekeeper.pairing.facts import Award, Entrant, Event, Game, Result, Stage, StagePlan
from scorekeeper.pairing.standings import standings, tie_breaks


def game(first, second, scores=None, verdict=None, how="typed", **facts):
    sides = [side if isinstance(side, list) else [side] for side in (first, second)]
    if scores:
        verdict = int(scores[1] > scores[0]) if verdict is None else verdict
        facts["result"] = Result(scores=list(scores), verdict=verdict, how=how)
    return Game(**{"id": "g", "stage": 0, "round": 1, "sides": sides, **facts})


def won(winner, loser, by=100, **facts):
    return game(winner, loser, (200 + by, 200), **facts)


def forfeit(first, second, verdict, how="forfeit", **facts):
    return game(first, second, (0, 0), verdict, how, **facts)


def bye(entrant, **facts):
    return game(entrant, [], bye=True, **facts)


def rank(count, games, awards=(), withdrawn=(), **plan):
    event = Event(
        id="spring",
        name="Spring",
        rules={},
        entrants=[Entrant(name=f"P{at}", withdrawn=at in withdrawn) for at in range(count)],
        stages=[Stage(**{"format": "round_robin", "seeds": list(range(count)), **plan})],
        games=games,
        awards=list(awards),
    )
    return standings(event, 0)


def row(rows, entrant):
    return next(each for each in rows if each.entrant == entrant)


def order(rows):
    return [(each.entrant, each.place, each.separated_by) for each in rows]


def places(count, games, **plan):
    """Of a knockout, by entrant."""
    rows = rank(count, games, format="knockout", **plan)
    assert rows == sorted(rows, key=lambda each: (each.place, each.entrant))
    return [row(rows, entrant).place for entrant in range(count)]


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ({"format": "round_robin"}, ["wins", "head_to_head", "margin", "points"]),
        ({"format": "rise_and_fly"}, ["wins", "head_to_head", "margin", "points"]),
        ({"format": "mixer"}, ["average", "wins"]),
        ({"format": "mixer", "rank_by": ["points"]}, ["points"]),
    ],
)
def test_tie_breaks(plan, expected):
    assert tie_breaks(StagePlan(**plan)) == expected


def test_level_entrants_share_a_place_in_seed_order():
    rows = rank(4, [won(3, 0)], seeds=[0, 2, 1, 3])
    assert order(rows) == [(3, 1, None), (2, 2, None), (1, 2, None), (0, 4, "margin")]


def test_only_this_stage_and_its_seeds_count():
    award = Award(id="a", stage=1, entrant=0, wins=5)
    rows = rank(3, [won(0, 1, stage=1), won(1, 2)], [award], seeds=[0, 1])
    assert [(each.entrant, each.wins) for each in rows] == [(1, 1), (0, 0)]


def test_a_winner_can_be_behind_on_points():
    best = rank(2, [game(0, 1, (310, -40), verdict=1)])[0]
    assert (best.entrant, best.wins, best.points, best.against) == (1, 1, -40, 310)


def test_head_to_head_comes_before_margin():
    rows = rank(4, [won(1, 0, by=1), won(0, 2, by=300), won(2, 3), won(1, 3), won(0, 3)])
    assert order(rows)[:2] == [(1, 1, "head_to_head"), (0, 2, "head_to_head")]


def test_a_circle_of_wins_goes_to_margin():
    # Margins: 10 − 30, 50 − 10 and 30 − 50. Entrant 0 has 410 points, and entrant 2 has 430.
    rows = rank(3, [won(0, 1, by=10), won(1, 2, by=50), won(2, 0, by=30)])
    assert order(rows) == [(1, 1, "margin"), (2, 2, "points"), (0, 3, "points")]


def test_head_to_head_is_applied_again_to_a_smaller_group():
    # Four have two wins. Among them 0 and 1 have two, and 2 and 3 have one. Margin favours 0 and 2.
    among = [won(1, 0), won(1, 3), won(0, 2, by=500), won(0, 3), won(2, 1), won(3, 2)]
    rows = rank(5, [*among, won(2, 4, by=900), won(3, 4)])
    tied = [(entrant, place, "head_to_head") for place, entrant in enumerate([1, 0, 3, 2], 1)]
    assert order(rows) == [*tied, (4, 5, None)]


def test_a_forfeit_is_a_win_and_a_loss_that_leave_the_average_alone():
    rows = rank(3, [game(0, 1, (300, 100)), forfeit(0, 2, 0)])
    winner, absent = row(rows, 0), row(rows, 2)
    assert (winner.wins, winner.played, winner.points, winner.average) == (2, 2, 300, 300)
    assert (absent.losses, absent.played, absent.average) == (1, 1, None)


def test_both_lose_if_neither_shows():
    assert [(each.wins, each.losses) for each in rank(2, [forfeit(0, 1, "neither")])] == [
        (0, 1)
    ] * 2


@pytest.mark.parametrize(
    ("plan", "wins"),
    [
        ({}, 0),
        ({"rounds": 2}, 1),
        ({"rounds": 3}, 0),
        ({"rounds": 9}, 0),
        ({"rounds": 4, "cycles": 2}, 1),
        ({"format": "knockout", "rounds": 1}, 0),
    ],
)
def test_a_bye_is_a_win_only_in_a_round_robin_that_stops_early(plan, wins):
    rested = row(rank(3, [bye(2)], **plan), 2)
    assert (rested.wins, rested.points, rested.average) == (wins, 0, None)


def test_a_bye_is_not_won_until_earlier_games_are_over():
    assert row(rank(3, [game(0, 1), bye(1)], rounds=2), 1).wins == 0
    assert row(rank(3, [won(0, 1), bye(1)], rounds=2), 1).wins == 1


def test_a_bye_is_won_before_withdrawing_but_not_after():
    games = [bye(0), forfeit(1, 2, 1, "withdrawal"), bye(1), forfeit(0, 2, 1, "withdrawal"), bye(2)]
    rows = rank(5, games, withdrawn=[0, 1], rounds=3)
    assert [row(rows, entrant).wins for entrant in range(3)] == [1, 0, 3]


def test_awards_give_and_take():
    awards = [
        Award(id="a", stage=0, entrant=1, wins=2),
        Award(id="b", stage=0, entrant=0, points=-50),
    ]
    rows = rank(2, [game(0, 1, (300, 100))], awards)
    assert [(each.entrant, each.wins, each.points, each.average) for each in rows] == [
        (1, 2, 100, 100),
        (0, 1, 250, 250),
    ]


def test_streaks():
    games = [won(0, 1), won(0, 2), won(0, 1), won(2, 0), won(0, 2), game(0, 1)]
    rows = rank(3, games, format="rise_and_fly")
    assert [(each.streak, each.best_streak) for each in rows] == [(1, 3), (0, 1), (0, 0)]


def test_a_mixer_ranks_each_player_by_average_then_wins():
    # Points: 600 in 3 games, 1,000 in 4, 400 in 3, 800 in 4, 200 in 2, and no game yet.
    games = [game([0, 1], [2, 3], (300, 100)), game([0, 4], [1, 3], (100, 200))]
    games.append(game([2, 4], [3, 1], (100, 300)))
    games.append(game([1, 0], [3, 2], (200, 200), verdict=1))
    rows = rank(6, games, format="mixer")
    assert [each.average for each in rows] == [250, 200, 200, 400 / 3, 100, None]
    assert order(rows)[:3] == [(1, 1, None), (3, 2, "wins"), (0, 3, "wins")]


def test_equal_averages_tie_over_different_numbers_of_games():
    thirds = [game(0, 2, (points, -500)) for points in (100, 0, 0)]
    sixths = [game(1, 2, (points, -500)) for points in (10, 20, 30, 40, 50, 50)]
    assert [each.place for each in rank(3, thirds + sixths, rank_by=["average"])] == [1, 1, 3]


def test_no_average_ranks_below_a_negative_one():
    rows = rank(3, [game(1, 2, (-10, -200))], rank_by=["average"])
    assert [each.entrant for each in rows] == [1, 2, 0]


SEMIS = [won(0, 3, bracket="winners"), won(1, 2, bracket="winners")]
FINAL = {"round": 2, "bracket": "final"}
THIRD = {"round": 2, "bracket": "third_place"}


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ([game(0, 1, **FINAL)], [1, 1, 3, 3]),
        ([won(1, 0, **FINAL)], [2, 1, 3, 3]),
        ([game(3, 2, **THIRD), won(1, 0, **FINAL)], [2, 1, 3, 3]),
        ([won(3, 2, **THIRD), game(0, 1, **FINAL)], [1, 1, 4, 3]),
        ([won(3, 2, **THIRD), won(1, 0, **FINAL)], [2, 1, 4, 3]),
        ([forfeit(3, 2, "neither", **THIRD), won(1, 0, **FINAL)], [2, 1, 3, 3]),
        ([won(3, 2, **THIRD), forfeit(0, 1, "neither", **FINAL)], [2, 2, 4, 3]),
    ],
)
def test_a_knockout_ranks_by_how_far_each_got(later, expected):
    assert places(4, SEMIS + later) == expected


def test_a_bye_in_the_final_wins_the_bracket():
    games = [SEMIS[0], forfeit(1, 2, "neither", bracket="winners"), bye(0, **FINAL)]
    assert places(4, games) == [1, 2, 2, 2]


def test_nobody_is_first_if_nobody_reaches_the_final():
    semis = [forfeit(*sides, "neither", bracket="winners") for sides in [(0, 3), (1, 2)]]
    assert places(4, [*semis, bye([], **FINAL)]) == [2, 2, 2, 2]


def test_a_bracket_that_stands_ranks_by_who_went_on():
    games = [game(0, 3, (100, 300), bracket="winners", drawn_on=0), SEMIS[1], won(0, 1, **FINAL)]
    assert places(4, games) == [1, 2, 3, 3]
    assert row(rank(4, games, format="knockout"), 3).wins == 1


TO_THE_FINAL = [
    *SEMIS,
    won(0, 1, round=2, bracket="winners"),
    won(2, 3, round=2, bracket="losers"),
    won(1, 2, round=3, bracket="losers"),
]
UPSET = game(0, 1, (100, 300), round=4, bracket="final")


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        (SEMIS, [1, 1, 1, 1]),
        ([forfeit(0, 3, "neither", bracket="winners"), SEMIS[1]], [3, 1, 1, 3]),
        (TO_THE_FINAL, [1, 1, 3, 4]),
        ([*TO_THE_FINAL, won(0, 1, round=4, bracket="final")], [1, 2, 3, 4]),
        ([*TO_THE_FINAL, forfeit(0, 1, "neither", round=4, bracket="final")], [2, 2, 3, 4]),
        ([*TO_THE_FINAL, UPSET], [1, 1, 3, 4]),
        (
            [*TO_THE_FINAL, UPSET, game(0, 1, (100, 300), round=5, bracket="second_final")],
            [2, 1, 3, 4],
        ),
    ],
)
def test_with_two_lives_it_takes_two_losses_or_a_double_no_show(games, expected):
    assert places(4, games, lives=2) == expected
