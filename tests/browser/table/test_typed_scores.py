"""Typing a hand's score, for a rule that no setting covers."""

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible

FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
MISDEAL = {"side": 1, "key": "misdeal", "seat": 3}


def test_a_typed_score_replaces_bids_and_the_reverse_each_in_one_step(open_table, script):
    kept = {"penalties": [MISDEAL]}
    table = open_table(hands=[FIRST | kept, FIRST])
    table.page.context.set_offline(True)
    table.tap("Hand 1", "Type the score")
    table.dialog.get_by_label("Points for Ann & Cat").fill("62")
    table.tap("Save")
    expect(table.dialog.get_by_role("alert")).to_contain_text("for Bob & Dan")
    table.dialog.get_by_label("Points for Bob & Dan").fill("70")
    table.dialog.get_by_role("group", name="Bob & Dan").get_by_label("Minus").check()
    assert_accessible(table.page, "type-the-score")
    table.tap("Save")
    table.expect_totals(62 + 61, -70 - 50 + 60)
    expect(table.page.locator("#ledger .summary").first).to_have_text("Typed")

    table.tap("Correct the score")
    table.dialog.get_by_label("Points for Ann & Cat").fill("-5")
    table.tap("Save")
    table.expect_totals(-5 + 61, -70 - 50 + 60)
    table.tap("Enter bids and tricks instead", 4, 3, 2, 1, 6, "Done")
    table.expect_totals(60 + 61, 43 - 50 + 60)
    table.tap("Undo")
    table.page.context.set_offline(False)
    assert table.stored(script)["hands"] == [{"points": [-5, -70]} | kept, FIRST]
    table.tap("Undo", "Undo")
    assert table.stored(script)["hands"] == [FIRST | kept, FIRST]


def test_what_another_phone_enters_is_shown_before_it_is_typed_over(open_table, script):
    table = open_table()
    table.tap("Menu", "Type the score")
    for name, points in (("Ann & Cat", "0"), ("Bob & Dan", "40")):
        table.dialog.get_by_label(f"Points for {name}").fill(points)
    table.dialog.get_by_role("group", name="Bob & Dan").get_by_label("Minus").check()
    script.change(table.match_id, hand=1, was=None, now={"bids": [[3, None], None]})
    expect(table.dialog.locator(".notice")).to_contain_text("Ann bid 3")
    table.tap("Save")
    assert table.stored(script)["hands"] == [{"points": [0, -40]}]
