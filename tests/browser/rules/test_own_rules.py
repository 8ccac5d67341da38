"""Rules built on a phone, then played by tapping. Each total is worked out in the comment above."""

from playwright.sync_api import expect

from tests.browser.support.editor import Editor
from tests.browser.support.table import Table
from tests.support.clients import NAMES


def build_rules(page):
    page.goto("/rules")
    page.get_by_role("link", name="Copy Family").tap()
    editor = Editor(page)
    page.locator("#name").fill("Grandma’s table")
    editor.open("Bags")
    editor.pick("Bag limit", "5")
    editor.pick("Bag penalty", "50")
    editor.open("Nil")
    editor.pick("A failed nil’s tricks", "Help the partner")
    editor.open("Special bids")
    terms = {"Tricks to take": "11", "Points if made": "300", "Points lost if failed": "150"}
    editor.add_own("special bid", "Express", terms)
    editor.open("Penalties")
    editor.add_own("penalty", "Phone at the table", {"Points lost": "20"})
    editor.open("Ending")
    editor.pick("Play to", "300")
    editor.open("Stakes")
    page.get_by_role("switch", name="Play for stakes").tap()
    expect(page.get_by_label("Stake", exact=True)).to_have_value("1")
    page.get_by_label("Stake", exact=True).fill("0,25")
    editor.save()
    expect(page.get_by_role("banner")).to_contain_text("Family, with 7 changes")


def test_a_table_builds_its_own_rules_and_plays_a_match_under_them(page):
    table = Table(page)
    build_rules(page)
    page.get_by_role("link", name="Start a match").tap()
    for seat, name in enumerate(NAMES, 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    table.tap("Start match")

    # 1. Five bid and seven taken is 52, with 2 bags. Six made is 60.
    table.expect_prompt("Ann bids")
    table.tap(3, 4, 2, 2, 7)
    table.expect_totals(52, 60)

    # 2. Cat's nil fails (−100), but her trick makes up Ann's four (40). Six bid and nine taken is
    # 63, with 3 bags, less 20 for Bob's phone.
    table.tap(3, "Nil", 3, 4, "Penalty", "Phone at the table", "Bob", 1, 3)
    table.expect_totals(-8, 103)

    # 3. Ann & Cat take only ten on an Express: −150. Two bid and three taken is 21, making 4 bags.
    table.tap("More", "Express", 1, 1, 10)
    table.expect_totals(-158, 124)

    # 4. Six made is 60. Five bid and seven taken is 52, but the fifth bag costs 50.
    table.tap(2, 3, 3, 3, 6)
    table.expect_totals(-98, 126)

    # 5. Two made is 20, and Bob & Dan's Express is 300. They lead by 504: fifty tens at 25 cents.
    table.tap(1, "More", "Express", 1, 2)
    table.expect_totals(-78, 426)
    table.expect_prompt("Bob & Dan won")
    expect(page.locator("#panel")).to_contain_text("$12.50")
    table.expect_saved()

    # The card is one tap away, and from it the match can be played on to 1,000.
    page.get_by_role("link", name="Rule card").tap()
    expect(page.get_by_role("main")).to_contain_text("Take 11 tricks. It wins 300 or loses 150.")
    page.get_by_role("link", name="Change rules").tap()
    page.get_by_role("link", name="1,000").tap()
    page.get_by_role("button", name="Apply").tap()
    table.expect_prompt("Bob bids")
    table.expect_totals(-78, 426)
