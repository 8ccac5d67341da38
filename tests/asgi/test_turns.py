"""Saves go one at a time, and none can stop the rest."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import request

from scorekeeper.asgi import turns
from scorekeeper.asgi.turns import Turns
from tests.browser.support.server import LiveServer
from tests.support.streams import ask, run_async


@pytest.fixture
def endless_turns(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN_S", 3600)


def order_of_work(queue, longest_waits):
    """Each letter begins in capitals and ends in lower case. B fails."""
    done = []

    async def work(name, longest_wait_s):
        async with queue.take(longest_wait_s):
            done.append(name)
            for _ in range(20):
                await asyncio.sleep(0)
            done.append(name.lower())
            if name == "B":
                raise ValueError

    async def run():
        async with asyncio.timeout(10):
            await asyncio.gather(*map(work, "ABC", longest_waits), return_exceptions=True)

    run_async(run())
    return "".join(done)


@pytest.mark.usefixtures("endless_turns")
@pytest.mark.parametrize(
    ("are_needed", "longest_waits", "start"),
    [
        (True, [None, None, None], "AaBbCc"),
        (True, [None, None, 0], "ACa"),
        (True, [None, 0, None], "ABa"),
        (False, [None, None, None], "ABCa"),
    ],
)
def test_work_goes_in_order_unless_it_cannot_wait(are_needed, longest_waits, start):
    done = order_of_work(Turns(are_needed=are_needed), longest_waits)
    assert done.startswith(start)
    assert sorted(done) == sorted("AaBbCc")


def test_a_save_that_hangs_does_not_stop_the_next(make_app):
    app, hanging, answered = make_app(), threading.Event(), threading.Event()

    def hang():
        if "slow" in request.path:
            hanging.set()
            answered.wait()

    app.before_request_funcs[None].insert(0, hang)
    server = LiveServer(app)
    with ThreadPoolExecutor(1) as phone:
        try:
            slow = phone.submit(ask, server, "POST", "/api/v1/matches/slow/changes", b"{}")
            assert hanging.wait(10)
            assert ask(server, "POST", "/api/v1/matches/quick/changes", b"{}")[0] == 404
            assert not slow.done()
            answered.set()
            assert slow.result()[0] == 404
        finally:
            answered.set()
            server.stop()


@pytest.mark.usefixtures("endless_turns")
def test_a_save_waits_only_for_the_slower_work_that_has_begun():
    queue, done = Turns(are_needed=True), []

    async def work(name):
        async with queue.take() if name == "save" else queue.take_after_others():
            await asyncio.sleep(0)
            done.append(name)

    async def run():
        await asyncio.gather(*map(work, [*["poll"] * 9, "save"]))

    run_async(run())
    assert done.index("save") == 1
