"""uvicorn, set up for a hall of phones that each hold a stream open."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import uvicorn
from flask import Flask

from scorekeeper.asgi.bridge import STALLED_AFTER_S
from scorekeeper.asgi.gateway import Gateway

IDLE_S = 60
CHECK_IDLE_S = 1.0
_GRACE_S = 2


def serve(app: Flask, listener: socket.socket) -> None:
    """Answer requests until Ctrl+C or SIGTERM."""

    async def run() -> None:
        async with prepared(Gateway(app), listener) as server:
            await server.serve([listener])

    with suppress(KeyboardInterrupt):
        asyncio.run(run())


@asynccontextmanager
async def prepared(gateway: Gateway, listener: socket.socket) -> AsyncIterator[uvicorn.Server]:
    config = uvicorn.Config(
        gateway,
        http="h11",  # it limits the size of headers, which httptools does not
        ws="none",
        lifespan="on",
        proxy_headers=False,  # the app decides whom to believe, by SCOREKEEPER_PROXIES
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
        timeout_keep_alive=IDLE_S,
        timeout_graceful_shutdown=_GRACE_S,
    )
    server = uvicorn.Server(config)
    gateway.is_full = lambda: len(server.server_state.connections) > gateway.capacity.connections
    # Connections inherit these. asyncio sets the first only on sockets that it has made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_AFTER_S * 1000)
    tidying = asyncio.create_task(_close_idle_connections(server, gateway))
    try:
        yield server
    finally:
        tidying.cancel()


async def _close_idle_connections(server: uvicorn.Server, gateway: Gateway) -> None:
    """uvicorn would wait for ever for a request that never begins, or whose headers never end."""
    waiting: dict[Any, tuple[object, float]] = {}
    while True:
        await asyncio.sleep(CHECK_IDLE_S)
        now, patience = time.monotonic(), 0 if gateway.is_full() else IDLE_S
        before, waiting = waiting, {}
        for connection in list(server.server_state.connections):
            request = getattr(connection, "cycle", None)
            if request is None or request.response_complete:
                was = before.get(connection)
                waiting[connection] = was if was and was[0] is request else (request, now)
                if now - waiting[connection][1] > patience:
                    connection.shutdown()
