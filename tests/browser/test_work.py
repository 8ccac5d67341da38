"""The progress bar and Cancel. The work is a real rename, held half way."""

from threading import Event

import pytest
from playwright.sync_api import expect

from scorekeeper.services.progress import report
from scorekeeper.web.history import player_pages
from tests.browser.support.checks import assert_accessible
from tests.browser.support.server import HOST
from tests.browser.transfer.test_files import choose
from tests.support.clients import NAMES
from tests.support.sheets import PLAYERS, csv


class Held:
    def __init__(self):
        self.can_stop, self.go_on = True, Event()

    def wait(self):
        while not self.go_on.wait(0.02):
            report("Renaming in matches", 1200, 5000, can_stop=self.can_stop)


@pytest.fixture
def held(server, monkeypatch):
    held, player_form = Held(), player_pages._player_form

    def slowly(player_id):
        if player_pages.request.method == "POST":
            held.wait()
        return player_form(player_id)

    monkeypatch.setattr(player_pages, "_player_form", slowly)
    yield held
    held.go_on.set()


def test_long_work_is_followed_cancelled_refused_and_finished(blank_member, script, held):
    match_id = script.create(players=NAMES)["id"]
    page = blank_member()
    page.goto("/players")
    page.get_by_role("link", name="Ann").click()
    page.goto(f"{page.url}/edit")
    name, dialog = page.get_by_role("textbox"), page.get_by_role("dialog")
    name.fill("Bob")
    name.press("Enter")
    expect(dialog).to_contain_text("24%")
    expect(dialog.get_by_role("progressbar")).to_have_attribute("value", "0.24")
    assert_accessible(page, "work")
    dialog.get_by_role("button", name="Cancel").click()
    expect(dialog).to_contain_text("Nothing was changed.")
    assert_accessible(page, "work-cancelled")
    dialog.get_by_role("button", name="Close").click()
    expect(name).to_have_value("Bob")

    held.can_stop = False
    name.press("Enter")
    expect(dialog).to_contain_text("can no longer be cancelled")
    expect(dialog.get_by_role("button")).to_have_count(0)
    held.go_on.set()
    expect(page.get_by_role("alert")).to_contain_text("already has a player called Bob")
    expect(name).to_be_focused()
    assert script.view(match_id)["match"]["players"] == NAMES

    page.route("**/edit", lambda route: route.abort())
    page.route("**/work", lambda route: route.fulfill(json={"state": "interrupted"}))
    name.press("Enter")
    expect(dialog).to_contain_text("The server stopped before it answered.")
    dialog.get_by_role("button", name="Close").click()
    page.unroute_all()

    # The page that came back as an answer sends by script too, and outlasts a lost connection.
    def lose_the_answer(route):
        url = route.request.url.replace(HOST, "127.0.0.1")
        route.fetch(url=url, headers=route.request.all_headers())
        route.abort()

    page.route("**/edit", lose_the_answer)
    name.fill("Anne")
    name.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Anne")


def test_a_preview_outlasts_back_and_a_reload_until_it_is_saved(page):
    choose(page, {"old.csv": csv(PLAYERS, "1,3,4,3,3,3,3,3,3")})
    heading, seat = page.get_by_role("heading", level=1), page.get_by_label("Seat 1")
    seat.fill("Zelda")
    seat.press("Enter")
    expect(page.locator(".match-sides")).to_contain_text("Zelda")
    page.go_back()
    expect(heading).to_have_text("Import")
    page.go_forward()
    expect(seat).to_have_value("Zelda")
    page.reload()
    expect(seat).to_have_value("Zelda")
    page.get_by_role("button", name="Save 1 match").click()
    expect(page.get_by_text("Imported 1 match.")).to_be_visible()
    page.go_back()
    expect(heading).to_have_text("Import")
    assert page.evaluate("() => history.state") == {"isAnswer": True}
