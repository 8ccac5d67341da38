import socket
import threading
from contextlib import contextmanager

from scorekeeper.cli.server import serve

HOST = "scorekeeper.test"


class LiveServer:
    """The app under uvicorn on loopback. ``url`` is an insecure origin, ``secure_url`` is not."""

    def __init__(self, app):
        self._app, self._port = app, 0
        self._start()
        self.url = f"http://{HOST}:{self._port}"
        self.secure_url = f"http://localhost:{self._port}"

    def _start(self):
        listener = socket.create_server(("127.0.0.1", self._port))
        self._port = listener.getsockname()[1]
        self._stopping = threading.Event()
        arguments = (self._app, listener, self._stopping)
        self._thread = threading.Thread(target=serve, args=arguments, daemon=True)
        self._thread.start()

    def stop(self):
        self._stopping.set()
        self._thread.join()

    @contextmanager
    def unreachable(self):
        """Really stopped, which a service worker notices as well as the page."""
        self.stop()
        try:
            yield
        finally:
            self._start()
