"""Reading a stream of server-sent events over a real connection."""

import json
from http.client import HTTPConnection
from typing import Any, Self


class Events:
    """Iterates over each event's data, until the server ends the stream."""

    def __init__(self, port: int, path: str, headers: dict[str, str] | None = None) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        try:
            self._connection.request("GET", f"/api/v1{path}", headers=headers or {})
            self.response = self._connection.getresponse()
        except BaseException:
            self._connection.close()
            raise
        self.name = ""  # of the latest event

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        fields = {}
        while (line := self.response.readline()) != b"\n":
            if not line.endswith(b"\n"):
                raise StopIteration
            key, _, value = line.decode().partition(": ")
            fields[key] = value.strip()
        self.name = fields.get("event", "message")
        return json.loads(fields["data"])

    def close(self) -> None:
        self.response.close()
        self._connection.close()
