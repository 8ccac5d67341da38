from scorekeeper.insight.narration.story import Feat
from scorekeeper.insight.roundup.moments import moments
from scorekeeper.insight.roundup.standings import Played, headline, standings


def played(seats, *totals, winner=0, sides=("Us", "Them")):
    return Played(str(totals), tuple(seats), sides, totals, winner)


NIGHT = [
    played("ABCD", 500, 490),
    played("ABDC", 510, 100),
    played("ACBD", 505, 300),
    played("BECD", 200, 200, winner=None),
]


def test_wins_come_before_points_and_those_who_are_level_share_a_place():
    assert [(each.rank, each.name, each.wins, each.points) for each in standings(NIGHT)] == [
        (1, "A", 3, 1515),
        (2, "D", 1, 1500),
        (3, "B", 1, 1295),
        (4, "C", 1, 1100),
        (5, "E", 0, 200),
    ]
    one = standings(NIGHT[:1])
    assert [each.rank for each in one] == [1, 1, 3, 3]
    assert headline(one, "night", is_over=True) == ("A & C", "won the night")
    assert headline(standings(NIGHT[3:]), "night", is_over=True)[0] == ""


def test_a_named_team_stands_for_its_unnamed_players_and_an_unnamed_one_for_nobody():
    seats = [f"Player {seat}" for seat in range(1, 5)]
    assert [each.name for each in standings([played(seats, 9, 1, sides=("Us", "Team B"))])] == [
        "Us"
    ]


def test_only_what_is_worth_telling_is_a_moment():
    def told(matches, comeback):
        records = {"comeback": (Feat(comeback, "Us", ""), "m")}
        found = moments(matches, standings(matches), records, {"A": 0})
        return [(each.title, each.holder, each.figure) for each in found]

    assert told(NIGHT, 120) == [
        ("Biggest comeback", "Us", "from 120 down"),
        ("Winning streak", "A", "3 in a row"),
        ("Closest finish", "Us", "by 10"),
        ("Biggest win", "Us", "by 410"),
    ]
    assert told(NIGHT[:1], 10) == []
    assert ("Closest finish", "Us", "by 205") in told(
        [NIGHT[0]._replace(is_forfeit=True), *NIGHT[1:]], 0
    )


def test_a_shared_moment_says_each_and_leads_to_nobody():
    (shared,) = moments([], [], {}, {"A": 2, "B": 2})
    assert (shared.holder, shared.figure, shared.player) == ("A, B", "2 each", None)
