import logging
import threading
from contextlib import contextmanager

from waitress import create_server, wasyncore

HOST = "scorekeeper.test"

logging.getLogger("waitress.queue").setLevel(logging.ERROR)


class LiveServer:
    """The app under waitress on loopback. ``url`` is an insecure origin, ``secure_url`` is not."""

    def __init__(self, app):
        self._app, self._port = app, 0
        self._start()
        self.url = f"http://{HOST}:{self._port}"
        self.secure_url = f"http://localhost:{self._port}"

    def _start(self):
        self._sockets = {}
        self._server = create_server(
            self._app, map=self._sockets, host="127.0.0.1", port=self._port
        )
        self._port = int(self._server.effective_port)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self):
        while not self._stopping.is_set():
            wasyncore.loop(timeout=0.05, map=self._sockets, count=1)

    def stop(self):
        self._server.task_dispatcher.shutdown()
        self._stopping.set()
        self._thread.join()
        wasyncore.close_all(self._sockets)

    @contextmanager
    def unreachable(self):
        """Really stopped, which a service worker notices as well as the page."""
        self.stop()
        try:
            yield
        finally:
            self._start()
