from sqlalchemy import update

from scorekeeper.services.matches import stored
from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord
from tests.support.club_pages import words
from tests.support.season import win


def test_a_long_recount_shows_its_progress_and_holds_up_no_match(app, member, script, monkeypatch):
    for number in range(11):
        win(script, id=f"m{number}")
    with app.app_context(), writing():
        db.session.execute(update(MatchRecord).values(derivation=0))
    monkeypatch.setattr(stored, "BRIEFLY_S", 0)  # so each request takes one step, of five
    waiting = member.get("/players?from=2020-01-01")
    assert (waiting.status_code, waiting.headers["Refresh"]) == (202, "1; url=?from=2020-01-01")
    assert "5 of 11 matches" in words(waiting)
    assert member.get("/matches/m0/review").status_code == 200
    assert "Won 11 of 11" in words(member.get("/players"))
