import csv
import random
from io import StringIO

import pytest

from scorekeeper.files.spreadsheet.delimited import write_csv
from scorekeeper.files.writing import export_blank, export_match
from scorekeeper.scoring import PRESETS, parse_match, score
from tests.support.clients import NAMES
from tests.support.nonsense import LENGTH
from tests.support.random_matches import random_match
from tests.support.sheets import ONE, SIDES, read, read_all, totals

HANDS = [{"bids": [[3, 3], [4, 3]], "tricks": [[5, 3], [2, 3]]}]


def rows_of(download):
    return list(csv.reader(StringIO(download.content.decode("utf-8-sig"))))


def assert_reads_as(rows, match):
    [found] = read_all(write_csv(rows).replace(b"'-", b"-"), rules=None)
    assert (found.match.players, found.match.rules) == (match.players, match.rules)
    assert (score(found.match), found.differences) == (score(match), ())


def test_columns_can_be_put_in_any_order():
    for seed in range(25 * LENGTH):
        rng = random.Random(seed)
        match = parse_match(random_match(rng, most_hands=3))
        rows = rows_of(export_match(match, "csv"))
        order = rng.sample(range(len(rows[0])), len(rows[0]))
        assert_reads_as([[row[at] for at in order] for row in rows], match)


@pytest.mark.parametrize("teams", [[], ["Aces", "Kings"]])
def test_so_can_those_of_the_hands_alone(teams):
    match = parse_match({"players": NAMES, "teams": teams, "hands": HANDS})
    rows = rows_of(export_match(match, "csv"))
    for row in rows[:3]:
        row[2], row[3] = row[3], row[2]
    assert_reads_as(rows, match)


@pytest.mark.parametrize("at", [0, 1, 3, 99])
@pytest.mark.parametrize(
    ("heading", "cell"), [("Mine", "x"), ("Notes", "ok"), ("My total", "0"), ("", "7")]
)
def test_a_column_can_be_filled_down_beside_it(at, heading, cell):
    match = parse_match({"players": NAMES, "hands": HANDS, "place": "Leeds"})
    rows = rows_of(export_match(match, "csv"))
    for row in rows:
        row.insert(at, heading if row is rows[0] else cell)
    assert_reads_as(rows, match)


def test_only_an_export_of_a_match_with_no_result_is_in_play():
    def is_in_play(**more):
        exported = export_match(parse_match({"hands": HANDS, **more}), "csv")
        return read_all(exported.content)[0].is_in_play

    assert (is_in_play(), is_in_play(ended="called")) == (True, False)
    assert not read(SIDES, f"1,{ONE}").is_in_play


def test_a_blank_sheet_takes_a_column_too_and_is_not_in_play():
    rows = [[*row, "x"] for row in rows_of(export_blank(PRESETS["family"], "csv"))]
    rows[0][-1], rows[2][1:9] = "", [3, 4, 3, 3, 3, 3, 3, 3]
    [found] = read_all(write_csv(rows), rules=None)
    assert (totals(found), found.match.rules, found.is_in_play) == (
        [61, 60],
        PRESETS["family"],
        False,
    )
