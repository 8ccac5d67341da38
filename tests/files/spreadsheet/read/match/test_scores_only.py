import pytest

from tests.support.sheets import ONE, SIDES, csv, read, refusal, totals


@pytest.mark.parametrize(
    "rows",
    [
        ("Hand,Us score,The Aces score", "1,62,(70)", "2,50,41", "3,,", "Total,112,-29"),
        ("Hand,Us score,The Aces score", "1,62,-70", "2,50,41", ",112,-29"),
        ("Hand,Us typed score,The Aces typed score", "1,62,-70", "2,50,41"),
        ("Round,Us total,The Aces total", "1,62,-70", "2,112,-29"),
        ("Hand,Us total,The Aces total", "Start,100,5", "1,162,-65", "2,212,-24"),
        ("Hand,Us pts,Us total,The Aces pts,The Aces total", "1,62,62,-70,-70", "2,50,112,41,-29"),
    ],
)
def test_each_numbered_row_is_a_typed_hand(rows):
    found = read(*rows)
    assert [hand.points for hand in found.match.hands] == [(62, -70), (50, 41)]
    assert found.match.side_names == ["Us", "The Aces"]
    assert not found.differences
    assert len(found.columns) == len(rows[0].split(","))


def test_a_score_is_not_checked_against_itself():
    assert read("Hand,Us score,Them score", "1,62,-70").checked == 0


def test_the_figures_outweigh_the_heading():
    found = read("Hand,Us score,Them score", "1,62,-70", "2,112,-29", "Total,112,-29")
    assert (totals(found), found.differences) == ([112, -29], ())
    assert found.remarks == ("The scores were read as running totals.",)


def test_a_summary_under_a_full_scoresheet_is_not_another_match():
    found = read(SIDES, f"1,{ONE}", "Totals,,,,,Hand,Us score,Them score")
    assert [hand.points for hand in found.match.hands] == [None]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (
            ("Hand,Us score,Them score,Penalties", "1,62,-70,"),
            "may or may not include the penalties",
        ),
        (("Hand,Us score,Them score", "1,62,"), "one number for each side"),
    ],
)
def test_scores_that_are_unclear_are_refused(rows, cause):
    assert cause in refusal(csv(*rows))
