"""Heavy work leaves SQLite free between its transactions."""

from types import SimpleNamespace

import pytest

from scorekeeper.store import short_writes
from scorekeeper.store.database import db
from scorekeeper.store.locks import try_locks


def test_a_lock_has_one_holder_and_a_refused_set_keeps_none(app):
    with app.app_context():
        with try_locks(["b"]) as first, try_locks(["a", "b"]) as second:
            assert (first, second) == (True, False)
        with try_locks(["a", "b"]) as afterwards:
            assert afterwards


@pytest.mark.sqlite
def test_each_transaction_ends_on_time_and_is_followed_by_a_gap_as_long(app, monkeypatch):
    clock, events = SimpleNamespace(now=0), []

    def sleep(seconds):
        with try_locks(["short writes"]) as is_free_for_others:
            if not is_free_for_others:
                events.append(("gap", seconds, db.session.info["writing"]))

    def write(step):
        events.append(step)
        clock.now += 3

    pretend = SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep)
    monkeypatch.setattr(short_writes, "time", pretend)
    monkeypatch.setattr(short_writes, "BUDGET_S", 5)
    with app.app_context():
        short_writes.in_short_writes("abc", write)
    assert events == ["a", "b", ("gap", 6, False), "c", ("gap", 3, False)]
