"""One app for a whole module, whose tests each keep to clubs of their own. Far quicker."""

import pytest

from scorekeeper.app import create_app
from tests.conftest import close_app


def one_app_for_the_module():
    @pytest.fixture(scope="module")
    def app(tmp_path_factory, databases):
        data = tmp_path_factory.mktemp("shared")
        databases.add(data)
        shared = create_app({"TESTING": True, "DATA": data, "DATABASE_URL": databases.url(data)})
        yield shared
        close_app(shared)

    return app
