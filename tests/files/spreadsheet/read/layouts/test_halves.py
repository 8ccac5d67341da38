import pytest

from scorekeeper.files.reading import join_sides
from tests.support.sheets import ONE, SIDES, csv, read_all, refusal, totals, workbook

US, THEM = csv("Hand,Bid,Books", "1,6,7", "2,5,5"), csv("Hand,Bid,Books", "1,6,6", "2,7,8")


@pytest.mark.parametrize(
    ("first", "second", "sides"),
    [
        (US, THEM, ["Aces", "Kings"]),
        (
            csv("Us bid,Us won", "6,7", "5,5"),
            csv("Them bid,Them won", "6,6", "7,8"),
            ["Us", "Them"],
        ),
        (csv("Bid,Total", "6,61", "5,111"), csv("Bid,Total", "6,60", "7,131"), ["Aces", "Kings"]),
        (
            csv("Ann bid,Ann won,Cat bid,Cat won", "3,4,3,3", "2,2,3,3"),
            csv("Bob bid,Bob won,Dan bid,Dan won", "3,3,3,3", "4,4,3,4"),
            ["Ann & Cat", "Bob & Dan"],
        ),
    ],
)
def test_a_file_for_each_side_makes_one_match(first, second, sides):
    whole = csv(SIDES, f"1,{ONE}")
    files = [("friday-aces.csv", first), ("other.csv", whole), ("friday-kings.csv", second)]
    (name, content, sources), other = join_sides(files)
    assert (name, sources) == ("friday-aces.csv + friday-kings.csv", (0, 2))
    assert other == ("other.csv", whole, (1,))
    [found] = read_all(content)
    assert (found.match.side_names, totals(found)) == (sides, [111, 131])


def test_the_tricks_show_which_files_go_together():
    later = [csv("Hand,Bid,Books", f"1,4,{took}", f"2,4,{took}") for took in (4, 9)]
    files = list(zip("abcd", [US, later[0], later[1], THEM], strict=True))
    assert [sources for _, _, sources in join_sides(files)] == [(0, 3), (1, 2)]


def test_a_tab_for_each_side_makes_one_match():
    tabs = {
        name: [line.split(",") for line in each.decode().split()]
        for name, each in (("Us", US), ("Them", THEM))
    }
    [found] = read_all(workbook(**tabs))
    assert (found.match.side_names, totals(found)) == (["Us", "Them"], [111, 131])


def test_one_side_alone_asks_for_the_other():
    assert "together with the other side’s file" in refusal(US)


def test_a_slip_does_not_keep_two_sides_apart():
    [(_, content, _)] = join_sides([("us", US), ("them", THEM.replace(b"7,8", b"7,7"))])
    assert "Hand 2 (row 3): the tricks add up to 12" in refusal(content)
