"""Matches that the club has, in the same or another version, or that an upload has twice."""

import json

from tests.support.archives import HAND
from tests.support.clients import NAMES
from tests.support.club_pages import words
from tests.support.importing import press, stored, upload
from tests.support.sheets import ONE, SIDES, TWO, csv

BOOK = "Date,Team 1,Score 1,Team 2,Score 2"
OTHER = {"bids": [6, 6], "tricks": [7, 6]}


def match_file(*hands, day="2024-03-01", players=NAMES):
    match = {"rules": "family", "players": players, "hands": hands, "played_at": day}
    return json.dumps(match).encode()


def test_the_same_match_another_version_and_a_copy_are_told_apart(script, member):
    held = script.create(players=NAMES, hands=[HAND, HAND], played_at="2024-03-01T20:15:00Z")
    files = {
        "version": match_file(HAND, OTHER),
        "copy": match_file(HAND, OTHER),
        "same": match_file(HAND, HAND),
        "next_game": match_file(OTHER, {"bids": [5, 7], "tricks": [5, 8]}),
        "other_night": match_file(HAND, HAND, day="2024-03-02"),
        "other_table": match_file(HAND, HAND, players=["Eve", *NAMES[1:]]),
    }
    page = upload(member, **files)
    for said in ("already here", "another version", "twice in this upload"):
        assert words(page).count(said) == 1
    assert page.text.count(f'href="/matches/{held["id"]}/review') == 2
    press(member, page, "Save 4 matches")
    assert len(stored(script)) == 5


def test_a_draft_beside_the_finished_sheet_is_pointed_out(member):
    page = upload(member, draft=match_file(HAND), final=match_file(HAND, OTHER))
    assert words(page).count("This upload has another version") == 1


def test_a_repeat_that_typed_names_and_days_uncover_is_shown_or_told(script, member):
    script.create(players=NAMES, hands=[OTHER], played_at="2024-03-01T20:15:00Z")
    script.create(players=NAMES, hands=[{"bids": [4, 8], "tricks": [4, 9]}], played_at="2024-03-02")
    page = upload(member, pad=csv(SIDES, f"1,{ONE}", f"2,{TWO}", "1,4,4,8,9"))
    typed = {f"players-0-{at}": NAMES for at in (0, 1)}
    page = press(member, page, "Save", typed | {"day-0-0": "2024-03-01", "day-0-1": "2024-03-02"})
    assert ("The club has another version" in page.text, len(stored(script))) == (True, 2)
    saved = press(member, page, "Save 1 match")
    assert "Imported 1 match. Skipped 1 repeat." in member.get(saved.location).text


def test_results_that_are_alike_are_each_saved_and_known_again(script, member):
    result = "Aces,500,Kings,300"
    undated = csv(BOOK.removeprefix("Date,"), result, result)
    rows = [f"2024-03-0{day},{result}" for day in (1, 2)] + ["2024-03-01,Jacks,500,Tens,300"]
    press(member, upload(member, undated=undated, dated=csv(BOOK, *rows)), "Save 5 matches")
    assert len(stored(script)) == 5
    again = upload(member, undated=undated, dated=csv(BOOK, *rows))
    assert words(again).count("Already here") == 5
    assert "Save adds nothing" in again.text
