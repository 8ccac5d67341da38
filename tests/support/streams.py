"""Asking a real server, and following its streams."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from benchmarks.stream_reader import Events
from scorekeeper.web.core.access import COOKIE
from tests.browser.support.server import LiveServer


@pytest.fixture
def server(app):
    live = LiveServer(app)
    yield live
    live.stop()


@pytest.fixture
def follow(server):
    """Opens a stream with a token, with a visitor's cookie, or with neither."""
    with ExitStack() as opened:

        def open_stream(path, token=None, phone=None):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            if phone:
                headers["Cookie"] = f"{COOKIE}={phone.client.get_cookie(COOKIE).value}"
            return opened.enter_context(closing(Events(server.port, path, headers)))

        yield open_stream


def ask(server, method, path, body=None, headers=None):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=10)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read()


def next_match(events):
    """Passes over heartbeats, but not for ever."""
    return next(event for _, event in zip(range(5), events, strict=False) if "match" in event)


def run_async(coroutine):
    """In a thread, since after a browser test Playwright has this one's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
