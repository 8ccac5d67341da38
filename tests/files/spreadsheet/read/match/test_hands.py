import pytest

from tests.support.sheets import PLAYERS, SIDES, csv, read, refusal, totals


@pytest.mark.parametrize("partner", ["", "-", "10 for 2"])
def test_a_special_in_one_players_column_is_the_sides(partner):
    assert totals(read(PLAYERS, f"1,10 for 2,6,2,2,{partner},4,1,1")) == [200, 30]


def test_a_blind_number_in_one_players_column_is_the_sides():
    found = read(PLAYERS, "1,,4,3,3,Blind 6,3,3,3", rules={"blind": {"numbers": True}})
    assert totals(found) == [121, 60]


def test_penalties_and_adjustments_count():
    found = read(
        f"{PLAYERS},Penalties,Bob & Dan adjustment",
        "1,3,4,3,3,3,3,3,3,Renege (Ann); Bob: misdeal; 20 (Cat),Four aces: +15",
    )
    assert totals(found) == [-60 - 20, 60 - 50 + 15]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Double nil,7,6,6,", "can mean a blind nil, or a nil by both partners. Which is meant?"),
        ("Little Mo,7,6,6,", "Write “Little Mo (made)” or “Little Mo (failed)”"),
        ("6.5,7,6,6,", "under “Us bid”, “6.5” is not a bid"),
        ("-6,7,6,6,", "“-6” is not a bid"),
        ("-3 blind,7,6,6,", "“-3 blind” is not a bid"),
        ("6,#REF!,6,6,", "under “Us tricks”, “#REF!” is not a whole number"),
        ("6,7,6,5,", "the tricks add up to 12"),
        ("Nil,7,6,6,", "a nil is one player’s"),
        ("6,,6,6,", "There is nothing under “Us tricks”"),
        ("6,7,6,6,Renege", "does not say whose it is"),
        ("6,7,6,6,Sulking (Us)", "“Sulking” is not a penalty"),
    ],
)
def test_a_doubtful_cell_is_refused_with_its_hand_row_and_cause(row, cause):
    said = refusal(csv(f"{SIDES},Penalty", "", "1,6,7,6,6", f"2,{row}", "3,6,7,6,6"))
    assert said.startswith("Hand 2 (row 4): ")
    assert cause in said


def test_a_sides_column_must_agree_with_its_players():
    header = f"{PLAYERS},Ann & Cat bid"
    assert totals(read(header, "1,3,4,3,3,3,3,3,3,6")) == [61, 60]
    assert "do not agree" in refusal(csv(header, "1,3,4,3,3,3,3,3,3,7"))


@pytest.mark.parametrize("gap", ["", "-"])
def test_a_gap_is_no_tricks_once_the_others_have_all_thirteen(gap):
    assert totals(read(PLAYERS, f"1,nil,{gap},4,5,4,5,2,3")) == [141, 62]
    assert totals(read(PLAYERS, f"1,nil,{gap},4,5,4,4,2,3")) == [0, 0]
