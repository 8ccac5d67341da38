from functools import partial

import pytest

from tests.support.desk import Screen


@pytest.fixture
def desk(member):
    return partial(Screen.of, member)
