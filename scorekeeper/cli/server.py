"""uvicorn, set up for a hall of phones that each hold a stream open."""

import asyncio
import socket
import threading
import time
from contextlib import suppress
from typing import Any

import uvicorn
from flask import Flask

from scorekeeper.asgi.bridge import STALLED_AFTER_S
from scorekeeper.asgi.gateway import Gateway

IDLE_S = 60
_GRACE_S = 2


def serve(app: Flask, listener: socket.socket, stop: threading.Event | None = None) -> bool:
    """Answer requests until a signal, or until ``stop`` is set. False if one was left running."""
    gateway = Gateway(app)
    config = uvicorn.Config(
        gateway,
        http="h11",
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
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(server, gateway, listener, stop))
    return not gateway.has_abandoned_work


async def _run(
    server: uvicorn.Server, gateway: Gateway, listener: socket.socket, stop: threading.Event | None
) -> None:
    async def stop_when_told(told: threading.Event) -> None:
        await asyncio.to_thread(told.wait)
        server.should_exit = True

    chores = [asyncio.create_task(_close_idle_connections(server, gateway))]
    if stop:
        chores.append(asyncio.create_task(stop_when_told(stop)))
    try:
        await server.serve([listener])
    finally:
        if stop:
            stop.set()


async def _close_idle_connections(server: uvicorn.Server, gateway: Gateway) -> None:
    """uvicorn would wait for ever for a request that never begins, or whose headers never end."""
    waiting: dict[tuple[Any, Any], float] = {}
    while True:
        await asyncio.sleep(1)
        now, patience = time.monotonic(), 0 if gateway.is_full() else IDLE_S
        latest = ((each, getattr(each, "cycle", None)) for each in server.server_state.connections)
        waiting = {
            (connection, request): waiting.get((connection, request), now)
            for connection, request in latest
            if request is None or request.response_complete
        }
        for (connection, _), since in waiting.items():
            if now - since > patience:
                connection.shutdown()
