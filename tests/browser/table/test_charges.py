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
