"""An event in plain words."""

import pytest

from scorekeeper.pairing.facts import Result, StagePlan
from scorekeeper.pairing.running.advancing import advance
from scorekeeper.pairing.running.stages import go_on
from scorekeeper.pairing.words import Wording, format_name, ordinal, outlook, side_label
from tests.support.drawn import drawn, finish, finish_all


def said(event):
    return [str(outlook(event, at)) for at in range(len(event.entrants))]


def test_formats_and_places_have_plain_names():
    stages = [{"format": "knockout", "lives": 2}, {"format": "round_robin", "cycles": 2}]
    assert [format_name(StagePlan(**each)) for each in stages] == [
        "Lose twice and you’re out",
        "Everyone plays everyone twice",
    ]
    assert " ".join(map(ordinal, (1, 2, 3, 11, 22, 113))) == "1st 2nd 3rd 11th 22nd 113th"


@pytest.mark.parametrize(
    ("count", "keys", "names"),
    [
        (9, {"third_place": True}, "Round 1, Quarter-final, Semi-final, Third place, Final"),
        (4, {"lives": 2}, "Round 1, Winners’ final, Losers’ round 1, Losers’ final, Final"),
        (3, {"lives": 2}, "Round 1, Winners’ final, Losers’ final, Final"),
    ],
)
def test_a_knockout_names_the_rounds_that_have_games(count, keys, names):
    event = drawn(count, {"format": "knockout"} | keys)
    words = Wording(event)
    found = dict.fromkeys(words.round_name(each) for each in event.games if not each.bye)
    assert ", ".join(found) == names


def test_an_unknown_side_looks_past_byes_and_a_no_show_renumbers_nothing():
    event = drawn(3, {"format": "knockout", "lives": 2})
    losers_final = event.games[-2]
    numbers = [Wording(event).game_number(each) for each in event.games]
    assert [side_label(event, losers_final, side) for side in (0, 1)] == [
        "Loser of game 2",
        "Loser of table 1",
    ]
    assert Wording(event).side_label(losers_final, 1, by_table=False) == "Loser of game 1"
    event.games[1].result = Result(scores=[0, 0], verdict="neither", how="forfeit")
    advance(event, 0)
    assert side_label(event, losers_final, 1) == "Bye"
    assert [Wording(event).game_number(each) for each in event.games] == numbers


def test_the_outlook_through_a_knockout():
    event = drawn(5, {"format": "knockout"}, tables=1)
    assert said(event)[0] == "Waiting for an opponent. Semi-final, against the winner of table 1."
    assert said(event)[1] == "Waiting for a table. Semi-final, against T2."
    assert said(event)[3] == "Table 1. Quarter-final, against T4."
    finish(event)
    assert said(event)[4] == "Out. Won 0, lost 1."
    finish_all(event)
    assert [outlook(event, at).headline for at in range(3)] == [
        "Won the event",
        "Finished 2nd",
        "Finished joint 3rd",
    ]


def test_the_outlook_in_a_queue():
    event = drawn(5, {"format": "rise_and_fly"})
    event.entrants[4].withdrawn = True
    assert said(event)[2:] == ["Up next.", "2nd in the queue. After T2.", "Left the queue."]


def test_a_mixers_player_has_a_partner_and_goes_on_as_one_of_a_pair():
    players = [{"players": [name]} for name in "ABCDE"]
    event = drawn(players, {"format": "mixer", "rounds": 1}, {"format": "knockout", "top": 4})
    assert sum(", with " in each for each in said(event)) == 4
    finish_all(event)
    assert said(event)[0].startswith("Waiting for the next draw. Won ")
    go_on(event)
    advance(event, 0)
    headlines = sorted(outlook(event, at).headline for at in range(5))
    assert headlines == ["Finished 5th"] + ["Table 1"] * 4


@pytest.mark.parametrize(
    ("second", "headline"),
    [("2027-01-08T21:00", "Waiting for table 1 to finish"), ("2027-01-15", "Plays another day")],
)
def test_nobody_is_kept_waiting_for_next_weeks_fixture(second, headline):
    event = drawn(3, {"format": "round_robin", "dates": ["2027-01-08T19:30", second]})
    assert {outlook(event, at).headline for at in range(3)} == {"Table 1", headline}
