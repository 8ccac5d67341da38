"""A dialog that is open while another phone changes the match never acts on the wrong thing."""

from playwright.sync_api import expect

BID = {"bids": [[3, 3], [4, 2]]}
FIRST = BID | {"tricks": [7, 6]}


def test_the_menu_and_the_dealer_chooser_follow_the_match(open_table, script):
    table = open_table()
    table.tap("Menu")
    script.change(table.match_id, hand=1, was=None, now=FIRST)
    expect(table.button("Open hand 2")).to_be_visible()
    table.tap("Change the dealer")
    script.change(table.match_id, hand=2, was=None, now=FIRST)
    expect(table.dialog).to_contain_text("no dealer was chosen")
    table.tap("Close", "Menu")
    script.change(table.match_id, field="ended", was=None, now="abandoned")
    expect(table.button("Call it now")).to_have_count(0)


def test_a_penalty_follows_the_deal_and_never_goes_on_a_struck_hand(open_table, script):
    table = open_table(hands=[BID])
    table.tap("Penalty")
    script.change(table.match_id, hand=1, was=BID, now=FIRST)
    expect(table.button("Misdeal")).to_contain_text("Ann")
    table.tap("Exposed any other card")
    expect(table.dialog).to_contain_text("It goes on hand 1, the one just scored.")
    script.change(table.match_id, hand=1, was=FIRST, now=FIRST | {"void": True})
    table.expect_totals(0, 0)
    table.tap("Bob")
    expect(table.dialog.locator("h2")).to_have_text("Hand 1 is struck out")
    table.tap("Put it on hand 2")
    table.expect_totals(0, -25)


def test_a_correction_outlasts_new_entries_but_not_a_changed_one(open_table, script):
    table = open_table(hands=[BID])
    table.tap("Menu", "Open hand 1", "Ann bid")
    script.change(table.match_id, hand=1, was=BID, now=FIRST)
    table.expect_totals(61, 60)
    table.tap(4)
    table.expect_totals(70, 60)
    corrected = table.stored(script)["hands"][0]
    table.tap("Bob bid")
    script.change(table.match_id, hand=1, was=corrected, now=corrected | {"tricks": [8, 5]})
    expect(table.dialog).to_contain_text("Another phone has just changed this hand.")


def test_an_adjustment_that_was_replaced_meanwhile_is_not_doubled(open_table, script):
    was, now = (FIRST | {"adjustments": [{"side": 0, "points": points}]} for points in (-10, -20))
    table = open_table(hands=[was])
    table.tap("Hand 1", "Correct −10")
    table.dialog.get_by_label("How many").fill("15")
    script.change(table.match_id, hand=1, was=was, now=now)
    table.expect_totals(41, 60)
    table.tap("Save")
    expect(table.dialog).to_contain_text("Hand 1 now has −20 for Ann & Cat.")
    table.tap("Keep theirs")
    assert table.stored(script)["hands"] == [now]
