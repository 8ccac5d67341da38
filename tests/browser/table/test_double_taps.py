"""A double tap does what one tap does, and quick entry that is meant loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.fingers import Finger, middle
from tests.browser.support.table import Table
from tests.support.clients import NAMES

pytestmark = pytest.mark.usefixtures("real_touches")

BID = {"bids": [[3, 3], [4, 2]]}
PLAYED = {**BID, "tricks": [7, 6]}
ORDINARY_MS = 340
# A width, a height and the milliseconds between two taps.
SMALL, LARGE = (360, 640, 280), (390, 844, 200)


@pytest.fixture
def phone(request, blank_member):
    """A page, and a way to tap one of its controls twice."""
    width, height, gap_ms = getattr(request, "param", SMALL)
    page = blank_member(width=width, height=height)
    finger = Finger(page)

    def double_tap(control, between=lambda: None):
        point = middle(control)
        finger.tap(point)
        between()
        finger.tap({"x": point["x"] + 3, "y": point["y"] - 2}, gap_ms)

    return page, double_tap


@pytest.mark.parametrize("phone", [SMALL, LARGE], ids=["small", "large"], indirect=True)
def test_the_second_tap_does_not_answer_the_next_question(phone, open_table, script):
    page, double_tap = phone
    table = open_table(page, hands=[{"bids": [[3, 3], [4, None]]}])
    double_tap(table.button(2))
    assert table.stored(script)["hands"] == [BID]
    double_tap(table.button(7))
    assert table.stored(script)["hands"] == [PLAYED]


def test_the_second_tap_does_not_reach_into_or_out_of_a_dialog(phone, open_table, script):
    page, double_tap = phone
    table = open_table(page, hands=[PLAYED, BID])
    title = table.dialog.locator("h2")
    double_tap(table.button("Menu"))
    expect(table.dialog).to_be_visible()
    page.keyboard.press("Escape")

    double_tap(table.button("Hand 1"))
    double_tap(table.button("Ann bid"))
    double_tap(table.button("Cancel"))
    expect(title).to_have_text("Hand 1")
    double_tap(table.button("Done"))
    double_tap(table.button("Penalty"))
    double_tap(table.button("Exposed any other card"))
    expect(title).to_have_text("Exposed any other card: whose?")
    double_tap(table.button("Ann"))
    first, second = table.stored(script)["hands"]
    assert first == PLAYED
    assert [penalty["seat"] for penalty in second.pop("penalties")] == [0]
    assert second == BID


def test_rematch_enters_no_bid(phone, open_table, script):
    page, double_tap = phone
    table = open_table(page, hands=[PLAYED], start=[{"score": 490}, {"score": 0}])
    double_tap(table.button("Rematch"), lambda: table.expect_prompt("Bob bids"))
    assert table.stored(script)["hands"] == [{"dealer": 0}]


def test_keep_theirs_does_not_undo(phone, open_table, script):
    page, double_tap = phone
    table = open_table(page, hands=[BID])
    page.context.set_offline(True)
    table.tap(8)
    script.change(table.match_id, hand=1, was=BID, now=PLAYED)
    page.context.set_offline(False)
    double_tap(table.button("Keep theirs"))
    table.expect_prompt("Bob bids")
    assert table.stored(script)["hands"] == [PLAYED]


def test_the_second_tap_does_not_land_on_the_next_page(phone, script):
    page, double_tap = phone
    table = Table(page)
    page.goto("/")
    page.get_by_label("Player 1").fill(NAMES[0])
    start = page.get_by_role("button", name="Start match")
    double_tap(start, lambda: table.expect_prompt("Ann bids"))
    assert table.stored(script)["hands"] == []


def test_folds_switches_and_text_fields_on_an_ordinary_page(page):
    page.goto("/")
    page.locator("summary").dblclick()
    expect(page.get_by_label("Play to")).to_be_visible()
    switch = page.locator("#blind-nil")
    was_on = switch.get_by_role("switch").is_checked()
    finger, point = Finger(page), middle(switch)
    finger.tap(point)
    finger.tap(point, 240)
    expect(switch.get_by_role("switch")).to_be_checked(checked=not was_on)

    name = page.get_by_label("Player 1")
    name.fill("Annabelle")
    name.dblclick()
    page.keyboard.type("Bea")
    expect(name).to_have_value("Bea")


@pytest.mark.parametrize("gap_ms", [ORDINARY_MS, 200])
def test_four_threes_are_four_bids(open_table, script, gap_ms):
    table = open_table()
    finger, three = Finger(table.page), middle(table.button(3))
    finger.tap(three)
    for _ in range(3):
        finger.tap(three, gap_ms)
    # A run ends with its keypad, so these take no tricks.
    for _ in range(2):
        finger.tap(three, 200)
    assert table.stored(script)["hands"] == [{"bids": [[3, 3], [3, 3]]}]


def test_a_bounce_counts_once_and_a_tap_that_may_have_been_meant_is_owned_up_to(open_table, script):
    table = open_table()
    note = "(prompt) => getComputedStyle(prompt, '::after').content"
    finger, three = Finger(table.page), middle(table.button(3))
    for after_ms in (None, 40, 40):
        finger.tap(three, after_ms)
    assert table.page.locator("#panel .prompt").evaluate(note) == "none"
    finger.tap(three)
    finger.tap(three, 200)
    assert "counted once" in table.page.locator("#panel .prompt").evaluate(note)
    assert table.stored(script)["hands"] == [{"bids": [[3, None], [3, None]]}]


def test_different_keys_count_at_any_pace(open_table, script):
    table = open_table()
    finger, three, four = Finger(table.page), middle(table.button(3)), middle(table.button(4))
    edge = (three["x"] + four["x"]) / 2
    three, four = {**three, "x": edge - 8, "id": 0}, {**four, "x": edge + 8, "id": 1}
    # Two thumbs: the second is down before the first lifts.
    finger.touch("touchStart", [three])
    finger.touch("touchStart", [three, four], 20)
    finger.touch("touchEnd", [three], 20)
    finger.touch("touchEnd", [], 20)
    for key in (three, four, three):
        finger.tap(key, 20)
    assert table.stored(script)["hands"] == [{"bids": [[3, 3], [4, 4]], "tricks": [3, 10]}]


def test_typing_is_never_a_double_tap(open_table, script):
    table = open_table()
    table.page.keyboard.type("3333")
    assert table.stored(script)["hands"] == [{"bids": [[3, 3], [3, 3]]}]


def test_a_dialog_that_another_phone_redraws_is_deaf_for_a_moment(open_table, script):
    table = open_table(hands=[BID])
    table.tap("Menu", "Open hand 1")
    table.page.evaluate("""() => new MutationObserver(() => {
      window.heard ??= getComputedStyle(dialog.querySelector(".foot button")).pointerEvents;
    }).observe(panel, { subtree: true, characterData: true })""")
    script.change(table.match_id, hand=1, was=BID, now=PLAYED)
    table.expect_totals(61, 60)
    assert table.page.evaluate("heard") == "none"
    table.tap("Done")
    expect(table.dialog).to_have_count(0)
