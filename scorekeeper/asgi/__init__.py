"""The app for an asynchronous server: Flask in threads, and the streams on the event loop."""

from collections.abc import Mapping
from typing import Any

from scorekeeper.app import create_app
from scorekeeper.asgi.gateway import Gateway

__all__ = ["create_asgi_app"]


def create_asgi_app(config: Mapping[str, Any] | None = None) -> Gateway:
    """``create_app``, with changes pushed to screens. For ``uvicorn --factory``."""
    return Gateway(create_app(config))
