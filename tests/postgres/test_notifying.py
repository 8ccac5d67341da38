"""A worker hears of another's writes from PostgreSQL."""

import time

import pytest

from scorekeeper.asgi import feed
from scorekeeper.services.matches.live import announcing
from tests.support.streams import follow, next_match, server

__all__ = ["follow", "server"]


@pytest.fixture(autouse=True)
def _only_by_notification(monkeypatch):
    monkeypatch.setattr(feed, "SWEEP_S", 3600)
    monkeypatch.setattr(announcing, "_RETRY_S", 0.05)


def test_changes_are_pushed_before_and_after_the_listener_is_cut_off(
    app, script, databases, follow
):
    name = databases.name(app.config["DATA"])
    listeners = f"FROM pg_stat_activity WHERE datname = '{name}' AND starts_with(query, 'LISTEN')"
    script.create(id="m")
    events = follow("/matches/m/stream", script.token)
    next(events)
    for was, now in (("", "first"), ("first", "second")):
        deadline = time.monotonic() + 15
        while not databases.execute(f"SELECT 1 {listeners} AND state = 'idle'").all():
            assert time.monotonic() < deadline
            time.sleep(0.01)
        script.change("m", field="notes", was=was, now=now)
        assert next_match(events)["match"]["notes"] == now
        assert databases.execute(f"SELECT pg_terminate_backend(pid, 5000) {listeners}").all()
