from tests.support.sheets import ONE, SIDES, TWO, csv, read, read_all, refusal, totals


def test_each_stacked_match_has_the_date_above_it():
    lines = ("Date,2024-01-05", SIDES, f"1,{ONE}", "Date,2024-01-12", SIDES, f"1,{TWO}")
    days = [found.match.played_at[:10] for found in read_all(csv(*lines))]
    assert days == ["2024-01-05", "2024-01-12"]


def test_a_lone_date_under_the_hands_is_theirs():
    found = read(SIDES, f"1,{ONE}", "Date,2024-03-01", f"Total,{ONE}")
    assert found.match.played_at == "2024-03-01T18:00:00Z"


def test_a_date_under_each_match_is_not_given_to_the_next():
    lines = (SIDES, f"1,{ONE}", f"2,{ONE}", "Date,2024-03-01", f"1,{TWO}", "Date,2024-03-08")
    assert "“Date” is also given in row 4" in refusal(csv(*lines))


def test_a_header_repeated_for_a_new_page_is_the_same_match():
    assert totals(read(SIDES, f"1,{ONE}", SIDES, f"2,{TWO}")) == [111, 131]
