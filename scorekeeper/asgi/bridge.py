"""Running Flask in threads that never wait for the network.

a2wsgi's own middleware holds a thread for as long as a client takes to send or to read, so a few
stalled phones would stop every table. Here the event loop does all the waiting.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Executor
from contextvars import Context
from typing import IO, Any, Self, cast
from wsgiref.types import WSGIApplication, WSGIEnvironment

from a2wsgi.wsgi import build_environ

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

LARGEST_BODY = 64 * 1024 * 1024  # above any route's own limit
STALLED_AFTER_S = 120
_LARGEST_DISCARD = 1024 * 1024 * 1024
_PART_BYTES = 256 * 1024


class ClientGoneError(Exception):
    pass


async def read_body(scope: Scope, receive: Receive, body: IO[bytes]) -> int:
    """Gives the body's size. One that is too large is not kept: the app refuses it by its size.

    Kept or not, it is read, since a browser that is cut off while it sends shows no answer.
    """
    headers = dict(scope["headers"])
    announced = int(headers.get(b"content-length", 0))
    if announced > LARGEST_BODY and b"expect" in headers:
        return announced
    size, has_more, failure = 0, True, None
    while has_more and size <= _LARGEST_DISCARD:
        async with asyncio.timeout(STALLED_AFTER_S):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientGoneError
        size, has_more = size + len(message["body"]), message["more_body"]
        try:
            if max(size, announced) <= LARGEST_BODY and not failure:
                body.write(message["body"])
        except OSError as error:
            failure = error
    if failure:
        raise failure
    body.seek(0)
    return size


def environ_of(scope: Scope, body: IO[bytes] | None = None, size: int = 0) -> WSGIEnvironment:
    # WSGI spells X_Forwarded_For as it does X-Forwarded-For, which would get it past a proxy.
    headers = [(name, value) for name, value in scope["headers"] if b"_" not in name]
    plain: Any = scope | {"headers": headers}
    environ = cast(WSGIEnvironment, build_environ(plain, cast(Any, body or io.BytesIO())))
    if environ.pop("HTTP_TRANSFER_ENCODING", None) or size:
        environ["CONTENT_LENGTH"] = str(size)
    return environ


class Reply:
    """The app's answer, fetched from a thread in parts. Most answers are one part."""

    status: int
    headers: list[tuple[bytes, bytes]]
    part: bytes
    has_more = True

    def __init__(self, threads: Executor) -> None:
        self._threads, self._context = threads, Context()

    @classmethod
    async def fetch(cls, threads: Executor, app: WSGIApplication, environ: WSGIEnvironment) -> Self:
        reply = cls(threads)
        await reply._in_thread(reply._begin, app, environ)
        return reply

    async def whole_body(self) -> bytes:
        body, self.part = self.part, b""
        while self.has_more:
            await self._in_thread(self._read_part)
            body += self.part
        return body

    async def send(self, send: Send) -> None:
        try:
            await send(start_message(self.status, self.headers))
            await send(body_message(self.part, has_more=self.has_more))
            while self.has_more:
                await self._in_thread(self._read_part)
                await send(body_message(self.part, has_more=self.has_more))
        finally:
            self._close()

    async def _in_thread(self, work: Callable[..., None], *arguments: Any) -> None:
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(self._threads, self._context.run, work, *arguments)

    def _begin(self, app: WSGIApplication, environ: WSGIEnvironment) -> None:
        self._source: Iterable[bytes] = app(environ, self._start_response)
        self._chunks = iter(self._source)
        self._read_part()

    def _start_response(self, status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        self.status = int(status[:3])
        self.headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]

    def _read_part(self) -> None:
        chunks, size = [], 0
        for chunk in self._chunks:
            chunks.append(chunk)
            if (size := size + len(chunk)) >= _PART_BYTES:
                break
        else:
            self._close()
        self.part = b"".join(chunks)

    def _close(self) -> None:
        if self.has_more and hasattr(self._source, "close"):
            self._source.close()
        self._source, self.has_more = (), False


def start_message(status: int, headers: Iterable[tuple[bytes, bytes]]) -> Message:
    return {"type": "http.response.start", "status": status, "headers": headers}


def body_message(body: bytes, *, has_more: bool = False) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": has_more}
