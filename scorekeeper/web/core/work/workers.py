"""Starting worker processes, and having one answer a request. scorekeeper/worker.py is their side.

They are plain subprocesses, because multiprocessing would run the host's ``__main__`` again.
"""

import os
import subprocess
import sys
import weakref
from contextlib import ExitStack, suppress
from datetime import timedelta
from functools import partial
from pathlib import PurePath
from threading import Lock, Timer
from typing import IO, Any, cast

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import wrap_file

from scorekeeper.services import clubs
from scorekeeper.web.core.work.pipe import CHUNK, Head, MayMakeClub, Pipe, Setup, new_spool

IDLE_S = 60
_PLAIN = (str, bytes, int, float, timedelta, PurePath, type(None))


class NoWorkerError(Exception):
    """One could not be started, so nothing has been done."""


class WorkerDiedError(Exception):
    """It went while it had a request, so the work is either all done or not done at all."""


class Worker:
    def __init__(self, setup: Setup) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "scorekeeper.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
        self.stop = weakref.finalize(self, _stop, self._process)
        self._pipe = Pipe(
            cast(IO[bytes], self._process.stdout), cast(IO[bytes], self._process.stdin)
        )
        self._pipe.send(setup)
        self._is_ready = False

    def is_ready(self) -> bool:
        """Waits for it to start."""
        with suppress(EOFError):
            self._is_ready = self._is_ready or self._pipe.receive()
        return self._is_ready and self._process.poll() is None

    def answer(self, environ: dict[str, str], body: IO[bytes]) -> Response:
        try:
            self._pipe.send(environ)
            self._pipe.send_body(iter(partial(body.read, CHUNK), b""))
        except OSError as error:
            raise WorkerDiedError from error
        while isinstance(said := self._receive(), MayMakeClub):
            with suppress(OSError):
                self._pipe.send(_refusal_of_new_club())
        head: Head = said
        with ExitStack() as on_failure:
            # Taken whole, so that a slow download keeps no worker and no place.
            content = on_failure.enter_context(new_spool())
            for chunk in iter(self._receive, b""):
                content.write(chunk)
            size = content.tell()
            content.seek(0)
            response = Response(status=head.status, headers=head.headers)
            if size <= CHUNK:
                response.response = [content.read()]
            else:
                response.response = wrap_file(request.environ, content, CHUNK)
                response.direct_passthrough = True
                on_failure.pop_all()
        return response

    def _receive(self) -> Any:
        try:
            return self._pipe.receive()
        except (EOFError, OSError) as error:
            self.stop()
            raise WorkerDiedError(f"exit status {self._process.returncode}") from error


class Workers:
    """Keeps a worker for a minute after use, since starting one takes a second or two."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._idle: dict[Worker, Timer] = {}
        self._busy = 0

    def warm_up(self, app: Flask) -> None:
        with self._lock, suppress(OSError):
            if not (self._idle or self._busy):
                self._rest(Worker(_setup(app)))

    def answer(self, app: Flask, environ: dict[str, str], body: IO[bytes]) -> Response:
        with self._lock:
            self._busy += 1
        try:
            worker = self._ready_worker(app)
            try:
                response = worker.answer(environ, body)
            except BaseException:
                worker.stop()
                raise
            with self._lock:
                self._rest(worker)
            return response
        finally:
            with self._lock:
                self._busy -= 1

    def stop_idle(self) -> None:
        while worker := self._take_idle():
            worker.stop()

    def _ready_worker(self, app: Flask) -> Worker:
        while worker := self._take_idle():
            if worker.is_ready():
                return worker
            worker.stop()
        try:
            worker = Worker(_setup(app))
        except OSError as error:
            raise NoWorkerError(str(error)) from error
        if not worker.is_ready():
            worker.stop()
            raise NoWorkerError("it ended as it started")
        return worker

    def _take_idle(self) -> Worker | None:
        with self._lock:
            if not self._idle:
                return None
            worker, timer = self._idle.popitem()
        timer.cancel()
        return worker

    def _rest(self, worker: Worker) -> None:
        timer = self._idle[worker] = Timer(IDLE_S, self._retire, [worker])
        timer.daemon = True
        timer.start()

    def _retire(self, worker: Worker) -> None:
        with self._lock:
            was_idle = self._idle.pop(worker, None)
        if was_idle:
            worker.stop()


def _stop(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()
    process.wait()


def _setup(app: Flask) -> Setup:
    config = {name: value for name, value in app.config.items() if _is_plain(value)}
    url = app.config["SQLALCHEMY_DATABASE_URI"]
    written = url if isinstance(url, str) else url.render_as_string(hide_password=False)
    config |= {"DATA": app.instance_path, "DATABASE_URL": written, "PROPAGATE_EXCEPTIONS": False}
    return Setup(config, app.extensions["settings"])


def _is_plain(value: object) -> bool:
    """Anything else may be of a class that only the host's own program knows."""
    if type(value) is dict:
        return all(map(_is_plain, value.items()))
    if isinstance(value, list | tuple | set):
        return type(value) in (list, tuple, set) and all(map(_is_plain, value))
    return isinstance(value, _PLAIN) and type(value).__module__.partition(".")[0] in (
        sys.stdlib_module_names
    )


def _refusal_of_new_club() -> HTTPException | None:
    try:
        for check in clubs.new_club_checks:
            check()
    except HTTPException as refusal:
        return refusal
    return None
