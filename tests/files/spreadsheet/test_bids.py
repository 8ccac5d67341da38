import pytest

from tests.support.sheets import PLAYERS, SIDES, read, totals


@pytest.mark.parametrize(
    ("written", "bid"),
    [
        *((word, "nil") for word in ("0", "0.0", "N", "Nil", " NIL ", "nello", "nil.")),
        *((word, "blind_nil") for word in ("BN", "BNL", "Blind Nil", "blind-nil", "blind_nil")),
        *((word, 4) for word in ("4", "4.0", '"4,00"', "\uff14", "'4")),
    ],
)
def test_a_bid_is_read_however_it_is_spelt(written, bid):
    found = read(PLAYERS, f"1,{written},0,3,3,3,7,4,3", rules="standard")
    assert found.match.hands[0].bids[0] == (bid, 3)


def test_zero_stays_zero_where_the_rules_have_a_plain_zero():
    found = read(PLAYERS, "1,0,1,3,3,3,6,3,3", rules={"bidding": {"zero": True}})
    assert totals(found) == [30 + 4, 60]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("10 for 2,11,3,2", [201, -30]),
        ("ten_for_two,9,3,4", [-100, 31]),
        ("LITTLE MO (made),7,3,6", [250, 33]),
        ("Little Mo - failed,7,3,6", [-250, 33]),
        ("Little Mo,5,3,8", [-250, 35]),
        ("Big Mo,13,3,0", [500, -30]),
        ("6E+00,7E+00,6,6", [61, 60]),
        ("Nil/4,0/5,3+3,8", [141, 62]),
    ],
)
def test_a_sides_cell_takes_specials_and_partners(row, expected):
    assert totals(read(SIDES, f"1,{row}")) == expected
