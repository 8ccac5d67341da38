import pytest

from scorekeeper.scoring import score
from tests.support.sheets import ONE, SIDES, csv, guided, read, read_all, totals, workbook

PAIRS = ("Ann & Cat", "Bob & Dan")


@pytest.mark.parametrize(
    "lines",
    [
        ("Team 1,Score 1,Team 2,Score 2", "{0},512,{1},348", "{0},290,{1},503"),
        ("Home,Away,Away score,Home score", "{0},{1},348,512", "{0},{1},503,290"),
        ("Team A,Team B,Score,Winner", "{0},{1},512-348,{0}", "{0},{1},290 to 503,B"),
        ("North,Points,East,Points", "{0},512,{1},348", "{0},290,{1},503"),
        ("P1,P2,Score,P3,P4,Score", "Ann,Cat,512,Bob,Dan,348", "Ann,Cat,290,Bob,Dan,503"),
        ("Game,{0} score,{1} score", "1,512,348", "2,290,503"),
        ("{0},{1}", "512,348", "290,503"),
        ("Game,Team,Score", "1,{0},512", "1,{1},348", "2,{0},290", "2,{1},503"),
    ],
)
def test_each_result_is_a_match_with_no_hands(lines):
    found = read_all(csv(*(line.format(*PAIRS) for line in lines)))
    assert [(totals(each), score(each.match).result.winner) for each in found] == [
        ([512, 348], 0),
        ([290, 503], 1),
    ]
    assert {(each.match.players, each.match.hands, each.checked) for each in found} == {
        (("Ann", "Bob", "Cat", "Dan"), (), 0)
    }


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (("Winner,Loser,Score", "Aces,Kings,348-512"), [512, 348]),
        (("Winners,Losers", "Aces,Kings"), [0, 0]),
        (("Home,Away,Score,Winner", "Aces,Kings,200-300,aces"), [200, 300]),
    ],
)
def test_a_winner_who_is_named_wins(lines, expected):
    found = read(*lines)
    assert (totals(found), score(found.match).result.winner) == (expected, 0)


def test_a_season_keeps_its_dates_and_places_and_lists_each_slip():
    first, second, third = guided(
        csv(
            "Date,Home,Away,Home score,Away score,Venue",
            "2025-03-07,Aces,Kings,512,348,Gran’s",
            ",Jacks,Queens,,",
            ",Aces,,500,480",
            "2025-03-14,Aces,Kings,5oo,480",
        )
    ).matches
    assert (first.match.place, first.slips) == ("Gran’s", ())
    assert [each.match.played_at[5:10] for each in (first, second, third)] == [
        *("03-07", "03-07", "03-14")
    ]
    assert [cell.address for each in (second, third) for cell in each.slips[0].cells] == [
        *("B4", "C4", "D5")
    ]
    assert third.remarks == ("Row 3 has no result, and was not read: “Jacks Queens”.",)


def test_beside_a_scoresheet_results_and_averages_are_summaries():
    [found] = read_all(
        workbook(
            Results=[["Home", "Away", "Score"], ["Us", "Them", "61-60"]],
            Averages=[["Team", "Bids", "Tricks"], ["Us", 45, 50], ["Them", 40, 41]],
            Friday=[SIDES.split(","), [1, *ONE.split(",")]],
        )
    )
    assert totals(found) == [61, 60]
    assert [remark[:14] for remark in found.remarks] == ["Tab “Results” ", "Tab “Averages”"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Red team,Red score,Blue team,Blue score\nAces,512,Kings,348",
        "Won,Score,Lost,Score\nAnn & Cat,512,Bob & Dan,348",
        "Date,Match,Result\n2025-03-07,Aces vs Kings,512 TO 348",
        "Team One,,Team Two\nAces,512,Kings,348",
        "Home,Result,Away,Result,Scorekeeper\nAces,512,Kings,348,Ann",
        "Team 1,Score 1,Team 2,Score 2,Total points\nAces,512,Kings,348,860",
        "Game,Team,Final score\n1,Aces,512\n1,Kings,348",
        "Played;Team 1;Team 2;Score\nMar 7, 2025;Aces;Kings;512-348",
        "Week,Team 1,Score 1,Team 2,Score 2\n1,Aces,512,Kings,348\nTeam,Wins,Losses\nAces,1,0",
    ],
)
def test_a_book_keeps_who_played_whatever_its_headings(sheet):
    [found] = read_all(sheet.encode())
    assert found.match.side_names in (["Aces", "Kings"], ["Ann & Cat", "Bob & Dan"])
    assert (totals(found), found.match.hands) == ([512, 348], ())
