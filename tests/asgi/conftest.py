import pytest

from scorekeeper.asgi import feed
from tests.support.streams import follow, server

__all__ = ["follow", "server"]


@pytest.fixture(autouse=True)
def _no_sweeps(monkeypatch):
    """What arrives was announced, unless a test asks for ``sweeps`` or sets a heartbeat."""
    monkeypatch.setattr(feed, "SWEEP_S", 3600)
    monkeypatch.setattr(feed, "HEARTBEAT_S", 3600)


@pytest.fixture
def sweeps(monkeypatch, _no_sweeps):
    monkeypatch.setattr(feed, "SWEEP_S", 0.02)
