"""The ASGI application, which sends each request its way."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import SpooledTemporaryFile

from flask import Flask

from scorekeeper.app import REQUEST_THREADS
from scorekeeper.asgi import refusals
from scorekeeper.asgi.bridge import (
    ClientGoneError,
    Receive,
    Reply,
    Scope,
    Send,
    environ_of,
    read_body,
)
from scorekeeper.asgi.capacity import claim_capacity

_BODY_IN_MEMORY = 128 * 1024


class Gateway:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.capacity = claim_capacity()
        # Only the server can count connections, so it may replace this.
        self.is_full: Callable[[], bool] = lambda: False
        self.has_abandoned_work = False
        self._threads = ThreadPoolExecutor(REQUEST_THREADS, "request")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] != "http":
            await send({"type": "websocket.close"})
        elif self.is_full():
            await refusals.FULL.send(scope, send)
        else:
            with suppress(ClientGoneError):
                await self._answer(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply = Reply(self._threads)
        with SpooledTemporaryFile(_BODY_IN_MEMORY) as body:
            try:
                size = await read_body(scope, receive, body)
            except TimeoutError:
                return await refusals.STALLED.send(scope, send)
            except OSError:
                return await refusals.NO_ROOM.send(scope, send)
            except asyncio.CancelledError:
                return await refusals.STOPPING.send(scope, send)
            try:
                await reply.fetch(self.app, environ_of(scope, body, size))
            except asyncio.CancelledError:
                self.has_abandoned_work = True
                return await refusals.STOPPING.send(scope, send)
            return await reply.send(send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        self._threads.shutdown(wait=False, cancel_futures=True)
        await send({"type": "lifespan.shutdown.complete"})
