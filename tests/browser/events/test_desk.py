"""The desk with its script."""

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.support.events import Run


def test_slips_by_keyboard_while_the_page_keeps_up(script, blank_member):
    run, page = Run(script, 8, {"format": "knockout"}), blank_member()
    page.goto(f"/events/{run.id}?view=slips")
    keys, notice = page.keyboard, page.locator("#desk-notice")
    page.get_by_label("Go to").focus()
    keys.type("3\n360\n-40\n1\n25")
    expect(notice).to_contain_text("360 to −40")

    # Another organiser's result takes its row away, and leaves the one being typed alone.
    run.result("g4", 2, 1)
    expect(page.locator("#slip-g4")).to_have_count(0)
    keys.type("0\n250\n")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("The scores are level")
    assert_accessible(page, "desk-result")
    dialog.get_by_role("radio", name="Ann 7 & Bob 7").check()
    dialog.get_by_role("button", name="Save the result").click()
    expect(notice).to_contain_text("Ann 7 & Bob 7 beat Ann 0 & Bob 0, 250 to 250")
    expect(page.locator("#slip-g1")).to_have_count(0)

    notice.get_by_role("button", name="Undo").click()
    expect(page.locator("#slip-g1")).to_be_visible()
    assert_accessible(page, "desk-slips")
