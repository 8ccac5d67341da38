"""Several phones at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.table import Table

FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
OTHER = {"bids": [[5, 1], [2, 2]], "tricks": [8, 5]}
HAS_HEARD = "(id) => JSON.parse(localStorage[`scorekeeper:view:${id}`]).revision > 1"


@pytest.fixture
def two_phones(open_table, new_member):
    def open_both(**match):
        mine = open_table(**match)
        return mine, Table(new_member(mine.match_id))

    return open_both


def apart(*tables):
    for table in tables:
        table.page.context.set_offline(True)


def reconnect(*tables):
    for table in tables:
        table.page.context.set_offline(False)


def test_the_share_dialog_lets_a_new_phone_join_this_match(open_table, new_page):
    table = open_table()
    table.tap("Share")
    expect(table.dialog.get_by_role("img", name="QR code")).to_have_count(2)
    joiner = new_page()
    joiner.goto(table.dialog.get_by_role("link").first.inner_text())
    assert joiner.url == table.page.url
    Table(joiner).expect_prompt("Ann bids")


def test_two_phones_bid_at_once(two_phones, script):
    anns, cats = two_phones()
    apart(anns, cats)
    anns.tap(3, 4)
    cats.tap("Cat bid", 2, "Bob bid", 4)
    reconnect(anns, cats)
    for table in (anns, cats):
        table.expect_prompt("Dan bids")
        assert table.stored(script)["hands"] == [{"bids": [[3, 2], [4, None]]}]


@pytest.mark.parametrize(
    ("way", "kept"), [("Keep theirs", [7]), ("Use mine", [8]), ("Add mine as hand 2", [7, 8])]
)
def test_each_way_out_of_a_conflict(open_table, script, way, kept):
    mine = open_table()
    apart(mine)
    mine.enter(5, 2, 1, 2, 8)
    script.change(mine.match_id, hand=1, was=None, now=FIRST)
    reconnect(mine)
    mine.expect_prompt("Two versions of hand 1")
    mine.expect_status("Not saved")
    expect(mine.page.locator(".versions > div").first).to_contain_text("Ann & Cat took 7")
    expect(mine.page.locator(".versions > div").last).to_contain_text("Ann & Cat took 8")
    assert script.view(mine.match_id)["match"]["hands"] == [FIRST]
    if way == "Keep theirs":
        assert_accessible(mine.page, "table-conflict")

    mine.tap(way)
    versions = {7: FIRST, 8: OTHER}
    assert mine.stored(script)["hands"] == [versions[tricks] for tricks in kept]
    scores = {7: (61, 60), 8: (62, 41)}
    mine.expect_totals(*(sum(scores[tricks][side] for tricks in kept) for side in (0, 1)))


def test_a_stale_second_tab_loses_nothing(open_table, script):
    first = open_table()
    second = Table(first.page.context.new_page(), first.match_id)
    apart(first)
    first.tap(3, 4)
    second.expect_prompt("Cat bids")
    second.tap(3, 2, 7)
    first.expect_totals(61, 60)
    first.tap(5)
    reconnect(first)
    assert second.stored(script)["hands"] == [FIRST, {"bids": [None, [5, None]]}]


def test_a_tap_lands_on_the_question_that_the_finger_came_down_on(open_table, script):
    table = open_table()
    table.button(3).hover()
    table.page.mouse.down()
    script.change(table.match_id, hand=1, was=None, now={"bids": [[3, None], None]})
    table.page.wait_for_function(HAS_HEARD, arg=table.match_id)
    assert table.prompt.inner_text().split() == ["Ann", "bids"]
    table.page.mouse.up()
    table.expect_prompt("Bob bids")
    assert table.stored(script)["hands"] == [{"bids": [[3, None], None]}]


def test_another_phones_change_leaves_an_open_dialog_alone(open_table, script):
    table = open_table(hands=[FIRST])
    table.tap("Penalty", "Adjust points")
    table.dialog.get_by_label("How many").fill("5")
    script.change(table.match_id, hand=2, was=None, now=FIRST)
    table.expect_totals(122, 120)
    expect(table.dialog.get_by_label("How many")).to_be_focused()
    table.tap("Save")
    table.expect_totals(117, 120)


def test_an_open_hand_keeps_its_focus_as_another_phone_finishes_it(open_table, script):
    bid = {"bids": FIRST["bids"]}
    table = open_table(hands=[bid])
    table.tap("Menu", "Open hand 1")
    table.button("Done").focus()
    script.change(table.match_id, hand=1, was=bid, now=FIRST)
    table.expect_totals(61, 60)
    expect(table.button("Done")).to_be_focused()


def test_a_refusal_goes_once_another_phone_changes_the_match(open_table, script):
    rules = {"preset": "family", "bidding": {"first_hand": "bids_itself"}}
    table = open_table(rules=rules, hands=[{"tricks": [7, 6]}, FIRST])
    table.tap("Hand 1", "Strike out")
    expect(table.dialog.get_by_role("alert")).to_contain_text("bids itself")
    script.change(table.match_id, hand=2, was=FIRST, now=FIRST | {"void": True})
    expect(table.dialog.get_by_role("alert")).to_have_count(0)


def test_the_screen_may_sleep_once_another_phone_ends_the_match(open_table, script):
    table = open_table()
    video = table.page.locator("video")
    script.change(table.match_id, field="ended", was=None, now="abandoned")
    expect(video).to_have_js_property("paused", True)
    script.change(table.match_id, field="ended", was="abandoned", now=None)
    expect(video).to_have_js_property("paused", False)


def test_rows_do_not_fold_away_under_someone_who_is_reading_them(open_table, script):
    exact = {"bids": [7, 6], "tricks": [7, 6]}
    table = open_table(rules={"preset": "family", "end": {"target": None}}, hands=[exact] * 30)
    table.page.keyboard.press("Tab")
    table.button("Hand 5").focus()
    script.change(table.match_id, hand=31, now=exact)
    table.expect_totals(31 * 70, 31 * 60)
    expect(table.button("Hand 5")).to_be_focused()


def test_undo_takes_back_only_this_phones_own_entries(two_phones, script):
    mine, theirs = two_phones()
    mine.tap(3)
    theirs.expect_prompt("Bob bids")
    theirs.tap(4)
    mine.expect_prompt("Cat bids")
    mine.tap("Undo Ann’s 3")
    assert mine.stored(script)["hands"] == [{"bids": [None, [4, None]]}]

    mine.enter(3, 3, 2, 7)
    theirs.expect_totals(61, 60)
    theirs.tap(5)
    mine.expect_prompt("Cat bids")
    mine.tap("Undo 7 tricks for Ann & Cat")
    expect(mine.dialog).to_contain_text("Correct it here.")
    assert mine.stored(script)["hands"][0] == FIRST


def test_a_phone_that_slept_follows_the_table_into_the_rematch(two_phones):
    awake, asleep = two_phones(hands=[FIRST], ended="called")
    apart(asleep)
    awake.tap("Rematch", 4)
    awake.expect_saved()
    reconnect(asleep)
    asleep.page.wait_for_url(awake.page.url)
    asleep.expect_prompt("Cat bids")


def test_two_rematches_started_apart_become_one(two_phones, script):
    one, other = two_phones(hands=[FIRST], ended="called")
    apart(one, other)
    one.tap("Rematch", 4)
    other.tap("Rematch", "Dan bid", 2)
    reconnect(one, other)
    for table in (one, other):
        table.expect_saved()
    other.page.wait_for_url(one.page.url)
    assert one.stored(script)["hands"] == [{"dealer": 0, "bids": [None, [4, 2]]}]
    assert len(script.get("/matches").json["matches"]) == 2


def test_a_deal_scored_apart_is_not_spliced_and_goes_before_the_hand_being_bid(open_table, script):
    table = open_table()
    apart(table)
    table.tap("Penalty", "Misdeal")
    table.enter(5, 2, 1, 2, 8)
    bidding = {"bids": [None, [4, None]]}
    for number, hand in enumerate((FIRST, bidding), 1):
        script.change(table.match_id, hand=number, was=None, now=hand)
    reconnect(table)
    table.tap("Add mine as hand 2")
    misdeal = {"penalties": [{"side": 1, "key": "misdeal", "seat": 3}]}
    assert table.stored(script)["hands"] == [FIRST, OTHER | misdeal, bidding | {"dealer": 0}]


def test_a_hand_never_vanishes_into_one_that_was_struck_out(open_table, script):
    table = open_table()
    apart(table)
    table.enter(3, 4, 3, 2, 7)
    script.change(table.match_id, hand=1, was=None, now={"void": True})
    reconnect(table)
    table.tap("Keep theirs")
    table.expect_totals(0, 0)
    table.tap("Undo keeping theirs")
    assert table.stored(script)["hands"] == [FIRST]


def test_one_disputed_bid_need_not_cost_my_other_entries(open_table, script):
    table = open_table()
    apart(table)
    table.enter(2, 4, 3, 2, 7)
    script.change(table.match_id, hand=1, was=None, now={"bids": [[3, None], None]})
    reconnect(table)
    table.tap("Theirs, plus my other entries")
    assert table.stored(script)["hands"] == [FIRST]


def test_undoing_a_bid_that_another_phone_also_made_leaves_theirs(open_table, script):
    table = open_table()
    apart(table)
    table.tap(3, "Undo")
    theirs = {"bids": [[3, None], [4, None]]}
    script.change(table.match_id, hand=1, was=None, now=theirs)
    reconnect(table)
    assert table.stored(script)["hands"] == [theirs]


def test_a_rematch_started_apart_is_kept_when_the_tables_is_already_over(open_table, script):
    table = open_table(hands=[FIRST], ended="called")
    apart(table)
    played = script.create(rematch_of=table.match_id, hands=[FIRST], ended="called")
    table.tap("Rematch", 4)
    reconnect(table)
    assert table.stored(script)["hands"] == [{"dealer": 0, "bids": [None, [4, None]]}]
    assert script.view(played["id"])["revision"] == played["revision"]
