"""Typed hands, last hands, forfeits, bonuses and the table's words, as a sheet spells them."""

import pytest

from scorekeeper.files.writing import export_blank, export_match
from scorekeeper.scoring import parse_match, parse_rules, score
from tests.support.sheets import ONE, SIDES, csv, read, read_all, refusal, totals

TYPED = f"{SIDES},Us typed score,Them typed score"
RULES = {
    "words": {"trick": "book", "bag": "sandbag"},
    "penalties": [{"key": "ace", "name": "Last trick with an ace", "points": 10, "bonus": True}],
}
MATCH = {
    "rules": RULES,
    "teams": ["Us", "Bag Ladies"],
    "hands": [
        {"bids": [6, 7], "tricks": [8, 5]},
        {"points": [0, -40], "penalties": [{"side": 0, "key": "ace"}]},
        {"bids": [4, None], "last": True},
    ],
    "ended": "forfeit 1",
}


def exported(match):
    return export_match(parse_match(match), "csv").content.decode("utf-8-sig")


def test_an_export_speaks_the_tables_words_and_keeps_typed_figures_apart():
    header, *rows = exported(MATCH).splitlines()
    headings = ("bid", "books", "typed score", "penalties and bonuses", "points", "total")
    each = [f"{side} {word}" for side in MATCH["teams"] for word in (*headings, "sandbags")]
    assert header.split(",") == ["Hand", "Dealer", *each, "Status"]
    assert rows[1] == "2,Player 1,,,0,Last trick with an ace,10,72,2,,,-40,,-40,-110,0,"
    assert rows[2].endswith(',"Not finished, last hand"')
    assert any(row.startswith("Ended,forfeited by Bag Ladies,") for row in rows)


@pytest.mark.parametrize("edits", [{}, {" books": " tricks", " sandbags": " bags"}])
def test_it_is_read_back_in_either_words(edits):
    text = exported(MATCH)
    for old, new in edits.items():
        text = text.replace(old, new)
    [found] = read_all(text.encode())
    assert (found.match, found.differences) == (parse_match(MATCH), ())
    meanings = {column.meaning for column in found.columns}
    assert {"books of Us", "sandbag count of Bag Ladies, only checked"} <= meanings


def test_a_blank_sheet_speaks_them_too():
    assert b"Hand,Bid,Books," in export_blank(parse_rules(RULES), "csv").content


def test_where_there_are_bonuses_a_bare_number_is_not_guessed_to_be_lost():
    header = f"{SIDES},Us penalties and bonuses"
    assert totals(read(header, f"1,{ONE},-10", rules=RULES)) == [51, 60]
    assert "could be a penalty or a bonus" in refusal(csv(header, f"1,{ONE},10"), RULES)
    assert "is not a penalty or a bonus" in refusal(csv(header, f"1,{ONE},King"), RULES)


def test_points_beside_empty_bids_are_not_a_typed_hand():
    header = f"{TYPED},Us points,Them points"
    found = read(header, f"1,{ONE},,,61,60", "2,,,,,,,50,71", "3,,,,,20,(30),20,-30")
    assert [hand.points for hand in found.match.hands] == [None, (20, -30)]
    assert totals(found) == [81, 30]
    assert "There is no hand 2" in found.remarks[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,,,,,62,", "one number for each side"),
        ("1,,,,,62,lots", "under “Them typed score”, “lots” is not a whole number"),
        (f"1,{ONE},61,60", "its score is typed, so it can have no bids"),
    ],
)
def test_a_typed_hand_that_is_unclear_is_refused(row, cause):
    assert refusal(csv(TYPED, row)).startswith("Hand 1 (row 2): ")
    assert cause in refusal(csv(TYPED, row))


def test_a_last_hand_ends_the_match_and_may_leave_a_gap_for_no_tricks():
    result = score(read(f"{SIDES},Status", "1,7,13,4,,LAST HAND").match).result
    assert (result.winner, result.reason) == (0, "time")


@pytest.mark.parametrize("ending", ["forfeit 1", "forfeited by Nobody"])
def test_a_forfeit_that_names_no_side_is_not_guessed_at(ending):
    found = read(SIDES, f"1,{ONE}", f"Ended,{ending}")
    assert found.match.ended is None
    assert "“forfeited by Us”" in found.remarks[0]


@pytest.mark.parametrize("teams", [("Team A", "Team B"), ("Team B", "Team A"), ("Aces", "Team A")])
def test_on_someones_own_sheet_team_a_is_a_name_like_any_other(teams):
    found = read(SIDES.replace("Us", teams[0]).replace("Them", teams[1]), f"1,{ONE}")
    assert (found.match.teams, totals(found)) == (teams, [61, 60])


def test_a_team_that_took_the_name_of_an_unnamed_one_comes_back():
    match = {"teams": ["Team B", ""], "hands": MATCH["hands"][:1], "ended": "forfeit 1"}
    [found] = read_all(exported(match).encode())
    assert found.match == parse_match(match)


def test_a_result_with_no_hands_comes_back_with_its_winner():
    match = {"teams": ["Us", "Them"], "start": [{"score": 90}, {"score": -20}], "ended": "won 1"}
    assert "Ended,won by Them" in exported(match)
    [found] = read_all(exported(match).encode())
    assert (found.match, found.differences) == (parse_match(match), ())
