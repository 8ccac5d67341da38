"""Corrections, penalties and endings."""

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible

FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
NEARLY_OUT = [{"score": 450, "bags": 0}, {"score": 300, "bags": 0}]


def test_a_correction_after_the_end_rescores_and_reopens(open_table):
    table = open_table(start=NEARLY_OUT, hands=[FIRST])
    table.expect_prompt("Ann & Cat won")
    assert table.count_taps("Hand 1", "Ann bid", 5, "Save and play on", "Done") == 5
    table.expect_totals(450 - 80, 360)
    table.expect_prompt("Bob bids")


def test_a_very_long_match_folds_its_early_hands_until_they_are_asked_for(open_table):
    exact = {"bids": [7, 6], "tricks": [7, 6]}
    table = open_table(rules={"preset": "family", "end": {"target": None}}, hands=[exact] * 30)
    rows = table.page.locator("#ledger .number")
    expect(rows).to_have_count(30)
    table.enter(4, 3, 3, 3, 7)
    expect(rows).to_have_text([str(number) for number in range(20, 32)])
    assert_accessible(table.page, "table-folded")
    table.tap("Show hands 1 to 19")
    expect(rows).to_have_count(31)
    expect(table.button("Hand 19")).to_be_focused()
    table.tap("Hand 1", "Ann & Cat took", 6, "Done")
    table.expect_totals(30 * 70 - 70, 31 * 60 + 1)


def test_printing_unfolds_a_very_long_match(open_table):
    exact = {"bids": [7, 6], "tricks": [7, 6]}
    table = open_table(rules={"preset": "family", "end": {"target": None}}, hands=[exact] * 40)
    rows = table.page.locator("#ledger .number")
    expect(rows).to_have_count(12)
    # Twelve rows of 44 px fit on a sheet of paper, and forty do not.
    assert table.page.pdf().count(b"/Type /Page\n") > 1
    expect(rows).to_have_count(40)


def test_the_deciding_hand_is_never_folded_away(open_table):
    table = open_table(hands=[{"bids": [7, 6], "tricks": [7, 6]}] * 40)
    # Eight hands of 70 pass 500.
    table.expect_totals(560, 480)
    expect(table.button("Hand 8")).to_have_count(1)


def test_a_bid_corrected_to_nil_asks_for_the_split_and_saves_one_change(open_table, script):
    table = open_table(hands=[FIRST, FIRST])
    table.tap("Hand 1", "Cat bid", "Nil")
    expect(table.button(8)).to_be_disabled()
    table.tap(1)
    assert table.stored(script)["hands"][0] == {"bids": [[3, "nil"], [4, 2]], "tricks": [[6, 1], 6]}
    assert script.view(table.match_id)["revision"] == 2


def test_with_more_sides_it_asks_whose_trick_it_was(open_table, script):
    hand = {"bids": [6, 5, 5], "tricks": [7, 4, 6]}
    table = open_table(rules="three_player", players=["Ann", "Bob", "Cat"], hands=[hand])
    table.tap("Hand 1", "Bob took", 5)
    expect(table.dialog).to_contain_text("Who loses that trick?")
    table.tap("Cat")
    table.expect_totals(61, 50, 50)
    table.expect_saved()
    assert script.view(table.match_id)["revision"] == 2


def test_a_mo_is_asked_again_when_a_correction_makes_it_possible(open_table):
    mo = {"side": 0, "key": "little_mo", "made": False}
    table = open_table(hands=[{"bids": [None, [2, 2]], "tricks": [5, 8], "specials": [mo]}])
    table.tap("Hand 1", "Ann & Cat took", 9, "Made")
    table.expect_totals(250, 40)
    table.tap("Ann & Cat bid", 4, 4)
    table.expect_totals(81, 40)


def test_a_late_renege_goes_on_the_hand_just_scored_and_says_so(open_table):
    table = open_table(hands=[FIRST])
    table.tap("Penalty", "Renege")
    expect(table.dialog).to_contain_text("It goes on hand 1, the one just scored.")
    table.tap("Cat")
    assert table.taps == 3
    table.expect_totals(-60, 60)
    table.expect_news("on hand 1. Hand 1: Ann & Cat got set: −60.")

    table.tap(3, "Penalty", "Exposed any other card", "Bob")
    table.expect_news("on hand 2")
    table.expect_totals(-60, 35)
    table.tap("Hand 1", "Remove Renege")
    table.expect_totals(61, 35)


def test_an_adjustment_needs_no_minus_sign_and_keeps_its_note(open_table):
    table = open_table(hands=[FIRST])
    table.tap("Penalty", "Adjust points")
    table.dialog.get_by_label("Note").fill("<i>Late</i>")
    table.dialog.get_by_label("How many").fill("ten")
    table.tap("Save")
    expect(table.dialog.get_by_role("alert")).to_contain_text("whole number")
    table.dialog.get_by_label("How many").fill("10")
    table.tap("Save", "Hand 1")
    expect(table.dialog).to_contain_text("<i>Late</i>")
    table.expect_totals(51, 60)
    table.tap("Correct −10")
    table.dialog.get_by_label("How many").fill("20")
    table.tap("Save")
    table.expect_totals(41, 60)


def test_striking_out_and_changing_the_dealer(open_table):
    table = open_table(hands=[FIRST, FIRST])
    table.tap("Hand 1", "Strike out")
    table.expect_totals(61, 60)
    table.expect_prompt("Cat bids")
    table.tap("Menu", "Change the dealer", "Cat")
    table.expect_prompt("Dan bids")
    table.tap("Hand 1", "Put it back")
    table.expect_totals(122, 120)


def test_striking_out_an_earlier_hand_leaves_the_deal_in_play_alone(open_table, script):
    hands = [FIRST, FIRST, {"bids": [[None, 2], None]}]
    table = open_table(hands=hands)
    table.tap("Hand 1", "Strike out")
    table.expect_news("Bob deals")
    table.tap("Undo striking out hand 1")
    assert table.stored(script)["hands"] == hands


def test_a_hand_that_bid_itself_cannot_be_struck_out_before_one_with_bids(open_table):
    table = open_table(rules="joker_joker_deuce", hands=[{"tricks": [7, 6]}, FIRST])
    table.tap("Hand 1", "Strike out")
    expect(table.dialog.get_by_role("alert")).to_contain_text("the next one cannot take its place")


def test_the_rematch_of_a_match_from_paper_bids_itself_again(open_table):
    rules = {"preset": "joker_joker_deuce", "bidding": {"first_hand": "bid"}}
    table = open_table(rules=rules, carried_on=True, start=NEARLY_OUT, hands=[FIRST])
    table.tap("Rematch")
    table.expect_prompt("Ann & Cat took")


def test_a_match_can_be_called_abandoned_and_reopened(open_table):
    table = open_table(hands=[FIRST])
    table.tap("Menu", "Call it now")
    table.expect_prompt("Ann & Cat won")
    table.tap("Reopen", "Menu", "Abandon")
    table.expect_prompt("No winner")
    table.tap("Reopen")
    table.expect_prompt("Bob bids")


def test_the_end_shows_what_is_owed_and_offers_new_partners(open_table, script):
    rules = {"preset": "family", "stakes": {"cents": 25}}
    table = open_table(rules=rules, start=NEARLY_OUT, hands=[FIRST])
    first = table.match_id
    # 511 to 360 is fifteen whole tens.
    expect(table.page.locator("#panel")).to_contain_text("Bob & Dan to pay Ann & Cat $3.75")
    table.tap("New partners", "Ann & Bob against Cat & Dan")
    table.expect_totals(0, 0)
    rematch = table.stored(script)
    assert rematch["players"] == ["Ann", "Cat", "Bob", "Dan"]
    assert rematch["rules"]["stakes"]["cents"] == 25
    assert script.view(first)["rematch"] == rematch["id"]
    table.page.go_back()
    expect(table.button("Go to the rematch")).to_be_visible()


def test_carrying_on_from_paper_waives_the_first_hands_minimum_until_the_rematch(
    open_table, script
):
    bidding = {"by": "side", "first_hand_minimum": 4, "first_hand_short": "always_loses"}
    table = open_table(rules={"bidding": bidding})
    table.tap("Menu", "Starting scores")
    table.dialog.get_by_label("Score").first.fill("480")
    table.tap("Save", 3, 4, 3)
    table.expect_totals(510, 46)
    assert table.stored(script)["rules"]["bidding"]["first_hand_minimum"] is None
    table.tap("Rematch", 3, 4)
    expect(table.button(3)).to_contain_text("loses")
