"""The app in processes of its own on loopback, and a caller that uses real connections."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, Self

from benchmarks.stream_reader import Events

NO_ANSWER = (OSError, HTTPException)
_START_WITHIN_S = 120


class Server:
    """``scorekeeper serve``, or ``host`` if given ``workers``. Each ``with`` starts it afresh."""

    def __init__(
        self, data: Path, database_url: str | None = None, workers: int = 0, host: str = "gunicorn"
    ) -> None:
        self._workers, self._host = workers, host
        self._environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith("SCOREKEEPER_")},
            "SCOREKEEPER_DATA": str(data),
            "SCOREKEEPER_DATABASE_URL": database_url or "",
        }
        self.token = ""

    def _command(self) -> list[str]:
        if not self._workers:
            return ["scorekeeper", "serve", f"--port={self.port}"]
        if self._host == "uvicorn":
            return [
                *("uvicorn", f"--port={self.port}", f"--workers={self._workers}", "--http=h11"),
                *("--no-proxy-headers", "--factory", "scorekeeper.asgi:create_asgi_app"),
            ]
        return [
            *("gunicorn", f"--bind=127.0.0.1:{self.port}", f"--workers={self._workers}"),
            *("--threads=4", "--no-control-socket", "scorekeeper.app:create_app()"),
        ]

    def __enter__(self) -> Self:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        self._output = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen(
            [sys.executable, "-m", *self._command()],
            cwd=Path(__file__).parents[1],
            env=self._environment,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        try:
            self._wait_for_an_answer()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        """SIGKILL, to the workers too."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._output.close()

    def _wait_for_an_answer(self) -> None:
        deadline = time.monotonic() + _START_WITHIN_S
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(*NO_ANSWER):
                self.send("GET", "/healthz")
                return
            time.sleep(0.05)
        raise RuntimeError(f"The server did not start:\n{self.printed()}")

    def printed(self) -> str:
        self._output.seek(0)
        return self._output.read()

    def send(self, method: str, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()

    def call(self, path: str, body: object = None) -> tuple[int, Any]:
        """A GET of the API, or with a body a POST."""
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        status, answer = self.send(method, f"/api/v1{path}", sent)
        return status, json.loads(answer)

    def follow(self, match_id: str) -> Events:
        headers = {"Authorization": f"Bearer {self.token}"}
        return Events(self.port, f"/matches/{match_id}/stream", headers)

    def make_club(self) -> None:
        self.token = self.call("/clubs", {})[1]["token"]
