"""waitress, tuned for hundreds of phones that each hold a connection open and poll."""

import socket
import threading
import time
from collections import deque
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

WORKERS = 4
# waitress would allow 100 connections and a 1 GB body.
CONNECTIONS = 1000
LARGEST_BODY = 64 * 1024 * 1024
# Each turn of the loop visits every connection, so a short sleep lets it serve several at once.
_SLEEP_PER_CONNECTION_S = 0.00002


class _Channel(HTTPChannel):
    def writable(self) -> bool:
        """Not while a worker is sending: the loop would spin, and starve it of the interpreter."""
        if self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark:
            return self.will_close
        return bool(self.total_outbufs_len or self.will_close or self.close_when_flushed)


class _Dispatcher(ThreadedTaskDispatcher):
    """Keeps polls for the loop's own thread. Handing one to a worker costs more than the poll."""

    def __init__(self) -> None:
        super().__init__()
        self.polls: deque[Any] = deque()

    def add_task(self, task: Any) -> None:
        request = task.requests[0]
        if not request.error and request.command == "GET" and request.path.endswith("/revision"):
            self.polls.append(task)
        else:
            super().add_task(task)

    def answer_polls(self) -> None:
        while self.polls:
            self.polls.popleft().service()


def serve(app: Flask, listener: socket.socket, stop: threading.Event | None = None) -> None:
    """Answer requests until Ctrl+C, or until ``stop`` is set."""
    connections: dict[int, Any] = {}
    dispatcher = _Dispatcher()
    dispatcher.set_thread_count(WORKERS)
    server: Any = create_server(
        app,
        map=connections,
        _dispatcher=dispatcher,
        sockets=[listener],
        connection_limit=CONNECTIONS,
        max_request_body_size=LARGEST_BODY,
        # The app decides whom to believe, by SCOREKEEPER_PROXIES.
        clear_untrusted_proxy_headers=False,
        ident=None,
    )
    server.channel_class = _Channel
    try:
        while not (stop and stop.is_set()):
            wasyncore.loop(timeout=0.05 if stop else 1, use_poll=True, map=connections, count=1)
            dispatcher.answer_polls()
            time.sleep(len(connections) * _SLEEP_PER_CONNECTION_S)
    except KeyboardInterrupt:
        pass
    finally:
        dispatcher.shutdown()
        wasyncore.close_all(connections)
