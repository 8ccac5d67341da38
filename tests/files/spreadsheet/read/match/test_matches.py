from tests.support.sheets import ONE, SIDES, TWO, read, read_all, totals, workbook


def test_a_start_row_carries_on_from_paper():
    header = f"{SIDES},Us total,Us bags,Them total"
    assert totals(read(header, "Carried over,,,,,120,9,-40", f"1,{ONE}")) == [120 + 61 - 100, 20]


def test_whatever_does_not_count_is_said():
    found = read(SIDES, f"1,{ONE}", "Pizza break", f"3,{TWO}", "4,6,,6,")
    assert totals(found) == [111, 131]
    assert sorted(found.remarks) == [
        "Hand 4 (row 5) is not finished, so its bids and tricks do not count.",
        "Row 3 was not read: “Pizza break”.",
        "There is no hand 2 before hand 3 (row 4).",
    ]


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


def test_each_tab_is_a_match_and_other_tabs_are_named():
    header = SIDES.split(",")
    tabs = {"2024-01-05": [header, [1, 6, 7.0, 6, 6]], "Snacks": [["Crisps"]]}
    first, second = read_all(workbook(**tabs, Later=[header, [1, "5", 5, 7, 8]]))
    assert (totals(first), totals(second)) == ([61, 60], [50, 71])
    assert (first.match.played_at[:10], second.where) == ("2024-01-05", "Tab “Later”")
    assert first.remarks == ("Tab “Snacks” has no hands that could be found, and was not read.",)
