"""The page behind an event's watch link, and the revision that it follows."""

import re
from urllib.parse import urlsplit

import pytest

from scorekeeper.web.events.room import boards
from tests.support.events import WON, Run

LONG = {"preset": "family", "end": {"target": 500, "minutes": 40}}
OLD_TV = {"User-Agent": "Mozilla/5.0 (SMART-TV) Chrome/56.0.2924.0 TV Safari/537.36"}


@pytest.fixture
def watcher(app):
    return app.test_client()


def room(run):
    return urlsplit(run.made["watch_url"]).path


def words(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page.text).split())


def test_the_revision_moves_with_what_is_shown_and_not_with_a_bid(script, watcher):
    run = Run(script, 2, {"format": "knockout"}, rules=LONG)
    match_id = run.do("/games/g1/match")["id"]
    seen = []

    def has_moved():
        polled = watcher.get(f"/api/v1{room(run)}/revision").json["revision"]
        is_news = [polled] != seen[-1:]
        seen.append(watcher.get(f"{room(run)}/board").json["revision"])
        assert run.do("/revision", method="GET") == {"revision": seen[-1]}
        return is_news

    assert [has_moved(), has_moved()] == [True, False]
    hands = [None, {"bids": [[5, None], None]}, {"bids": WON["bids"]}, WON]
    for step, is_news in enumerate([True, False, True]):
        script.change(match_id, hand=1, was=hands[step], now=hands[step + 1])
        assert has_moved() == is_news
    script.change(match_id, field="ended", was=None, now="called")
    assert has_moved()
    script.call("DELETE", f"/matches/{match_id}")
    assert has_moved()


def test_a_view_is_drawn_once_for_everyone_and_a_hand_sends_only_totals(
    script, watcher, monkeypatch
):
    run = Run(script, 4, {"format": "knockout"}, rules=LONG)
    match_id = run.play("g1")
    drawn, draw = [], boards._draw
    monkeypatch.setattr(boards, "_draw", lambda *shown: drawn.append(1) or draw(*shown))
    path = f"{room(run)}/board?view=tv"
    facts = watcher.get(path).json["facts"]
    script.change(match_id, hand=2, now=WON)
    news = watcher.get(f"{path}&facts={facts}").json
    assert (news["totals"], "board" in news) == ({"g1": ["200", "60"]}, False)
    assert "board" in watcher.get(path).json
    assert len(drawn) == 1
    assert "Ann 0 &amp; Bob 0 200" in words(watcher.get(f"{room(run)}?view=tables"))


def test_no_view_gives_away_a_secret_sets_a_cookie_or_takes_a_name_for_markup(script, watcher):
    entrants = [{"name": f'<u x="{n}">', "players": [f"<u>{n}", f"'{n}"]} for n in range(3)]
    stages = {"format": "round_robin", "dates": ["2031-01-08T19:30"]}, {"format": "knockout"}
    run = Run(script, entrants, *stages, name="<u>Cup")
    run.do("/awards", {"id": "a", "stage": 0, "entrant": 0, "wins": 1, "note": "<u>Boston"})
    matches = [run.play(run.games("ready")[0]["id"]) for _ in range(3)]
    run.do("/next")
    matches.append(run.do(f"/games/{run.games('ready')[0]['id']}/match")["id"])
    for view in (*boards.VIEWS, "nonsense"):
        for part in ("", "/board"):
            answer = watcher.get(f"{room(run)}{part}?view={view}&page=-1")
            text = answer.json["board"] if part else answer.text
            assert not re.search("<u[ >]", text)
            assert not [each for each in (run.id, *matches) if each in answer.text]
            assert "Set-Cookie" not in answer.headers


def test_a_league_shows_its_dates_ties_awards_and_cut(script, watcher):
    league = {"format": "round_robin", "dates": ["2031-01-08T19:30", "2031-01-15"]}
    run = Run(script, 4, league, {"format": "knockout", "top": 2})
    run.result("g1", 500, 100)
    run.result("g2", 500, 200)
    run.do("/awards", {"id": "a", "stage": 0, "entrant": 3, "points": -50, "note": "late"})
    fixtures = watcher.get(f"{room(run)}?view=games")
    assert "Round 1 Wed 8 Jan 2031, 7:30 pm" in words(fixtures)
    assert f'href="{room(run)}/calendar.ics"' in fixtures.text
    assert "Wed 15 Jan 2031 Round 2, against" in words(watcher.get(room(run)))
    standings = words(watcher.get(f"{room(run)}?view=standings"))
    assert "Last place to go through Tie broken on margin 1 0 +300 500" in standings
    assert "−50 points: late" in standings


def test_a_tv_too_old_for_the_script_reloads_to_turn_its_pages(script, watcher):
    run = Run(script, 20, {"format": "knockout"}, rules=LONG)
    page = watcher.get(room(run), headers=OLD_TV).text
    assert 'http-equiv="refresh"' in page
    assert "room.js" not in page
    assert page.count('<section class="slide') == 1


def test_in_a_large_hall_phones_may_lag_but_never_go_back(script, watcher, monkeypatch):
    monkeypatch.setattr(boards, "LARGE_HALL", 1e-6)  # so that a drawing is kept for OLDEST_S
    monkeypatch.setattr(boards, "OLDEST_S", 3600)
    run = Run(script, 4, {"format": "knockout"})

    def facts(view, has):
        return watcher.get(f"{room(run)}/board?view={view}&facts={has}").json["facts"]

    before = facts("seat", "0-0")
    run.result("g1", 300, 200)
    after = facts("tv", before)
    assert (facts("seat", before), facts("seat", after)) == (before, after)
    assert before != after
