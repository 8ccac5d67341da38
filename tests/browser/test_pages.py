import pytest
from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.support.clients import NAMES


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


def test_a_remembered_target_stays_with_its_rules(page):
    page.goto("/")
    page.get_by_text("Target, dealer").tap()
    page.get_by_label("Play to").fill("1000")
    page.get_by_role("button", name="Start match").tap()
    page.get_by_role("link", name="Home").tap()
    expect(page.locator("#summary")).to_contain_text("To 1,000")
    page.get_by_label("Rules").select_option(label="Beginner")
    expect(page.locator("#summary")).to_contain_text("To 200")
