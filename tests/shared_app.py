"""One app for a whole module, whose tests each keep to clubs of their own. Far quicker."""

import shutil

import pytest

from scorekeeper.app import create_app
from tests.conftest import close_app


def one_app_for_the_module():
    @pytest.fixture(scope="module")
    def app(tmp_path_factory, migrated_database):
        data = tmp_path_factory.mktemp("shared")
        shutil.copy(migrated_database, data)
        shared = create_app({"TESTING": True, "DATA": data})
        yield shared
        close_app(shared)

    return app
