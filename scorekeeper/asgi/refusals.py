"""What is refused without asking Flask, because asking would add to the trouble."""

import json
from typing import NamedTuple

from scorekeeper.asgi.bridge import Scope, Send, body_message, start_message
from scorekeeper.web.core.guards.headers import ALWAYS
from scorekeeper.web.core.work import tickets


class Refusal(NamedTuple):
    status: int
    code: str
    sentence: str

    async def send(self, scope: Scope, send: Send) -> None:
        kind, text = "text/plain; charset=utf-8", self.sentence
        is_followed = tickets.HEADER.lower().encode() in dict(scope["headers"])
        if is_followed or scope["path"].startswith("/api/"):
            kind, text = "application/json", json.dumps({"error": text, "code": self.code})
        body = text.encode()
        headers = ALWAYS | {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Retry-After": "30",
            "Connection": "close",
        }
        written = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
        await send(start_message(self.status, written))
        await send(body_message(body))


FULL = Refusal(
    503, "server_full", "The server has all the phones that it can take. Try again soon."
)
NO_MORE_STREAMS = Refusal(
    503, "too_many_streams", "The server has all the streams that it can take. Poll instead."
)
STOPPING = Refusal(503, "server_stopping", "The server is stopping. Try again soon.")
NO_ROOM = Refusal(503, "disk_full", "The server has no room for that just now. Nothing was saved.")
STALLED = Refusal(408, "timed_out", "The rest of that never arrived. Nothing was saved.")
