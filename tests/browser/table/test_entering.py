"""Entering a hand: what is asked, undo and the keyboard."""

from playwright.sync_api import expect

from tests.browser.support.checks import wait_for_face
from tests.support.clients import NAMES

BID = {"bids": [[3, 3], [4, 2]]}


def test_each_tricks_key_shows_its_score_and_impossible_counts_are_disabled(open_table):
    table = open_table(hands=[{"bids": [["nil", 4], [4, 2]]}])
    expect(table.button(0)).to_have_accessible_name("0 +100")
    table.tap(2)
    # The nil loses 100 and its two tricks are bags; the partner's 4 is made or set.
    expect(table.button(3)).to_have_accessible_name("3 −138")
    expect(table.button(5)).to_have_accessible_name("5 −57")
    expect(table.button(11)).to_be_enabled()
    expect(table.button(12)).to_be_disabled()


def test_tricks_by_player_is_remembered_and_no_split_is_invented(open_table, script):
    table = open_table(hands=[BID])
    table.enter(7, 3, 3, 3, 3)
    table.tap("By player")
    table.page.reload()
    table.expect_prompt("Ann took")
    assert table.count_taps(4, 3, 5) == 3
    assert [hand["tricks"] for hand in table.stored(script)["hands"]] == [[7, 6], [[4, 3], [5, 1]]]


def test_a_nil_among_side_bids_asks_whose_and_then_the_partner(open_table, script):
    table = open_table(rules={"bidding": {"by": "side"}})
    table.tap("Nil", "Cat")
    table.expect_prompt("Ann bids")
    table.tap(4, 6, 0, 5)
    assert table.stored(script)["hands"] == [{"bids": [[4, "nil"], 6], "tricks": [[5, 0], 8]}]


def test_undo_names_each_step_crosses_hands_and_can_be_redone(open_table, script):
    table = open_table(hands=[BID])
    table.tap(8, 2)
    table.page.reload()
    table.tap("Undo Bob’s 2", "Undo 8 tricks for Ann & Cat")
    table.expect_totals(0, 0)
    expect(table.button("Undo")).to_be_disabled()
    assert table.stored(script)["hands"] == [BID]
    table.tap("Redo 8 tricks for Ann & Cat", "Redo Bob’s 2")
    table.expect_totals(62, -60)
    table.expect_prompt("Cat bids")


def test_a_keyboard_alone_can_type_or_tab(open_table, script):
    table = open_table()
    keyboard = table.page.keyboard
    keyboard.type("n13")
    table.expect_prompt("Dan bids")
    keyboard.press("Control+z")
    keyboard.type("4")
    while table.page.evaluate("document.activeElement.dataset.key") != "2":
        keyboard.press("Tab")
    keyboard.press("Enter")
    table.expect_prompt("Ann took")
    keyboard.type("010")
    hand = {"bids": [["nil", 4], [1, 2]], "tricks": [[0, 10], 3]}
    assert table.stored(script)["hands"] == [hand]


def test_keys_that_decide_the_match_say_so(open_table):
    table = open_table(rules="joker_joker_deuce", teams=["Us", "Them"])
    for count, says in ((3, "+30 loses"), (4, "+40"), (10, "+100 wins")):
        expect(table.button(count)).to_have_accessible_name(f"{count} {says}")


def test_going_out_means_beating_what_the_others_have_bid(open_table):
    start = [{"score": 450}, {"score": 490}]
    table = open_table(start=start, hands=[{"bids": [[3, None], [3, None]]}])
    # They are on their way to 520, so Ann's 3 needs 5 more, not 2.
    expect(table.page.locator("#panel .hint")).to_have_text("6 of 13 bid · 5 goes out")


def test_a_winning_lead_goes_out_once_the_others_have_bid(open_table):
    rules = {"preset": "family", "bidding": {"by": "side"}, "end": {"target": None, "lead": 100}}
    table = open_table(rules=rules, start=[{"score": 0}, {"score": 70}])
    hint = table.page.locator("#panel .hint")
    expect(hint).to_have_text("0 of 13 bid")
    table.tap(4)
    # 40 for the first side, so the second needs 140.
    expect(hint).to_have_text("4 of 13 bid · 7 goes out")


def test_screen_readers_hear_the_totals_and_the_next_question(open_table):
    table = open_table(hands=[BID])
    table.tap(8)
    heard = table.page.locator("#spoken[aria-live=polite]")
    expect(heard).to_have_text("Ann & Cat 62, Bob & Dan −60. Bob bids")
    expect(table.page.locator("#news[role=status]")).to_have_text("Bob & Dan got set: −60.")


def test_seats_can_be_named_later_from_the_clubs_players_and_reassigned(open_table, script):
    script.create(players=NAMES)
    table = open_table(players=[])
    table.tap("Name the players", "Dan", "Ann")
    table.dialog.get_by_label("Seat 3", exact=True).fill(" ann ")
    table.tap("Save")
    expect(table.dialog).to_contain_text("Two seats are named ann.")
    table.dialog.get_by_label("Seat 3", exact=True).fill("cat")
    table.dialog.get_by_label("Team 2 name").fill("Owls")
    table.tap("Swap seat 1 with seat 2", "Save")
    stored = table.stored(script)
    assert (stored["players"], stored["teams"]) == (["Ann", "Dan", "Cat", "Player 4"], ["", "Owls"])


def test_bids_that_add_up_to_too_few_can_be_played_or_thrown_in(open_table, script):
    table = open_table(rules={"bidding": {"table_minimum": 10}}, hands=[{"bids": [4, [2, None]]}])
    table.tap(2)
    table.expect_news("The bids must add up to 10 or more. Entered anyway.")
    table.tap(7, "Hand 1")
    table.expect_totals(43, 42)
    expect(table.dialog).to_contain_text("10 or more. Scored as entered.")
    table.tap("Done", "Undo", "Only 8 bid: throw the hand in")
    table.expect_news("Dan deals again")
    table.expect_prompt("Ann bids")
    assert table.stored(script)["hands"] == [{"bids": [4, [2, 2]], "void": True}]


def test_the_pad_fills_from_the_top_and_bid_boxes_keep_their_columns(open_table, script):
    played = BID | {"tricks": [7, 6]}
    table = open_table(hands=[played])
    pad, boxes = table.page.locator("#sheet"), table.page.locator("#panel .chip bdi")
    wait_for_face(table.page)
    assert table.button("Hand 1").bounding_box()["y"] == pad.bounding_box()["y"]
    expect(boxes).to_have_text(["Ann", "Cat", "Bob", "Dan"])
    for place in range(2, 7):
        script.change(table.match_id, hand=place, was=None, now=played)
    expect(table.button("Hand 6")).to_be_in_viewport(ratio=0.95)
    expect(table.button("Hand 1")).not_to_be_in_viewport()
    expect(boxes).to_have_text(["Ann", "Cat", "Bob", "Dan"])
    expect(table.page.locator("#panel .chip:has(.dealer) bdi")).to_have_text("Bob")
    expect(table.page.locator("#panel .chip[aria-current] bdi")).to_have_text("Cat")
