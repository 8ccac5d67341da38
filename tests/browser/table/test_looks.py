"""Every state of the table screen fits a phone and passes axe in both themes."""

import pytest
from playwright.sync_api import expect

from scorekeeper.scoring import PRESETS
from tests.browser.support.checks import assert_accessible, assert_fits
from tests.browser.support.table import Table
from tests.support.clients import NAMES

HANDS = [
    {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]},
    {"bids": [[3, 2], [4, 3]], "tricks": [8, 5], "penalties": [{"side": 1, "key": "misdeal"}]},
    {"bids": [["nil", 4], [3, 3]], "tricks": [[0, 5], 8]},
    {"bids": [[3, 3], [3, 3]], "tricks": [6, 7], "void": True},
    {"bids": [[3, 2], [3, 2]], "tricks": [8, 5]},
    {"bids": [[4, 3], [3, 3]], "tricks": [7, 6]},
    {"bids": [[4, 3], [3, 3]], "tricks": [7, 6]},
]
AWKWARD_NAMES = [
    "Bartholomew-Maximilian Featherstonehaugh",
    "عبد الرحمن بن خالد",
    "<b>Zoë</b> 🎉🎉",
    "Wolfeschlegelsteinhausenbergerdorff",
    "Great-grandmother Josephine",
    "שרה",
]


def test_playing_and_ending(blank_member, script):
    rules = {"preset": "family", "stakes": {"cents": 100}}
    table = Table(blank_member(), script.create(rules=rules, players=NAMES, hands=HANDS)["id"])
    table.enter(3, 4)
    table.tap("More")
    assert_accessible(table.page, "table-specials")
    table.tap("Back", 3, 2)
    assert_accessible(table.page, "table-tricks")
    table.tap(9)
    assert_accessible(table.page, "table-news")
    table.tap("More", "Little Mo", 2, 2, 4)
    assert_accessible(table.page, "table-made")
    table.tap("Failed", 5, 2, 4, 2, 9)
    assert_accessible(table.page, "table-end")
    table.tap("New partners")
    assert_accessible(table.page, "table-partners")


def test_dialogs(blank_member, script):
    """The menu is checked with the clock, and the starting scores with the endings."""
    table = Table(blank_member(), script.create(players=NAMES, hands=HANDS)["id"])
    for name, taps in {
        "hand": ["Hand 3"],
        "correction": ["Bob & Dan took"],
        "whose": [7],
        "struck": ["Cancel", "Done", "Hand 4"],
        "penalties": ["Done", "Penalty"],
        "culprits": ["Renege"],
        "adjustment": ["Cancel", "Penalty", "Adjust points"],
        "seats": ["Cancel", "Menu", "Players and teams"],
        "share": ["Cancel", "Share"],
    }.items():
        table.tap(*taps)
        if name == "share":
            table.dialog.get_by_role("img").first.wait_for()
        assert_accessible(table.page, f"dialog-{name}")


def played(key):
    """Two hands for any preset, in which everyone bids 2."""
    table = PRESETS[key].table
    share, extra = divmod(table.tricks, table.sides)
    hand = {"tricks": [share + (side < extra) for side in range(table.sides)]}
    bid = hand | {"bids": [2 * table.side_size] * table.sides}
    return [hand if PRESETS[key].bidding.first_hand == "bids_itself" else bid, bid]


def test_the_totals_and_the_whole_keypad_show_for_every_preset(blank_member, script):
    page, sizes = blank_member(), [(640, 360), (320, 568), (360, 640)]
    for key, rules in PRESETS.items():
        names = AWKWARD_NAMES[: rules.table.players]
        table = Table(page, script.create(rules=key, players=names, hands=played(key))["id"])
        for is_bid in (False, True):
            if is_bid:
                script.change(table.match_id, hand=3, now={"bids": [2] * rules.table.sides})
                page.evaluate("dispatchEvent(new Event('online'))")  # so that it asks at once
                expect(table.prompt).to_contain_text("took")
            sizes.reverse()  # so that the first is the size that the page has
            for width, height in sizes:
                page.set_viewport_size({"width": width, "height": height})
                overflow = page.evaluate("document.documentElement.scrollHeight - innerHeight")
                assert overflow <= 0, f"{key} at {width}×{height}"
                assert_fits(page)


@pytest.mark.parametrize(
    ("key", "names", "width", "height"),
    [
        ("family", [], 1280, 800),
        ("family", NAMES, 640, 360),
        ("five_player", AWKWARD_NAMES[:5], 320, 568),
        ("six_player", AWKWARD_NAMES, 390, 844),
    ],
)
def test_other_tables_and_screens(blank_member, script, key, names, width, height):
    view = script.create(rules=key, players=names, hands=played(key) if names else [])
    table = Table(blank_member(width=width, height=height), view["id"])
    assert_accessible(table.page, f"table-{key}-{width}")


def test_text_at_200_percent_loses_nothing(blank_member, script):
    table = Table(blank_member(), script.create(players=NAMES, hands=HANDS)["id"])
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    table.enter(3, 4, 3, 2)
    table.expect_prompt("Ann & Cat took")
    assert_fits(table.page)
    spilling = """[...document.querySelectorAll(".key, .total > b, .chip b")]
      .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""
    assert table.page.evaluate(spilling) == []
    table.tap(7, "Hand 8")
    assert_accessible(table.page, "dialog-large-text")
