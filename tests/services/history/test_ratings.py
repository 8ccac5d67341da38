from math import exp, sqrt

import pytest
from sqlalchemy import delete, event, update

from scorekeeper.scoring.words import signed
from scorekeeper.services.history import ratings
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord, Outcome, Tally
from tests.support.clients import Script
from tests.support.club_pages import words
from tests.support.season import board, play_season, profile, win

# Each of the season's matches as winners and losers. "?" is the unnamed seat.
SEASON = [("AC", "BD"), ("BD", "AC"), ("AB", "CD"), ("AC", "B?")]


def by_formula(results):
    """Weng and Lin's update for two teams, written out apart from openskill."""
    mu, variance = dict.fromkeys("ABCD?", 25.0), dict.fromkeys("ABCD?", (25 / 3) ** 2)
    for teams in results:
        for player in "".join(teams):
            variance[player] += (25 / 300) ** 2
        spreads = [sum(variance[player] for player in team) for team in teams]
        c = sqrt(sum(spreads) + 2 * (25 / 6) ** 2)
        powers = [exp(sum(mu[player] for player in team) / c) for team in teams]
        for team, spread, power, won in zip(teams, spreads, powers, (1, 0), strict=True):
            chance = power / sum(powers)
            for player in team:
                mu[player] += variance[player] / c * (won - chance)
                variance[player] *= 1 - variance[player] * sqrt(spread) / c**3 * chance * (
                    1 - chance
                )
    return {player: round(1000 + 20 * (mu[player] - 25)) for player in "ABCD"}


def rated(script, query=""):
    return {name[0]: player["rating"]["value"] for name, player in board(script, query).items()}


@pytest.mark.parametrize("block", [1, 2, 3, 50])
def test_ratings_follow_the_formula_through_every_kind_of_correction(script, monkeypatch, block):
    monkeypatch.setattr(ratings, "BLOCK", block)
    play_season(script)
    first, second, third, fourth = SEASON
    assert rated(script) == rated(script) == by_formula(SEASON)
    assert rated(script, "?to=2025-03-07") == by_formula([first, second])
    script.change("first", field="played_at", was="2025-03-07T20:00:00Z", now="2025-03-15T20:00Z")
    assert rated(script) == by_formula([second, third, first, fourth])
    script.call("DELETE", "/matches/second")
    assert rated(script) == by_formula([third, first, fourth])
    script.change("fourth", field="start", was=None, now=[{"score": 0}, {"score": 100}])
    script.post("/matches/second/restore", {})
    assert rated(script) == by_formula([second, third, first, fourth[::-1]])


def test_a_rating_changes_over_a_period_from_where_it_stood(script):
    play_season(script)
    change = board(script, "?from=2025-03-14")["Ann"]["rating"]["change"]
    assert change == by_formula(SEASON)["A"] - by_formula(SEASON[:2])["A"]


def test_newcomers_are_provisional_for_nine_matches_and_rank_below_the_rest(script):
    for _ in range(9):
        win(script, ["Ann", "Bob", "", ""])
    assert board(script)["Bob"]["rating"]["provisional"]
    win(script, ["Eve", "Bob", "", ""])
    found = [(name, player["rating"]["provisional"]) for name, player in board(script).items()]
    assert found == [("Bob", False), ("Ann", True), ("Eve", True)]


def test_partners_with_equal_ratings_share_a_place(script):
    win(script)
    ranks = {name: player["rank"] for name, player in board(script).items()}
    assert ranks == {"Ann": 1, "Cat": 1, "Bob": 3, "Dan": 3}


def test_a_solo_table_is_rated_by_finishing_order(script):
    hands = [{"bids": [4, 7, 5], "tricks": [4, 7, 6]}]
    win(script, ["Ann", "Bob", "Cat"], rules="three_player", hands=hands)
    assert list(board(script)) == ["Bob", "Cat", "Ann"]
    assert len(set(rated(script).values())) == 3


def test_what_is_cached_is_rebuilt_from_the_documents(app, script):
    play_season(script)
    before = profile(script, "Ann"), script.get("/matches").json
    with app.app_context(), writing():
        db.session.execute(delete(Outcome))
        db.session.execute(delete(Tally))
        db.session.execute(update(MatchRecord).values(derivation=0, summary={}))
    assert script.get("/matches").json == before[1]  # a list does not wait for the rebuilding
    assert (profile(script, "Ann"), script.get("/matches").json) == before


def test_a_bid_touches_no_statistics(make_app):
    app = make_app()
    script = Script(app)
    play_season(script)
    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert script.change("playing", hand=2, was=None, now={"bids": [6, None]}).status_code == 200
    assert any("UPDATE matches" in each for each in statements)
    assert not any(name in "".join(statements) for name in ("tallies", "outcomes", "rating_"))


@pytest.mark.parametrize("block", [1, 2, 50])
def test_a_matchs_page_has_what_it_did_to_each_rating(member, script, monkeypatch, block):
    def check(match_id, results):
        before, after = by_formula(results[:-1])["A"], by_formula(results)["A"]
        expected = f"Ann {signed(after - before)} to {after:,}"
        assert expected in words(member.get(f"/matches/{match_id}/review"))

    monkeypatch.setattr(ratings, "BLOCK", block)
    play_season(script)
    check("first", SEASON[:1])
    check("fourth", SEASON)
    check("third", SEASON[:3])
    script.call("DELETE", "/matches/first")
    check("fourth", SEASON[1:])
    monkeypatch.setattr(ratings, "rating_trails", None)  # the blocks are sound, so none is rebuilt
    check("fourth", SEASON[1:])
    assert "Ratings" not in member.get("/matches/abandoned/review").text
