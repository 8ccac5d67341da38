from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.table import Table
from tests.support.events import ONE_HAND, WON, Run
from tests.support.table_links import late_entries, token_of


def scan(page, token):
    page.goto(f"/t/{token}")
    expect(page.locator("#event")).to_contain_text("Spring Cup")
    return Table(page)


def test_a_card_keeps_every_entry_through_no_signal_a_new_card_and_a_move(app, script, page):
    run = Run(script, 4, {"format": "knockout"}, tables=1)
    table = scan(page, token_of(app, run))
    page.context.set_offline(True)
    table.enter(5, 1, 5, 2)
    table.tap(10)
    expect(page.locator("#panel")).to_contain_text("No signal")
    token = token_of(app, run, replace=True)
    page.context.set_offline(False)
    table.expect_prompt("This card was replaced")

    scan(page, token)
    expect(page.locator(".onward")).to_contain_text("Out in 3rd place")
    assert run.game("g1")["scores"] == [100, 30]
    assert_accessible(page, "event-onward")

    table.tap("Next at table 1")
    expect(page.locator("#totals")).to_contain_text("Ann 1")
    page.context.set_offline(True)
    table.enter(3)
    run.result("g2", 200, 0)
    page.context.set_offline(False)
    expect(page.locator("#panel")).to_contain_text("The organiser has this phone’s entries")
    assert len(late_entries(app, run)) == 1


def test_the_next_pair_sits_down_and_other_phones_follow(open_table, new_member):
    table = open_table(rules=ONE_HAND, hands=[{"bids": WON["bids"]}])
    first = table.match_id
    other = Table(new_member(first))
    table.tap(10, "Who’s got next")
    table.dialog.get_by_label("Name 1").fill("Eve")
    table.dialog.get_by_label("Name 2").fill("Fay")
    table.tap("Sit down")
    for phone in (table, other):
        expect(phone.page.locator("#event")).to_contain_text("Up next Bob & Dan")
        expect(phone.page.locator("#totals")).to_contain_text("Eve")

    table.page.go_back()
    table.tap("Undo")
    expect(other.page).to_have_url(table.page.url)
    table.tap(10, "Next game")
    expect(table.page.locator("#totals")).to_contain_text("Eve")
    table.page.locator("#event button").tap()
    expect(table.dialog.locator("tbody tr").first).to_contain_text("Ann & Cat")
    assert_accessible(table.page, "event-night")
