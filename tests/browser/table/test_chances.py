from playwright.sync_api import expect

from tests.browser.support.checks import assert_fits

_HAS_CODE = "() => performance.getEntries().some(({ name }) => name.includes('chances'))"


def test_the_chances_come_only_when_asked_for_and_never_for_other_totals(open_table):
    level = {"points": [60, 60]}
    table = open_table(hands=[level, {"bids": [6, 6]}])
    shown = table.page.locator("#totals .chance")
    table.page.locator("#menu").tap()
    table.dialog.get_by_role("button", name="screen").tap()
    assert not table.page.evaluate(_HAS_CODE)
    table.dialog.get_by_label("Estimate chances to win").check()
    table.tap("Close")
    expect(shown).to_have_text(["About 50% to win"] * 2)
    assert_fits(table.page)

    table.page.context.set_offline(True)
    table.tap("7")
    expect(shown).to_have_text(["– to win"] * 2)
    table.tap("Undo")
    expect(shown).to_have_text(["About 50% to win"] * 2)

    table.page.locator("#menu").tap()
    table.dialog.get_by_role("button", name="screen").tap()
    table.dialog.get_by_label("Estimate chances to win").uncheck()
    expect(shown).to_have_count(0)
