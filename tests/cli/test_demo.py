import re

from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.cli.commands import demo as demo_command
from scorekeeper.services.history import demo
from tests.support.season import listed


def test_the_demo_fills_a_club_of_its_own_once(app, script, stranger, monkeypatch):
    monkeypatch.setattr(demo, "WEEKS", 7)  # enough for every kind of night
    monkeypatch.setattr(demo_command, "open_app", lambda data: app)
    first, again = (CliRunner().invoke(main, ["demo"]).output for _ in range(2))
    path = re.search(r"/join/\S+", first)[0]
    assert "already here" in again
    assert path in again
    assert listed(script) == []

    stranger.get(path)
    matches = stranger.get("/api/v1/matches").json["matches"]
    assert len(matches) >= 14 + 9
    assert {match["state"] for match in matches} == {"finished"}
    history = stranger.get("/history").text
    assert "Demo club (simulated)" in history
    assert "Settle up" in history
    assert "Club cup" in history
    assert "Tuesday league" in stranger.get("/").text
    for event in stranger.get("/api/v1/events").json["events"]:
        view = stranger.get(f"/api/v1/events/{event['id']}").json
        assert view["revision"] == 1  # its matches told it nothing new
        assert (view["winner"] is None) == (event["name"] == "Tuesday league")
    assert "Provisional" in stranger.get("/players").text
