import pytest

from tests.support.chores import Worker


@pytest.fixture
def worker(app, monkeypatch):
    return Worker(app, monkeypatch)
