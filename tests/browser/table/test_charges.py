"""A penalty or an adjustment counts once, and is never cancelled unasked."""

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible

FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
BIDDING = {"bids": [[3, None], [4, None]]}
MISDEAL = {"side": 1, "key": "misdeal", "seat": 3}
EXPOSED = {"side": 0, "key": "exposed_card", "seat": 0}


def test_a_misdeal_offers_the_new_deal_and_keeps_its_charge(open_table, script):
    table = open_table(hands=[BIDDING])
    table.tap("Penalty", "Misdeal", "Keep the bids")
    assert table.stored(script)["hands"] == [BIDDING | {"penalties": [MISDEAL]}]
    table.tap("Undo", "Penalty", "Misdeal", "New deal")
    table.expect_prompt("Ann bids")
    assert table.stored(script)["hands"] == [{"penalties": [MISDEAL]}]

    table.tap(3, "Hand 1", "Strike out")
    table.tap("Strike out, but keep")
    table.expect_news("Dan deals")
    table.expect_totals(0, -50)
    table.tap("Hand 2", "Strike out", "Strike out everything")
    table.expect_totals(0, 0)


def test_only_points_outlive_a_hand_that_is_struck_out(open_table, script):
    offers = [
        {"key": "renege", "name": "Renege", "tricks": 3},
        {"key": "peek", "name": "Peek", "tricks": 1, "points": 20},
    ]
    renege, late = {"side": 0, "key": "renege"}, {"side": 1, "points": -10}
    charged = FIRST | {"penalties": [renege, {"side": 0, "key": "peek"}], "adjustments": [late]}
    table = open_table(rules={"penalties": offers}, hands=[charged, FIRST])
    table.tap("Hand 1", "Strike out")
    expect(table.dialog).to_contain_text("Renege (Ann & Cat) cost only tricks")
    table.tap("Strike out, but keep")
    table.expect_totals(61 - 20, 60 - 10)
    assert table.stored(script)["hands"][0] == FIRST | {"penalties": [renege], "void": True}
    table.tap("Undo")
    assert table.stored(script)["hands"] == [charged, FIRST]


def test_a_charge_that_another_phone_has_just_made_is_asked_about(open_table, script):
    table = open_table(hands=[FIRST])
    table.tap("Penalty", "Exposed any other card")
    # It arrives while the dialog is open, on the other hand, and blames the other partner.
    script.change(table.match_id, hand=2, was=None, now={"penalties": [EXPOSED]})
    table.expect_totals(61 - 25, 60)
    table.tap("Cat")
    expect(table.dialog.locator("h2")).to_have_text("Already charged a moment ago; again?")
    expect(table.dialog).to_contain_text("Hand 2: Exposed any other card (Ann).")
    expect(table.dialog.get_by_role("button", name="Cancel")).to_have_count(0)
    assert_accessible(table.page, "charged-twice")
    table.tap("No")
    assert table.stored(script)["hands"] == [FIRST, {"penalties": [EXPOSED]}]
    table.tap("Penalty", "Exposed any other card", "Cat", "Yes")
    table.expect_totals(61 - 50, 60)
    table.tap("Penalty", "Exposed any other card", "Bob")
    table.expect_totals(61 - 50, 60 - 25)


def test_an_older_adjustment_is_asked_about_by_its_hand(open_table):
    table = open_table(hands=[FIRST | {"adjustments": [{"side": 1, "points": 10, "note": "Tea"}]}])
    table.tap("Penalty", "Adjust points")
    for choice in ("Bob & Dan", "Add"):
        table.dialog.get_by_label(choice).check()
    table.dialog.get_by_label("How many").fill("2000000")
    table.tap("Save")
    expect(table.dialog.get_by_role("alert")).to_contain_text("from 1 to 1,000,000")
    table.dialog.get_by_label("How many").fill("10")
    table.tap("Save")
    expect(table.dialog.locator("h2")).to_have_text("Already adjusted on hand 1; again?")
    table.tap("Cancel", "Save", "Yes")
    table.expect_totals(61, 80)


def test_a_charge_is_recent_only_if_it_was_seen_to_arrive_in_the_last_minute(page):
    page.goto("/healthz")
    recent = """async ([charge, sightings, now]) => {
      const { Arrivals } = await import("/static/any/js/table/model/arrivals.js");
      const arrivals = new Arrivals();
      for (const [count, isAway, time] of sightings)
        arrivals.see([{ penalties: Array(count).fill(charge) }], isAway, time * 1000);
      return arrivals.isRecent(1, charge, now * 1000);
    }"""
    seen = [(0, False, 0), (1, False, 600)]
    assert page.evaluate(recent, [EXPOSED, seen, 659])
    assert not page.evaluate(recent, [EXPOSED, seen, 661])
    after_sleep = [(0, True, 0), (0, False, 599), (1, False, 600)]
    assert not page.evaluate(recent, [EXPOSED, after_sleep, 601])


def test_tricks_that_a_renege_hands_over_move_once(open_table):
    rules = {"preset": "cookout", "bidding": {"first_hand": "bid"}}
    table = open_table(rules=rules, teams=["Us", "Them"], hands=[{"bids": [4, 5]}])
    table.tap("Penalty", "Renege", "Ann")
    expect(table.page.locator("#panel .hint")).to_have_text("As won, before the penalty")
    table.tap(8)
    table.expect_totals(40, 50)

    # The count comes first, and has the three books moved already.
    table.tap("Undo 8 books for Us", "Undo", 5, "Penalty", "Renege", "Ann")
    expect(table.dialog).to_contain_text("as won, before the penalty?Hand 1 has 5 for Us and 8")
    assert_accessible(table.page, "as-won")
    table.tap("No", 8)
    expect(table.page.locator("#ledger .summary").first).to_have_text("Bid 4, took 8, counted 5")
    expect(table.page.locator("#news")).not_to_contain_text("Another phone")
    table.tap("Undo Renege", "Penalty", "Renege", "Ann", "Yes")
    table.expect_totals(-40, 50)


def test_a_bonus_is_two_taps_on_any_hand_and_outlives_a_strike_as_a_gain(open_table):
    ace = {"key": "ace", "name": "Last trick with an ace", "points": 10, "bonus": True}
    table = open_table(rules={"penalties": [ace]}, hands=[FIRST])
    table.tap("Bonus", "Cat")
    table.expect_news("Last trick with an ace (Cat): +10 points, on hand 1.")
    expect(table.page.locator("#ledger .points").first).to_have_text("+71 bonus")
    table.tap(3, "Bonus", "Ann")
    table.expect_totals(81, 60)
    table.tap("Hand 1", "Strike out", "Strike out, but keep the bonus")
    table.expect_totals(20, 0)


def test_a_charge_that_forfeits_says_so_first_and_ends_an_open_hand(open_table):
    renege = {"side": 0, "key": "renege"}
    hands = [{"bids": [4, 5], "tricks": [7, 6], "penalties": [renege]}, {"bids": [4, 5]}]
    table = open_table(rules={"preset": "timed"}, teams=["Us", "Them"], hands=hands)
    table.tap("Penalty")
    expect(table.button("Renege")).to_contain_text("sets the side, forfeit if charged 2 times")
    table.tap("Renege", "Ann", "Yes")
    expect(table.dialog).to_contain_text("This forfeits the match")
    expect(table.dialog).to_contain_text("The win goes to Them.")
    table.tap("Charge it and forfeit")
    expect(table.page.locator("#totals .total").first).to_contain_text("Out")
    expect(table.button("Hand 2")).to_contain_text("Not finished 0 forfeit")
    table.tap("Penalty", "Adjust points")
    expect(table.dialog.locator("h2")).to_have_text("Adjust hand 2")
    table.tap("Cancel", "Hand 2", "Remove Renege")
    expect(table.dialog.locator(".primary")).to_have_text("Save and play on")
    table.tap("Save and play on", "Done")
    table.expect_prompt("Us took")
