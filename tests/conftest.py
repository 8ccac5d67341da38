import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from scorekeeper.app import DATABASE_FILE, create_app
from scorekeeper.store.database import db
from tests.clients import Script, Visitor

pytest.register_assert_rewrite("tests.cases")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A developer's own settings must never point the tests at real data.
for name in ("SCOREKEEPER_DATA", "SCOREKEEPER_DATABASE_URL"):
    os.environ.pop(name, None)


def close_app(app):
    with app.app_context():
        db.engine.dispose()


@pytest.fixture(scope="session")
def migrated_database(tmp_path_factory):
    data = tmp_path_factory.mktemp("migrated")
    close_app(create_app({"DATA": data}))
    return data / DATABASE_FILE


@pytest.fixture
def make_app(tmp_path, migrated_database):
    """Makes apps, each with an empty database of its own unless given a data folder."""
    made = []

    def make(**config):
        if "DATA" not in config:
            config["DATA"] = tmp_path / f"data-{len(made)}"
            config["DATA"].mkdir()
            shutil.copy(migrated_database, config["DATA"])
        made.append(create_app({"TESTING": True, **config}))
        return made[-1]

    yield make
    for app in made:
        close_app(app)


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def script(app):
    """A program with the token of a new club."""
    return Script(app)


@pytest.fixture
def stranger(app):
    """A browser that is in no club."""
    return Visitor(app)


@pytest.fixture
def member(app, script):
    """A browser that is in the script's club."""
    visitor = Visitor(app)
    visitor.get(script.invite_url)
    return visitor
