"""Whole matches by tapping. Each expected total is worked out in the comment above it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.table import Table
from tests.support.clients import NAMES


def start(page, names, rules=None):
    table = Table(page)
    page.goto("/")
    if rules:
        page.get_by_label("Rules").select_option(label=rules)
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    table.tap("Start match")
    page.wait_for_url("**/matches/*")
    assert page.evaluate("isSecureContext") is False
    return table


def stored_totals(table):
    table.expect_saved()
    read = "(id) => fetch(`/api/v1/matches/${id}`).then((response) => response.json())"
    return table.page.evaluate(read, table.match_id)["sheet"]["totals"]


def test_a_family_match_to_500(page):
    table = start(page, NAMES)
    assert table.taps == 1

    # 1. Dan deals. Six bid and nine taken is 63; the others are set on 7.
    for bidder, bid in zip(NAMES, (3, 4, 3, 3), strict=True):
        table.expect_prompt(f"{bidder} bids")
        table.tap(bid)
    table.expect_prompt("Ann & Cat took")
    table.tap(9)
    assert table.taps == 1 + 5
    table.expect_totals(63, -70)
    table.expect_news("Bob & Dan got set: −70")

    # 2. Ann deals. Four bid and seven taken is 43, making 6 bags; six and six is 60.
    table.expect_prompt("Bob bids")
    assert table.count_taps(3, 2, 3, 2, 7) == 5
    table.expect_totals(106, -10)

    # 3. Bob misdeals: −50. Cat's nil is 100, and Ann's 4 with 6 taken is 42: 8 bags. 7 made is 70.
    assert table.count_taps("Penalty", "Misdeal") == 2
    table.expect_totals(106, -60)
    table.tap("Nil", 4, 4, 3)
    table.expect_prompt("Cat took")
    table.tap(0)
    table.expect_prompt("Ann took")
    table.tap(6)
    table.expect_totals(248, 10)
    table.expect_news("Cat made nil: +100")
    expect(page.locator("#totals")).to_contain_text("8 bags, close to the penalty at 10")

    # 4. Cat deals. 5 bid and 8 taken is 53, but the eleventh bag costs 100. 5 made is 50.
    table.tap(2, 3, 3, 2, 8)
    table.expect_totals(201, 60)
    table.expect_news("Bag penalty for Ann & Cat: −100")

    # Hand 2 was really 5 to 8: 41 and 62. Two bags fewer is 9, so the penalty goes too.
    assert table.count_taps("Hand 2", "Ann & Cat took", 5, "Done") == 4
    table.expect_totals(299, 62)

    # 5. Dan deals. Bob & Dan make 10 for 2 exactly: 200. 3 made is 30.
    table.tap(2, "More", "10 for 2", 1, 3)
    table.expect_totals(329, 262)
    # 6. Ann deals. They fail it with 9: −100. 4 made is 40.
    table.tap("More", "10 for 2", 2, 2, 4)
    table.expect_totals(369, 162)
    # 7. Bob deals. Ann & Cat take 7, but not the first six: −250. 5 bid and 6 taken is 51.
    table.tap("More", "Little Mo", 3, 2, 7)
    table.expect_prompt("Was Little Mo made?")
    table.tap("Failed")
    table.expect_totals(119, 213)
    # 8. Cat deals. Bob & Dan take only 7, so Big Mo fails unasked: −500. 6 made is 60.
    table.tap("More", "Big Mo", 3, 3, 6)
    table.expect_totals(179, -287)
    # 9. Dan deals. Bob & Dan make Big Mo: 500. 4 made is 40.
    table.tap(2, "More", "Big Mo", 2, 4, "Made")
    table.expect_totals(219, 213)
    # 10. Ann deals. Ann & Cat make Little Mo: 250. 4 made is 40.
    table.tap(2, "More", "Little Mo", 2, 9, "Made")
    table.expect_totals(469, 253)

    # 11. Bob deals. A Boston decides it either way, and undo takes the ending back.
    table.tap("More", "Boston", 1, 1, 12)
    table.expect_prompt("Bob & Dan won")
    expect(page.locator("#panel")).to_contain_text("Ann & Cat failed Boston.")
    table.tap("Undo 12 tricks for Ann & Cat", 13)
    table.expect_prompt("Ann & Cat won")
    expect(page.locator("#panel")).to_contain_text("Ann & Cat made Boston.")
    table.tap("Undo", "Undo", "Undo", "Undo Boston by Ann & Cat")

    # 11 again, plainly: 4 made is 40, and 9 made is 90.
    table.tap(2, 5)
    expect(table.button(2)).to_contain_text("goes out")
    table.tap(2, 4, 4)
    table.expect_totals(509, 343)
    table.expect_prompt("Ann & Cat won")
    expect(page.locator("#panel")).to_contain_text("First to 500.")
    assert stored_totals(table) == [509, 343]


@pytest.mark.usefixtures("real_touches")
def test_a_five_player_match_with_blind_bids(page):
    table = start(page, [*NAMES, "Eve"], "Five players")

    # 1. Blind 2 made is 120; a blind nil 200; blind 3 missed −130; 2 with 4 taken 22; 1 with 2, 11.
    table.tap("Blind", 2, "Blind nil", "Blind", 3, 2, 1)
    assert table.count_taps(2, 0, 2, 4) == 4
    table.expect_totals(120, 200, -130, 22, 11)

    # 2. Ann deals. Bob's blind nil again; Cat's nil fails with 1 (−99); Dan 30; Eve −30; Ann's
    # blind 3 with 4 taken is 130, with no bags.
    table.tap("Blind nil", "Nil", 3, 3, "Blind", 3)
    table.tap(4, 0, 1, 3)
    table.expect_totals(250, 400, -229, 52, -19)

    # 3. Bob deals. Once all ten tricks are counted, nobody else is asked.
    table.tap(2, 1, 1, 4, "Blind", 6)
    assert table.count_taps(4, 6) == 2
    table.expect_totals(290, 560, -249, 42, -29)
    table.expect_prompt("Bob won")
    assert stored_totals(table) == [290, 560, -249, 42, -29]


@pytest.mark.usefixtures("real_touches")
def test_a_match_with_side_bids(page):
    table = start(page, NAMES, "Joker-Joker-Deuce")

    # 1. The first hand bids itself: 10 a trick.
    assert table.count_taps(8) == 1
    table.expect_totals(80, 50)

    # 2. Ann deals, so Bob & Dan bid first. A plain 10 is 10 for 2: 200. The others are set on 4.
    table.expect_prompt("Bob & Dan bid")
    assert table.count_taps(4, 10, 10) == 3
    table.expect_totals(280, 10)

    # 3. A blind 7 made pays double: 140. 5 bid and 6 taken is 51.
    table.tap(5, "Blind", 7, 6)
    table.expect_totals(331, 150)

    # 4. A bid under the board is dimmed with the reason, and can be entered anyway: 30. 9 is 91.
    table.tap(9)
    expect(table.button(3)).to_have_accessible_name("3 . A side must bid at least 4")
    table.tap(3)
    table.expect_news("A side must bid at least 4")
    table.tap(3)
    table.expect_totals(361, 241)
    table.expect_prompt("Ann & Cat won")
    assert stored_totals(table) == [361, 241]
