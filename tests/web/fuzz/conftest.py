import pytest

from scorekeeper.web.core.guards.rate_limits import RateLimit


@pytest.fixture(autouse=True)
def unlimited(monkeypatch):
    """A 429 would hide whatever lies behind it."""
    monkeypatch.setattr(RateLimit, "spend", lambda *_: None)
