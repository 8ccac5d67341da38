from datetime import date, time

import pytest

from scorekeeper.pairing.setting_up.estimate import about, estimate, game_minutes
from scorekeeper.pairing.setting_up.ways import Calendar, Options, stages_for
from scorekeeper.scoring import parse_rules


def rules(**end):
    return parse_rules({"preset": "standard", "end": end})


@pytest.mark.parametrize(
    ("end", "minutes"),
    [({}, 50), ({"target": 260}, 30), ({"hands": 4}, 20), ({"minutes": 30}, 35)],
)
def test_a_game_ends_at_its_first_limit(end, minutes):
    assert game_minutes(rules(**end)) == minutes


@pytest.mark.parametrize(
    ("way", "count", "options", "tables", "games", "sittings"),
    [
        ("knockout", 2, {"third_place": True}, None, 1, 1),
        ("knockout", 13, {}, None, 12, 4),
        ("knockout", 8, {"third_place": True}, 2, 8, 4),
        ("knockout", 8, {}, 1, 7, 7),
        ("two_lives", 2, {}, None, 2, 2),
        ("two_lives", 13, {}, None, 24, 8),
        ("all_play_all", 5, {"twice": True}, None, 20, 10),
        ("all_play_all", 6, {}, 2, 15, 8),
        ("qualifying", 13, {}, None, 18 + 7, 3 + 3),
        ("qualifying", 3, {"rounds": 9}, None, 3 + 1, 3 + 1),
        ("mixer", 9, {"play_off": 4}, None, 14 + 1, 7 + 1),
    ],
)
def test_games_and_time(way, count, options, tables, games, sittings):
    found = estimate(stages_for(way, count, Options(**options)), count, rules(), tables)
    assert (found.games, found.minutes) == (games, 55 * sittings - 5)


def test_time_is_rounded():
    said = [about(each) for each in (1, 52, 80, 125, 215, 1000)]
    assert said == ["5 minutes", "50 minutes", "1½ hours", "2 hours", "3½ hours", "17 hours"]


def test_a_leagues_dates_run_on_into_its_knockout():
    options = Options(rounds=2, calendar=Calendar(date(2027, 1, 8), time(19, 30), weeks=2))
    assert [stage.dates for stage in stages_for("qualifying", 6, options)] == [
        ["2027-01-08T19:30", "2027-01-22T19:30"],
        ["2027-02-05T19:30", "2027-02-19T19:30"],
    ]
