import pytest

from scorekeeper.asgi import feed
from tests.support.streams import follow, server

__all__ = ["follow", "server"]


@pytest.fixture(autouse=True)
def _no_sweeps(request, monkeypatch):
    """What arrives was announced, unless a test asks for ``sweeps`` or sets a heartbeat."""
    # Decided before the server starts, or its first sweep might already be an hour away.
    monkeypatch.setattr(feed, "SWEEP_S", 0.02 if "sweeps" in request.fixturenames else 3600)
    monkeypatch.setattr(feed, "HEARTBEAT_S", 3600)


@pytest.fixture
def sweeps():
    """Asking for it is enough."""
