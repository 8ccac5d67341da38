"""The table before its script has come, and before its rare dialogs have."""

import pytest
from playwright.sync_api import expect

from scorekeeper.web.core import assets
from tests.browser.support.fingers import Finger, middle
from tests.browser.support.table import Table
from tests.support.clients import NAMES

SCRIPT, DIALOGS = "**/table/main-*.js", "**/rare-dialogs.js*"
PLAYED = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
SET = {"bids": [[1, 1], [4, 4]], "tricks": [10, 3]}
LONG = ["Christopher Alexander", "Christopher Alexandra", "Bartholomew", "<b>Josephine"]
# Every element's kind, words and place.
LOOKS = """() => [...document.querySelectorAll("#totals *")].map((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [each.tagName, each.className, each.innerText.trim(), width && [x, y, width, height]];
})"""


def open_without_script(page, match_id):
    """Gives a way to let the script through."""
    held = []
    page.route(SCRIPT, lambda route: held.append(route))
    page.goto(f"/matches/{match_id}", wait_until="commit")
    page.wait_for_function("() => document.readyState === 'interactive'")

    def release():
        while not held:
            page.wait_for_timeout(10)
        held.pop().continue_()
        page.unroute(SCRIPT)
        expect(page.locator("#panel h2")).to_be_visible()

    return release


def test_nothing_moves_when_the_script_takes_over_the_totals(new_member, script):
    page = new_member()
    # The display face could otherwise arrive between the two looks.
    page.route("**/*.woff2", lambda route: route.abort())
    for match in (
        {"players": NAMES, "hands": [PLAYED]},
        {"players": LONG, "hands": [SET], "rules": {"preset": "family", "end": {"sets": 2}}},
        {"hands": [SET], "rules": {"preset": "family", "end": {"floor": -50}}},
        {"teams": ["Us", "Them"], "hands": [PLAYED], "rules": {"bags": {"limit": None}}},
        {"players": LONG, "rules": {"table": {"sides": 4}, "end": {"target": None, "hands": 4}}},
    ):
        release = open_without_script(page, script.create(**match)["id"])
        expect(page.locator("#totals b").first).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
        from_the_server = page.evaluate(LOOKS)
        release()
        assert page.evaluate(LOOKS) == from_the_server


def test_the_servers_totals_are_not_shown_while_entries_wait(open_table):
    table = open_table()
    table.page.route("**/changes", lambda route: route.abort())
    table.enter(3, 4, 3, 2, 7)
    table.expect_totals(61, 60)
    release = open_without_script(table.page, table.match_id)
    total = table.page.locator("#totals b").first
    expect(total).to_have_text("0")
    expect(total).to_be_hidden()
    release()
    expect(total).to_be_visible()
    table.expect_totals(61, 60)


def test_a_double_tap_is_guarded_before_any_script_has_come(blank_member, script):
    page = blank_member()
    open_without_script(page, script.create()["id"])
    page.evaluate("window.clicks = 0; onclick = (event) => { clicks++; event.preventDefault() }; 0")
    finger, point = Finger(page), middle(page.get_by_label("Home"))
    finger.tap(point)
    finger.tap(point, 200)
    assert page.evaluate("clicks") == 1


@pytest.fixture
def cut_off(blank_member, script):
    """A table whose dialogs cannot be fetched until the route is lifted."""
    page = blank_member()
    page.route(DIALOGS, lambda route: route.abort())
    return Table(page, script.create(players=NAMES)["id"])


def test_a_dialog_that_has_not_come_says_so_and_opens_when_it_does(cut_off):
    cut_off.tap(3, "Menu")
    expect(cut_off.dialog.locator("h2")).to_have_text("No signal")
    cut_off.page.unroute(DIALOGS)
    expect(cut_off.dialog.locator("h2")).to_have_text("This match")


def test_dialogs_come_unasked_and_a_cancelled_one_stays_shut(cut_off, server):
    cut_off.tap("Menu", "Cancel")
    with cut_off.page.expect_event("requestfinished", lambda done: "rare-dialogs" in done.url):
        cut_off.page.unroute(DIALOGS)
    with server.unreachable():
        cut_off.tap(3)
        expect(cut_off.dialog).to_have_count(0)
        cut_off.tap("Penalty")
        expect(cut_off.button("Exposed any other card")).to_be_visible()


def test_a_correction_made_before_the_notices_have_come_is_told_afterwards(cut_off, script):
    page, match_id = cut_off.page, cut_off.match_id
    cut_off.tap(3, 4, 3, 2, 7)
    hand = cut_off.stored(script)["hands"][0]
    script.change(match_id, hand=1, was=hand, now=hand | {"bids": [[4, 3], [4, 2]]})
    cut_off.expect_totals(70, 60)
    page.reload()
    cut_off.tap(5)
    cut_off.stored(script)
    cut_off.tap("Undo")
    page.unroute(DIALOGS)
    told = ["Hand 1: the bid for Ann changed from 3 to 4."]
    expect(page.locator("#notices li")).to_have_text(told)


def test_dialogs_of_a_newer_release_ask_for_a_reload_that_loses_nothing(cut_off, script):
    name = "js/table/rare-dialogs.js"
    chunk = assets.chunks_of(name)[0].rsplit("/", 1)[1]
    newer = assets.built(name).replace(chunk, f"{chunk}?newer")
    page = cut_off.page
    page.route(DIALOGS, lambda route: route.fulfill(body=newer, content_type="text/javascript"))
    cut_off.tap(3, "Menu")
    expect(cut_off.dialog.locator("h2")).to_have_text("Scorekeeper was updated")
    expect(page.locator("#panel .keypad")).to_have_count(1)
    page.unroute_all()
    with page.expect_navigation():
        cut_off.tap("Reload")
    cut_off.tap("Menu")
    expect(cut_off.dialog.locator("h2")).to_have_text("This match")
    assert cut_off.stored(script)["hands"] == [{"bids": [[3, None], None]}]
