"""Holding a stream open."""

import asyncio
from collections.abc import Awaitable, Callable

from scorekeeper.asgi.bridge import Receive, Reply, Send, body_message, start_message
from scorekeeper.asgi.feed import Feed, Follower
from scorekeeper.web.matches import Position

# Puts the stream's request to Flask, which gives a position if it lets it in.
Admit = Callable[[], Awaitable[tuple[Reply, Position | None]]]


async def stream(feed: Feed, admit: Admit, receive: Receive, send: Send) -> None:
    """Only Flask ever lets a stream in. It is asked again whenever its reasons stop holding."""
    reply, position = await admit()
    if position is None:
        return await reply.send(send)
    await send(start_message(200, [each for each in reply.headers if each[0] != b"content-length"]))
    gone = asyncio.create_task(_until_gone(receive))
    try:
        while position:
            with feed.following(position) as follower:
                await _relay(await reply.whole_body(), follower, gone, send)
            if gone.done() or feed.is_closed:
                return await send(body_message(b""))
            reply, position = await admit()
        refusal = b"".join((await reply.whole_body()).splitlines())
        return await send(body_message(b"event: refused\ndata: %s\n\n" % refusal))
    finally:
        gone.cancel()


async def _relay(first: bytes, follower: Follower, gone: asyncio.Task[None], send: Send) -> None:
    def end(_gone: object) -> None:
        follower.end()

    gone.add_done_callback(end)
    event: bytes | None = first
    while event:
        await send(body_message(event, has_more=True))
        event = await follower.next_event()
    gone.remove_done_callback(end)


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
