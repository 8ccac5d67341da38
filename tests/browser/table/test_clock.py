"""The clock on real screens. tests/browser/sync/test_timekeeping.py has its rarer turns."""

import time

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.table import Table
from tests.support.clients import NAMES

TIMED = {"preset": "family", "end": {"minutes": 40}}


def clock(table):
    return table.page.get_by_role("timer")


def test_the_clock_runs_from_the_first_bid_and_ends_the_match_with_no_signal(open_table, script):
    table = open_table(rules=TIMED)
    expect(clock(table)).to_have_text("40:00")
    table.page.clock.install()
    table.tap(3)
    expect(clock(table)).to_contain_text("left")
    assert abs(table.stored(script)["clock"]["since"] - time.time()) < 30

    table.page.context.set_offline(True)
    table.page.clock.fast_forward("39:00")
    expect(clock(table)).to_contain_text("0:")
    expect(table.page.locator("#rule-card")).to_contain_text("Hand 1")
    table.page.clock.fast_forward("01:01")
    expect(table.page.locator("#notices li")).to_have_text("Time is up. Hand 1 is the last hand.")
    expect(table.page.locator("#rule-card")).to_contain_text("Time is up Last hand")
    expect(table.button("Undo Ann’s 3")).to_be_visible()
    assert_accessible(table.page, "time-is-up")
    table.tap(4, 3, 2, 7)
    table.expect_prompt("Ann & Cat won")
    expect(table.page.locator("#panel")).to_contain_text("Time ran out.")
    table.page.context.set_offline(False)
    assert table.stored(script)["hands"] == [
        {"bids": [[3, 3], [4, 2]], "tricks": [7, 6], "last": True}
    ]


def test_time_running_out_leaves_typing_alone_and_its_notice_goes_with_the_mark(open_table):
    table = open_table(rules=TIMED)
    table.page.clock.install()
    table.tap(3, "Menu", "Type the score")
    expect(table.page.locator("#clock")).to_contain_text("left")
    table.page.context.set_offline(True)
    table.page.clock.fast_forward("40:01")
    expect(table.page.locator("#notices li")).to_contain_text("Time is up")
    expect(table.dialog).not_to_contain_text("Another phone")
    table.tap("Cancel", "Menu", "Not the last hand")
    expect(table.page.locator("#notices li")).to_have_count(0)


def test_a_phone_that_is_an_hour_fast_shows_the_time_left_and_can_pause_it(blank_member, script):
    running = {"spent": 0, "since": int(time.time()) - 9 * 60 - 5}
    view = script.create(players=NAMES, rules=TIMED, hands=[{"bids": [6, None]}], clock=running)
    page = blank_member()
    page.clock.set_system_time(time.time() + 3600)
    table = Table(page, view["id"])
    expect(clock(table)).to_contain_text("30:")
    table.tap("Menu")
    assert_accessible(page, "menu-timed")
    assert table.dialog.evaluate("(menu) => menu.scrollHeight <= menu.clientHeight")
    table.tap("Pause the clock")
    stored = table.stored(script)
    assert stored["hands"] == [{"bids": [6, None]}]
    assert stored["clock"]["since"] is None
    assert 9 * 60 < stored["clock"]["spent"] < 10 * 60
    page.route("**/healthz", lambda route: route.abort())
    page.reload()
    table.tap("Menu", "Resume the clock")
    assert abs(table.stored(script)["clock"]["since"] - time.time()) < 30
