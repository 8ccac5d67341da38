from random import Random

from scorekeeper.pairing.setting_up.lineup import line_up, one_by_one, seeded
from scorekeeper.pairing.setting_up.pasted import read_list


def lineup(text, picked=(), size=2, lone_are_teams=False):
    return line_up(read_list(text), picked, size, lone_are_teams=lone_are_teams)


def order(found, seeding="listed", **ratings):
    return [each.shown for each in seeded(found, seeding, Random(1), ratings, 1000)]


def test_singles_are_drawn_into_pairs_and_the_last_is_the_odd_one():
    found = lineup("Ann & Cat\nBob\nDan\nEve", picked=["cat", "Femi", "Gus"])
    assert (found.count, found.problems) == (3, [])
    assert [each.shown for each in found.odd] == ["Gus"]
    first, *drawn = order(found)
    assert first == "Ann & Cat"
    assert sorted(" & ".join(drawn).split(" & ")) == ["Bob", "Dan", "Eve", "Femi"]


def test_a_name_on_its_own_is_a_team_only_where_sides_have_partners():
    assert lineup("Aces\nKings", lone_are_teams=True).count == 2
    alone = line_up(one_by_one(read_list("Aces: Ann, Cat\nBob")), [], 1, lone_are_teams=True)
    assert [each.players for each in alone.whole] == [("Ann",), ("Cat",), ("Bob",)]


def test_each_problem_names_its_line():
    text = f"Aces: Ann, Cat\n\nBob & ANN\nDan & Dan\naces: Eve, Femi\nGus & Hal & Ida\n{'x' * 61}"
    assert [each.split(".")[0] for each in lineup(text).problems] == [
        "Line 7: a name can be at most 60 letters long",
        "Line 3: “ANN” is already on line 1",
        "Line 4: “Dan” is twice",
        "Line 5: “aces” is already on line 1",
        "Line 6: “Gus & Hal & Ida” has 3 players, and these rules need 2 a side",
    ]


def test_seeding():
    found = lineup("Ann & Bob\nCat & Dan\nKings\nEve & Gus", lone_are_teams=True)
    rated = order(found, "ratings", ann=900, eve=1300, gus=900)
    assert rated == ["Eve & Gus", "Cat & Dan", "Kings", "Ann & Bob"]
    assert order(found, "shuffled") != order(found)
    assert sorted(order(found, "shuffled")) == sorted(order(found))
