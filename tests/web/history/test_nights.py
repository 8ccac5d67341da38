from datetime import timedelta

import pytest
from sqlalchemy import func, select

from scorekeeper.services import retention
from scorekeeper.services.history import listing
from scorekeeper.services.matches import deleting
from scorekeeper.store.database import db
from scorekeeper.store.models import MatchRecord, now
from tests.support.clients import Script, Visitor
from tests.support.club_pages import watch_path, words
from tests.support.season import board, listed, play_season, win


def test_an_unknown_zone_falls_back_to_utc(member, script):
    win(script, played_at="2025-03-07T20:00:00Z")
    member.client.set_cookie("scorekeeper_zone", "../../etc")
    assert "8:00 pm" in member.get("/history").text


def test_the_next_page_keeps_the_filters(member, script, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_SIZE", 2)
    play_season(script)
    first = member.get("/history?player=Ann&partner=Cat&state=finished").text
    older = first.split('" rel="next"')[0].rsplit('"', 1)[1].replace("&amp;", "&")
    second = member.get(older).text
    assert "/matches/first/review" in second
    assert second.count("match-row") == 1


def test_a_filter_that_is_wrong_or_finds_nothing_says_so(member, script):
    win(script)
    assert "No match fits" in member.get("/history?player=Zed").text
    response = member.get("/history?from=2025-03-02&to=2025-03-01")
    assert response.status_code == 422
    assert "The last date is before the first." in response.text


def test_a_named_team_shows_who_played_for_it(member, script):
    win(script, teams=["Us", ""])
    page = member.get("/history").text
    assert (page.count("Ann &amp; Cat"), page.count("Bob &amp; Dan")) == (1, 1)


def test_deleting_and_restoring_are_in_the_log(member, script):
    win(script, id="slip")
    member.submit("/matches/slip/delete")
    member.submit("/history/deleted/slip/restore")
    page = member.get("/matches/slip/log").text
    assert page.index("Match deleted") < page.index("Match restored")


def test_erasing_takes_a_deleted_match_and_those_who_played_no_other(member, script):
    win(script)
    win(script, ["Ann", "Typo", "", ""], id="slip")
    assert member.submit("/history/deleted/slip/erase").status_code == 404
    member.submit("/matches/slip/delete")
    assert member.submit("/history/deleted/slip/erase").status_code == 303
    assert member.submit("/history/deleted/slip/restore").status_code == 404
    assert set(board(script)) == {"Ann", "Bob", "Cat", "Dan"}


def test_a_deleted_match_waits_thirty_days(app, member, script, monkeypatch):
    win(script, id="old")
    member.submit("/matches/old/delete")
    for module in (deleting, retention):
        monkeypatch.setattr(module, "now", lambda: now() + timedelta(days=29, hours=23))
    assert "Erased in 1 day<" in member.get("/history/deleted").text
    monkeypatch.setattr(deleting, "now", lambda: now() + timedelta(days=30, minutes=1))
    assert member.submit("/history/deleted/old/restore").status_code == 404
    with app.app_context():
        assert db.session.scalar(select(func.count(MatchRecord.id))) == 0


def test_another_club_cannot_reach_a_deleted_match(app, member, script):
    win(script, id="ours")
    member.submit("/matches/ours/delete")
    outsider = Visitor(app)
    outsider.get(Script(app).invite_url)
    assert "Ann" not in outsider.get("/history/deleted").text
    for action in ("restore", "erase"):
        assert outsider.submit(f"/history/deleted/ours/{action}").status_code == 404
    member.submit("/history/deleted/ours/restore")
    assert listed(script) == ["ours"]


@pytest.mark.parametrize(("cents", "ended"), [(25, "called"), (25, "abandoned"), (0, "called")])
def test_a_match_for_stakes_says_when_nothing_is_owed(member, script, cents, ended):
    rules = {"stakes": {"cents": cents, "per_points": 100}}  # it is won by only 41
    view = win(script, id="close", rules=rules, ended=ended, played_at="2025-03-07T20:00:00Z")
    pages = ["/matches/close/review", "/matches/close/recap", "/history/2025-03-07"]
    for path in (*pages, watch_path(view)):
        assert ("Nothing is owed." in member.get(path).text) == bool(cents), path


def test_a_night_is_settled_between_teams_whose_seats_have_no_names(member, script):
    rules = {"stakes": {"cents": 25, "per_points": 41}}
    win(script, [], teams=["Aces", "Kings"], rules=rules, played_at="2025-03-07T20:00:00Z")
    assert "Kings to pay Aces $0.25" in words(member.get("/history/2025-03-07"))


def test_a_night_numbers_its_cards_and_lists_nobody_for_a_match_that_cost_nothing(member, script):
    for hour, per_points in ((20, 100), (21, 41)):  # each is won by 41
        rules = {"stakes": {"cents": 50, "per_points": per_points}}
        win(script, [], rules=rules, played_at=f"2025-03-07T{hour}:00:00Z")
    page = words(member.get("/history/2025-03-07"))
    assert "Player 1 (match 2) +$0.25" in page
    assert "Match 2 · 9:00 pm" in page
    assert "(match 1)" not in page
