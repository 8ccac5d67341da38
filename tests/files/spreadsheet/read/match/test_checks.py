import pytest

from tests.support.sheets import (
    ONE,
    SIDES,
    TWO,
    read,
    totals,
)


def test_a_wrong_total_is_reported_and_never_trusted():
    found = read(f"{SIDES},Us total", f"1,{ONE},62", f"2,{TWO},112", "Final,,,,,112")
    assert totals(found) == [111, 131]
    assert found.differences == (
        "Hand 1 (row 2): “Us total” says “62”, but the rules make it 61. "
        "It also differs in 2 later rows.",
    )


@pytest.mark.parametrize(("score", "bags"), [(50, 0), (111, 1)])
def test_score_and_bags_may_be_the_hands_or_running(score, bags):
    lines = (f"1,{ONE},61,1", f"2,{TWO},{score},{bags}", "Total,11,12,13,14,111,1")
    found = read(f"{SIDES},Us score,Us bags", *lines)
    assert (found.checked, found.differences) == (6, ())


def test_a_special_marked_against_its_tricks_is_reported():
    [difference] = read(SIDES, "1,10 for 2 (made),9,3,4").differences
    assert "10 for 2 is marked made, but by the tricks it failed" in difference


@pytest.mark.parametrize("cell", ["100", "Bags: -100", "100 (#1)"])
def test_a_penalty_that_may_be_the_bag_penalty_is_queried(cell):
    [difference] = read(f"{SIDES},Us penalty", f"1,1,11,2,2,{cell}").differences
    assert "may be the one for bags" in difference


@pytest.mark.parametrize(
    ("heading", "cell"), [("Us penalty", 50), ("Them penalty", 100), ("Us adjustment", -100)]
)
def test_other_charges_are_not_taken_for_the_bag_penalty(heading, cell):
    assert read(f"{SIDES},{heading}", f"1,1,11,2,2,{cell}").differences == ()
