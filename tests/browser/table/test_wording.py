"""The table words things from the sheet's facts, so no name can be mistaken for its wording."""

import re

from playwright.sync_api import expect


def test_names_that_look_like_the_tables_own_words_are_left_whole(open_table):
    table = open_table(
        players=["Ann, took", "Bob", "Cat", "Dan"],
        teams=["", "Flats 1 & 2"],
        hands=[{"bids": [["nil", 4], 6], "tricks": [[1, None], None]}],
    )
    table.tap(5)
    table.expect_news("Ann, took failed nil: −100.")
    table.tap("Hand 1", "Flats 1 & 2 bid")
    expect(table.dialog.locator(".prompt bdi")).to_have_text(["Flats 1 & 2"])


def test_narrow_columns_drop_the_word_bid_only_from_a_plain_bid(open_table):
    special = {"key": "ten", "name": "Bid ten", "tricks": 10}
    rules = {"table": {"players": 3, "sides": 3, "tricks": 17}, "specials": [special]}
    hand = {"bids": [None, 6, "nil"], "tricks": [10, 7, 0], "specials": [{"side": 0, "key": "ten"}]}
    table = open_table(rules=rules, players=["Ann", "Bob", "Cat"], hands=[hand])
    expect(table.page.locator("#ledger .summary")).to_have_text(["", "6, took 7", ""])
    expect(table.page.locator("#ledger .stamp")).to_have_text(["Bid ten ✓", "Nil ✓"])


def test_the_sheet_marks_what_happened_in_the_tables_own_words(open_table):
    rules = {
        "words": {"trick": "book", "bag": "sandbag"},
        "contract": {"over": 3},
        "bags": {"to_others": True},
    }
    start = [{"score": 0, "bags": 0}, {"score": 0, "bags": 9}]
    hands = [{"bids": [4, 5], "tricks": [7, 6], "last": True}]
    table = open_table(rules=rules, teams=["Us", "Them"], start=start, hands=hands)
    expect(table.button("Hand 1")).to_have_accessible_name(
        "Hand 1, the last hand. Us: Bid 4, took 7 +60 set for too many, others’ sandbags 60. "
        "Them: Bid 5, took 6 +51 sandbag penalty 51"
    )
    ours = re.compile(r"\b(trick|bag)s?\b", re.IGNORECASE)
    for taps in (
        (),
        ("Hand 1",),
        ("Us took",),
        ("Cancel", "Penalty"),
        ("Cancel", "Done", "Starting scores"),
    ):
        table.tap(*taps)
        assert not ours.findall(table.page.locator("body").aria_snapshot()), taps


def test_a_table_that_plays_no_bags_is_never_shown_them(open_table):
    start = [{"score": 50}, {"score": 0}]
    hands = [{"bids": [4, 5], "tricks": [7, 6]}]
    table = open_table(rules={"preset": "tournament"}, start=start, hands=hands)
    for taps in (("Hand 1",), ("Type the score",), ("Cancel", "Starting scores")):
        table.tap(*taps)
        assert "bag" not in table.page.locator("body").inner_text().lower(), taps
