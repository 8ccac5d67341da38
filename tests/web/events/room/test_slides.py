"""Cutting a bracket into parts, and the room into screenfuls."""

import pytest

from scorekeeper.pairing.words import Wording
from scorekeeper.web.events.room.brackets import bracket_parts
from scorekeeper.web.events.room.fixtures import fixtures_of
from scorekeeper.web.events.room.scene import Scene
from scorekeeper.web.events.room.slides import slides_of
from tests.support.drawn import drawn, finish


def games_in(parts):
    found = [game for part in parts for game in (*part.root.games(), part.third_place)]
    return {game.id for game in found if game}


@pytest.mark.parametrize("keys", [{"third_place": True}, {"lives": 2}])
def test_the_parts_of_a_bracket_fit_and_leave_out_only_byes(keys):
    for count in (*range(2, 20), 33, 256):
        event = drawn(count, {"format": "knockout"} | keys)
        parts = bracket_parts(Wording(event), 0, rows=8, columns=4)
        assert all(part.root.rows <= 8 and len(part.headings) <= 4 for part in parts)
        assert games_in(parts) >= {game.id for game in event.games if not game.bye}


def test_a_tv_shows_every_game_in_play_and_then_the_champion():
    event = drawn(13, {"format": "knockout", "lives": 2})
    while playing := {game.id for game in event.games if game.state == "ready"}:
        assert games_in(each.part for each in slides_of(Scene(event)) if each.part) >= playing
        finish(event, verdict=1)
    champion, bracket, standings = slides_of(Scene(event))
    assert (champion.kind, standings.kind) == ("champion", "standings")
    assert bracket.part.headings[-2:] == ["Final", "Second final"]


def test_a_small_night_is_one_screen_and_a_full_hall_leaves_nobody_out():
    (night,) = slides_of(Scene(drawn(4, {"format": "rise_and_fly"})))
    assert (night.kind, night.queue) == ("overview", ["T2", "T3"])
    slides = slides_of(Scene(drawn(256, {"format": "round_robin", "rounds": 1}, tables=100)))
    assert [table.number for each in slides for table in each.tables] == list(range(1, 101))
    assert sum(len(each.queue) for each in slides) == 28
    assert sum(len(rows) for each in slides for rows in each.columns) == 256
    assert len({each.key for each in slides}) == len(slides)


def test_a_long_list_of_fixtures_comes_in_pages():
    event = drawn(20, {"format": "round_robin"})
    first, second = fixtures_of(event, 99), fixtures_of(event, 2)
    assert (first.page, first.pages, len(first.rounds), len(second.rounds)) == (1, 2, 15, 4)


@pytest.mark.parametrize(("entrants", "kinds"), [(18, ["tables"]), (20, ["tables", "queue"])])
def test_a_short_queue_goes_under_the_tables(entrants, kinds):
    *slides, _ = slides_of(Scene(drawn(entrants, {"format": "round_robin", "rounds": 1}, tables=4)))
    assert [each.kind for each in slides] == kinds
    assert len(slides[-1].queue) == entrants // 2 - 4
