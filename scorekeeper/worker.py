"""A process that answers heavy requests for a server, one at a time. Internal.

web/core/work/workers.py starts it, and talks to it through its standard input and output.
"""

import gc
import os
import signal
import sys
from contextlib import closing
from queue import SimpleQueue
from threading import Thread
from typing import Any, NoReturn

from flask import Flask
from werkzeug.wrappers import Response

from scorekeeper.app import create_app
from scorekeeper.services import clubs
from scorekeeper.settings import VARIABLES
from scorekeeper.store.database import db
from scorekeeper.web.core.work.pipe import IN_WORKER, Head, MayMakeClub, Pipe, Setup, new_spool

# Any nicer, and on a busy core it would sit on the database's lock without running.
_NICENESS = 5


def main() -> NoReturn:
    pipe = _take_standard_streams()
    app = _make_app(pipe.receive())
    inbox: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(pipe, inbox), daemon=True).start()

    def ask_server() -> None:
        pipe.send(MayMakeClub())
        if refusal := inbox.get():
            raise refusal

    clubs.new_club_checks.clear()
    clubs.new_club_checks.add(ask_server)
    gc.freeze()
    pipe.send(True)
    while True:
        with closing(_answer(app, *inbox.get())) as response:
            pipe.send(Head(response.status, list(response.headers)))
            pipe.send_body(response.iter_encoded())


def _take_standard_streams() -> Pipe:
    """So that nothing else reads from the pipe, or prints into it."""
    pipe = Pipe(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    with open(os.devnull, "r+b") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 0)
        os.dup2(nowhere.fileno(), 1)
    return pipe


def _make_app(setup: Setup) -> Flask:
    if sys.platform == "win32":
        import ctypes

        kernel, below_normal = ctypes.windll.kernel32, 0x4000
        kernel.SetPriorityClass(ctypes.c_void_p(-1), below_normal)  # -1 is this process
    else:
        os.nice(_NICENESS)
    for name in VARIABLES:
        os.environ.pop(name, None)
    os.environ["SCOREKEEPER_SECRET_KEY"] = setup.settings.secret_key
    # The server has already seen through its proxies, and it makes the backups.
    os.environ["SCOREKEEPER_DAILY_BACKUPS"] = "off"
    app = create_app(setup.config | {"SCOREKEEPER_PROXIES": 0})
    app.extensions["settings"] = setup.settings
    _disconnect(app)
    return app


def _listen(pipe: Pipe, inbox: SimpleQueue[Any]) -> NoReturn:
    """Ends the process as soon as the server has gone, however it went."""
    try:
        while True:
            message = pipe.receive()
            if isinstance(message, dict):
                body = new_spool()
                for chunk in iter(pipe.receive, b""):
                    body.write(chunk)
                message = message, body
            inbox.put(message)
    finally:
        os._exit(1)


def _answer(app: Flask, environ: dict[str, Any], body: Any) -> Response:
    """The whole app runs, so a device that was signed out while it waited is refused."""
    with body:
        environ |= {"CONTENT_LENGTH": str(body.tell()), IN_WORKER: True}
        environ |= {"wsgi.input": body, "wsgi.errors": sys.stderr, "wsgi.version": (1, 0)}
        body.seek(0)
        response = Response.from_app(app, environ)
    _disconnect(app)
    return response


def _disconnect(app: Flask) -> None:
    """An idle worker holds no connection, and no file that Windows would refuse to replace."""
    with app.app_context():
        db.engine.dispose()


if __name__ == "__main__":
    # Ctrl+C reaches every process in the terminal, and it is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        main()
    except (EOFError, BrokenPipeError):
        os._exit(1)
