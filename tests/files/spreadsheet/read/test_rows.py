import pytest

from tests.support.sheets import PLAYERS, SIDES, csv, read, read_all, refusal, totals, workbook

ONE, TWO = "6,7,6,6", "5,5,7,8"  # 61 to 60, and 50 to 71
UNNUMBERED = SIDES.removeprefix("Hand,")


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


def test_a_start_row_carries_on_from_paper():
    header = f"{SIDES},Us total,Us bags,Them total"
    assert totals(read(header, "Carried over,,,,,120,9,-40", f"1,{ONE}")) == [120 + 61 - 100, 20]


def test_a_total_row_may_add_up_the_hands_numbers_too():
    found = read(f"Date,{SIDES}", f"2024-03-25,1,{ONE}", f",2,{TWO}", "Total,3,11,12,13,14")
    assert (totals(found), found.remarks) == ([111, 131], ())


def test_rows_that_were_only_numbered_are_not_hands():
    found = read(SIDES, f"1,{ONE}", "2,,,,", "3")
    assert (len(found.match.hands), found.remarks) == (1, ())


def test_whatever_does_not_count_is_said():
    found = read(SIDES, f"1,{ONE}", "Pizza break", f"3,{TWO}", "4,6,,6,")
    assert totals(found) == [111, 131]
    assert sorted(found.remarks) == [
        "Hand 4 (row 5) is not finished, so its bids and tricks do not count.",
        "Row 3 was not read: “Pizza break”.",
        "There is no hand 2 before hand 3 (row 4).",
    ]


def test_a_dealer_whose_name_looks_like_a_label_still_deals():
    header = PLAYERS.replace("Hand", "Dealer").replace("Ann", "Max")
    found = read(header, "Max,3,4,3,3,3,3,3,3")
    assert (totals(found), found.match.hands[0].dealer) == ([61, 60], 0)


def test_hands_after_the_end_are_pointed_out():
    found = read(SIDES, f"1,{ONE}", f"2,{TWO}", rules={"end": {"target": 50}})
    assert totals(found) == [61, 60]
    assert "Hand 2 (row 3) comes after the match was won" in found.remarks[0]


def test_a_title_details_and_notes_are_kept():
    lines = ("Easter at Gran’s", "Date: 31 March 2024", "Place,Leeds", f"{SIDES},Notes")
    match = read(*lines, f"1,{ONE},Close one").match
    assert match.played_at == "2024-03-31T18:00:00Z"
    assert (match.place, match.notes) == ("Leeds", "Easter at Gran’s\nHand 1: Close one")


def test_a_preset_that_the_sheet_names_is_used_when_none_is_chosen():
    assert totals(read("Rules,Family", SIDES, "1,10 for 2,10,3,3", rules=None)) == [200, 30]


@pytest.mark.parametrize(
    "lines",
    [
        (SIDES, f"1,{ONE}", f"2,{ONE}", f"1,{TWO}"),
        (SIDES, f"1,{ONE}", f"2,{ONE}", "Final", "", SIDES, f"1,{TWO}"),
        (f"Game,{SIDES}", f"1,1,{ONE}", f",2,{ONE}", f"2,3,{TWO}"),
        (SIDES, f"1,{ONE}", f"2,{ONE}", "Game 2", f"3,{TWO}"),
        (UNNUMBERED, "Game 1", ONE, ONE, "Game 2", TWO),
        (UNNUMBERED, ONE, "Total", ONE, "Winner: Us", TWO),
        (UNNUMBERED, ONE, ONE, "8 March 2024", TWO),
        (f"Date,{UNNUMBERED}", f"3/1/24,{ONE}", f",{ONE}", f"3/8/24,{TWO}"),
        (
            f"Date,{UNNUMBERED}",
            f"3/1/24 23:50,{ONE}",
            f"3/2/24 00:10,{ONE}",
            f"3/22/24 20:00,{TWO}",
        ),
        (f"Date,{SIDES}", f"3/1/24,1,{ONE}", f"3/8/24,2,{ONE}", f"3/8/24,1,{TWO}"),
    ],
)
def test_one_sheet_can_hold_several_matches(lines):
    assert [totals(found) for found in read_all(csv(*lines))] == [[122, 120], [50, 71]]


def test_each_stacked_match_has_the_date_above_it():
    lines = ("Date,2024-01-05", SIDES, f"1,{ONE}", "Date,2024-01-12", SIDES, f"1,{TWO}")
    days = [found.match.played_at[:10] for found in read_all(csv(*lines))]
    assert days == ["2024-01-05", "2024-01-12"]


@pytest.mark.parametrize(
    "lines",
    [
        ("Spades 1 March 2024", SIDES, "1,{}", "2,{}", "1,{}", "Spades 22 March 2024", "1,{}"),
        ("Date,2024-03-01", SIDES, "1,{}", "2,{}", "1,{}", "Date,2024-03-22", "1,{}"),
        (f"Date,{SIDES}", "3/1/2024,1,{}", ",2,{}", ",1,{}", "3/22/2024,1,{}"),
    ],
)
def test_a_date_holds_for_the_matches_below_it_until_the_next(lines):
    found = read_all(csv(*(line.format(ONE) for line in lines)))
    assert [each.match.played_at[5:10] for each in found] == ["03-01", "03-01", "03-22"]


def test_a_lone_date_under_the_hands_is_theirs():
    found = read(SIDES, f"1,{ONE}", "Date,2024-03-01", f"Total,{ONE}")
    assert found.match.played_at == "2024-03-01T18:00:00Z"


def test_a_date_under_each_match_is_not_given_to_the_next():
    lines = (SIDES, f"1,{ONE}", f"2,{ONE}", "Date,2024-03-01", f"1,{TWO}", "Date,2024-03-08")
    assert "“Date” is also given in row 4" in refusal(csv(*lines))


def test_a_header_repeated_for_a_new_page_is_the_same_match():
    assert totals(read(SIDES, f"1,{ONE}", SIDES, f"2,{TWO}")) == [111, 131]


def test_each_tab_is_a_match_and_other_tabs_are_named():
    header = SIDES.split(",")
    tabs = {"2024-01-05": [header, [1, 6, 7.0, 6, 6]], "Snacks": [["Crisps"]]}
    first, second = read_all(workbook(**tabs, Later=[header, [1, "5", 5, 7, 8]]))
    assert (totals(first), totals(second)) == ([61, 60], [50, 71])
    assert (first.match.played_at[:10], second.where) == ("2024-01-05", "Tab “Later”")
    assert first.remarks == ("Tab “Snacks” has no hands that could be found, and was not read.",)


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ((f"2,{ONE}", f"2,{TWO}"), "Row 3: hand 2 comes after hand 2."),
        ((f"2,{ONE}", f"1,{TWO}"), "Row 3: hand 1 comes after hand 2."),
        ((f"1,{ONE}", f"Misdeal,{TWO}"), "Row 3: “Misdeal” is not a hand’s number."),
        ((f'1,{ONE},"oops', f"2,{TWO}"), 'Row 2: a quotation mark (") is opened and never'),
        ((f"1,{ONE}", f"2,{ONE}", f"Final,{TWO}"), "Row 4: “Final” marks a closing row, but"),
        ((), "Row 1: there are no hands under this header."),
    ],
)
def test_rows_that_cannot_be_trusted_are_refused(lines, said):
    assert refusal(csv(SIDES, *lines)).startswith(said)
