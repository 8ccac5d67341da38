import pytest

from scorekeeper.files.spreadsheet.read.match.matches import MatchReader
from tests.support.sheets import ONE, PLAYERS, SIDES, answering, csv, guided, read, read_all, totals

TOGETHER = ("Ann", "Cat", "Bob", "Dan")  # as seats, when Ann & Bob play Cat & Dan
HAND = "4,3,3,4,2,4,3,2"  # Ann & Bob make 70 to 51, and Ann & Cat 61 to 60
WITH_TOTALS = f"{PLAYERS},Us total,Them total"


@pytest.mark.parametrize(
    ("figures", "players"),
    [
        ((70, 51), TOGETHER),
        ((61, 60), ("Ann", "Bob", "Cat", "Dan")),
        ((51, 70), ("Cat", "Ann", "Dan", "Bob")),
        ((-70, 53), ("Ann", "Bob", "Dan", "Cat")),
    ],
)
def test_the_totals_show_who_were_partners(figures, players):
    found = read(WITH_TOTALS, f"1,{HAND},{figures[0]},{figures[1]}")
    assert (found.match.players, totals(found), found.differences) == (players, [*figures], ())
    assert not found.questions[0].is_open


def test_one_wrong_total_does_not_hide_them():
    found = read(WITH_TOTALS, f"1,{HAND},80,51", f"2,{HAND},150,102")
    assert (found.match.side_names, totals(found)) == (["Ann & Bob", "Cat & Dan"], [140, 102])
    assert "says “80”, but the rules make it 70" in found.differences[0]


def test_totals_that_fit_nobody_change_nothing():
    found = read(WITH_TOTALS, f"1,{HAND},70,5", f"2,{HAND},14,10")
    assert (totals(found), found.questions[0].is_open) == ([122, 120], True)


def test_with_no_totals_it_asks_and_the_answer_holds_for_later_games():
    content = csv(f"Game,{PLAYERS}", f"1,1,{HAND}", f"2,1,{HAND}")
    first, _ = guided(content).matches
    [question] = first.questions
    assert (totals(first), question.is_open, len(question.options)) == ([61, 60], True, 3)
    found = guided(content, answers=answering(question, "Ann & Bob against Cat & Dan")).matches
    assert [(totals(each), each.questions[0].is_open) for each in found] == [([70, 51], False)] * 2


def test_players_who_are_moved_take_their_entries_with_them():
    content, moved = csv(PLAYERS, f"1,{HAND}"), ["Dan", "Bob", "Cat", "Ann"]
    seating = guided(content).matches[0].seating
    [found] = guided(content, answers={seating.key: seating.answer(moved)}).matches
    assert (list(found.match.players), totals(found)) == (moved, [51, 70])


@pytest.mark.parametrize(
    "lines",
    [
        ("Us bid 1,Us bid 2,Us won,Them bid 1,Them bid 2,Them won",),
        ("Us bid,Us bid,Us won,Them bid,Them bid,Them won",),
        ("Us,,,Them", "Bid,Bid,Won," * 2),
        ("Us,,,Them", "Bid 1,Bid 2,Won," * 2),
        ("Bid,Bid,Won," * 2,),
    ],
)
def test_a_sides_two_bids_can_share_a_tricks_column(lines):
    assert read(*lines, "1,5,7,4,2,6").match.hands[0].bids == ((1, 5), (4, 2))


@pytest.mark.parametrize(
    "above",
    ["Teams,Ann & Cat,Bob & Dan", "Teams: Ann & Cat v Bob & Dan", "Us: Ann & Cat,Them: Bob & Dan"],
)
def test_a_row_can_say_who_us_and_them_are(above):
    found = read(above, SIDES, f"1,{ONE}")
    assert (found.match.players, totals(found)) == (("Ann", "Bob", "Cat", "Dan"), [61, 60])


def test_totals_can_call_the_sides_by_their_numbers():
    found = read(f"{SIDES},Team 2 Score,Team 1 Score", f"1,{ONE},60,61", "2,5,5,7,8,131,121")
    assert found.differences == (
        "Hand 2 (row 3): “Team 1 Score” says “121”, but the rules make it 111.",
    )


def test_figures_are_not_said_to_agree_when_totals_went_unread():
    found = read(f"{SIDES},Us total,Rivals total", f"1,{ONE},61,99")
    assert (found.checked, found.remarks) == (0, ("Column G, “Rivals total”, was not read.",))


def test_with_no_totals_the_likeliest_partners_bid_near_their_tricks_and_it_is_asked():
    header = "Ann bid,Cat bid,Bob bid,Dan bid,Us tricks,Them tricks"
    found = read(header, *["5,4,2,2,9,4"] * 3)
    assert (found.match.players, totals(found)) == (("Ann", "Bob", "Cat", "Dan"), [270, 120])
    assert found.questions[0].is_open


@pytest.mark.parametrize("totals_headed", ["Us,Them", "Aces,Kings", "A&C total,B&D total"])
def test_totals_under_any_names_show_who_were_partners(totals_headed):
    found = read(f"Ann,Cat,Bob,Dan,{totals_headed}", "5/5,4/4,2/3,1/1,90,31")
    assert (found.match.players, totals(found)) == (("Ann", "Bob", "Cat", "Dan"), [90, 31])


def test_totals_that_fit_other_partners_as_well_settle_nothing():
    found = read(f"{PLAYERS},Us total,Them total", "1,3,4,3,3,3,3,3,3,61,60")
    assert found.questions[0].is_open


def test_totals_can_show_that_two_people_played_alone():
    header = "Ann bid,Ann tricks,Ann total,Bob bid,Bob tricks,Bob total"
    found = read(header, "Nil,0,100,9,13,94", rules=None)
    assert (found.match.players, totals(found)) == (("Ann", "Bob"), [100, 94])


def test_the_search_for_partners_stops_in_a_file_where_none_ever_fit(monkeypatch):
    readings, original = [], MatchReader.read
    monkeypatch.setattr(MatchReader, "read", lambda self: readings.append(1) or original(self))
    games = (f"{game},1,3,4,3,3,3,3,3,3,7,7" for game in range(40))
    assert len(read_all(csv(f"Game,{PLAYERS},Us total,Them total", *games))) == 40
    assert len(readings) < 40 * 6  # each has six orders
