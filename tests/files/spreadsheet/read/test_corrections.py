import pytest

from scorekeeper.files.guidance import NOT_READ
from tests.support.sheets import ONE, SIDES, TWO, csv, guided, refusal, totals, workbook

SEASON = csv(f"Game,{SIDES}", f"1,1,{ONE}", "2,1,4,4,8,8", "2,2,dbl,five,7,8", "3,1,5,6,7,8")


def test_every_slip_is_found_at_once_and_spoils_only_its_own_match():
    sound, *slipped = guided(SEASON).matches
    assert (totals(sound), sound.slips) == ([61, 60], ())
    cells = [[cell.address for cell in slip.cells] for each in slipped for slip in each.slips]
    assert cells == [["D3", "F3"], ["C4"], ["D4"], ["D5", "F5"]]
    said = refusal(SEASON)
    assert all(cause in said for cause in ("add up to 12", "Which is meant?", "add up to 14"))


def test_corrections_put_them_right():
    slips = [slip for each in guided(SEASON).matches for slip in each.slips]
    cells = {slip.cells[0].place: text for slip, text in zip(slips, "5555", strict=True)}
    assert [totals(each) for each in guided(SEASON, cells=cells).matches] == [
        *([61, 60], [41 + 50, 80 + 71], [50, 71])
    ]


@pytest.mark.parametrize(
    ("lines", "address", "was", "now"),
    [
        (("Us,Them", "6/7,6/6", "5/6,7/8"), "A3", "5/6", "5/5"),
        ((",1,2", "Us bid,6,5", "Us won,7,x", "Them bid,6,7", "Them won,6,8"), "C3", "x", "5"),
        ((SIDES, f"2,{ONE}", f"2,{TWO}"), "A3", "2", "3"),
        ((SIDES, "1,6,,6,6", f"2,{TWO}"), "C2", "", "7"),
    ],
)
def test_a_slip_leads_back_to_the_cell_as_it_was_written(lines, address, was, now):
    cell = guided(csv(*lines)).matches[0].slips[0].cells[0]
    assert (cell.address, cell.text) == (address, was)
    assert totals(guided(csv(*lines), cells={cell.place: now}).matches[0]) == [111, 131]


@pytest.mark.parametrize("above", [["Wir A,Wir S,Sie A,Sie S,Wetter"], []])
def test_columns_that_were_not_understood_can_be_named(above):
    content = csv(*above, f"{ONE},9", f"{TWO},9")
    refused = guided(content)
    assert (bool(refused.error), refused.columns[1].sample) == (True, "7, 5")
    headings = [*SIDES.split(",")[1:], NOT_READ]
    cells = {each.place: text for each, text in zip(refused.columns, headings, strict=True)}
    assert totals(guided(content, cells=cells).matches[0]) == [111, 131]


def test_a_bad_header_in_one_tab_leaves_the_others():
    good, hand = SIDES.split(","), [1, 6, 7, 6, 6]
    book = workbook(A=[good, hand], B=[[*good[:4], "Them hauls"], hand])
    first, second = guided(book).matches
    assert (totals(first), first.slips) == ([61, 60], ())
    assert second.slips[0].message == "Tab “B”, row 1: there is no tricks column for Them."
    _, second = guided(book, cells={second.columns[4].place: "Them tricks"}).matches
    assert totals(second) == [61, 60]


def test_a_list_with_no_numbers_offers_its_columns_too():
    content = csv("Team 1,Team 2,Champ", "Aces,Kings,Kings")
    cells = {guided(content).columns[2].place: "winner"}
    assert guided(content, cells=cells).matches[0].match.ended == "won 1"
