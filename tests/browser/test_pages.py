import pytest

from tests.browser.checks import assert_accessible
from tests.clients import NAMES


@pytest.mark.parametrize(("name", "path"), [("home", "/"), ("join", "/join"), ("lost", "/nowhere")])
def test_a_strangers_pages_are_accessible(page, name, path):
    page.goto(path)
    assert page.evaluate("isSecureContext") is False
    assert_accessible(page, name)


def test_a_match_under_way_is_offered_first(new_member, script):
    view = script.create(players=NAMES, hands=[{"bids": [6, 7], "tricks": [8, 5]}])
    page = new_member()
    assert_accessible(page, "home-carry-on")
    first = page.get_by_role("main").get_by_role("link").first
    assert "Carry on" in first.inner_text()
    assert "62" in first.inner_text()
    assert first.get_attribute("href") == f"/matches/{view['id']}"
