"""A real server, killed or unable to write."""

import json
import resource
from contextlib import ExitStack, closing

import pytest

from benchmarks.crash import HAND, crash
from benchmarks.process import Server
from scorekeeper.app import DATABASE_FILE
from tests.support.nonsense import LENGTH
from tests.support.streams import next_match

pytestmark = pytest.mark.sqlite


def test_a_killed_server_keeps_every_acknowledged_change_once(tmp_path):
    found = crash(Server(tmp_path), kills=LENGTH)
    assert found.faults == set()
    assert found.acknowledged >= 30
    assert found.shown >= 10
    assert list(tmp_path.glob("backups/daily-*.db"))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It needs Linux")
def test_a_disk_that_fills_up_mid_write_saves_nothing_until_there_is_room(tmp_path):
    with Server(tmp_path) as server, ExitStack() as stack:
        server.make_club()
        server.call("/matches", {"id": "m"})
        events = stack.enter_context(closing(server.follow("m")))
        assert next(events)["revision"] == 1
        change = {"id": "c", "hand": 1, "now": HAND}
        # Room for the first page of the change, and not for the rest.
        room = (tmp_path / f"{DATABASE_FILE}-wal").stat().st_size + 6000
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, limits[1]))

        status, answer = server.call("/matches/m/changes", change)
        assert (status, "database" in answer["error"]) == (503, True)
        assert server.call("/matches/m")[1]["sheet"]["totals"] == [0, 0]
        assert server.call("/matches/m/log")[1]["entries"] == []
        status, said = server.send("POST", "/api/v1/archive", b"x" * (room + 1_000_000))
        assert (status, json.loads(said)["code"]) == (503, "disk_full")

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        for _ in range(2):
            view = server.call("/matches/m/changes", change)[1]
            assert (view["revision"], view["sheet"]["totals"]) == (2, [62, -70])
        assert next_match(events)["updated_at"] == view["updated_at"]
