"""One database for a whole module, whose tests each keep to clubs of their own."""

import pytest


def one_app_for_the_module():
    @pytest.fixture(scope="module")
    def app(empty_app):
        return empty_app()

    return app
