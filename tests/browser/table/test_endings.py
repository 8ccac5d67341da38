"""How a match's beginning and ending are shown, and what a correction may do to them."""

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible, assert_fits, wait_for_face

EXACT = {"bids": [7, 6], "tricks": [7, 6]}
VOID = EXACT | {"void": True}


def type_scores(table, *scores):
    table.tap("Menu", "Starting scores")
    for side, score in enumerate(scores):
        table.dialog.get_by_label("Score").nth(side).fill(str(score))


def first_hand(match):
    return match["rules"]["bidding"]["first_hand"], match.get("carried_on", False)


def test_starting_scores_carry_a_match_on_unless_they_are_a_handicap(open_table, script):
    table = open_table(rules="joker_joker_deuce")
    table.page.context.set_offline(True)
    type_scores(table, 210, 90)
    assert_accessible(table.page, "starting-scores")
    table.tap("Save")
    table.expect_prompt("Ann & Cat bid")
    table.page.context.set_offline(False)
    assert first_hand(table.stored(script)) == ("bid", True)
    table.tap("Undo the starting scores")
    table.expect_totals(0, 0)
    assert first_hand(table.stored(script)) == ("bids_itself", False)

    table.tap("Redo")
    type_scores(table, 0, 0)
    table.tap("Save")
    assert first_hand(table.stored(script)) == ("bids_itself", False)

    type_scores(table, 50, 0)
    table.dialog.get_by_role("switch").check()
    table.dialog.get_by_label("Bags").first.fill("12")
    table.tap("Save")
    expect(table.dialog.get_by_role("alert")).to_contain_text("from 0 to 9")
    table.dialog.get_by_label("Bags").first.fill("0")
    table.tap("Save")
    table.expect_totals(50, 0)
    table.expect_prompt("Ann & Cat took")


def test_starting_scores_leave_a_first_hand_that_was_played_as_it_is(open_table):
    table = open_table(rules="joker_joker_deuce", hands=[{"tricks": [7, 6]}])
    type_scores(table, 20, 10)
    table.tap("Save")
    table.expect_totals(90, 70)


def test_a_correction_that_unfinishes_a_match_says_so_and_offers_to_call_it(open_table, script):
    table = open_table(hands=[EXACT] * 8)
    table.tap("Hand 2", "Ann & Cat took", 6)
    # Seven hands of 70 and a set of 70 is 420. Eight of 60 and a bag is 481.
    expect(table.dialog).to_contain_text("If you call it, it is a win for Bob & Dan, with 481.")
    table.tap("Cancel", "Strike out")
    expect(table.dialog.locator("h2")).to_have_text("This leaves the match unfinished")
    assert script.view(table.match_id)["revision"] == 1
    table.tap("Save and call it")
    assert table.stored(script)["ended"] == "called"
    table.tap("Undo striking out hand 2")
    stored = table.stored(script)
    assert (stored["hands"], stored.get("ended")) == ([EXACT] * 8, None)


def test_a_call_lasts_only_while_the_hands_do_not_decide_the_match(open_table, script):
    table = open_table(hands=[EXACT] * 8)
    table.tap("Hand 2", "Ann & Cat took", 6, "Save and call it", "Ann & Cat took", 7, "Done")
    assert "ended" not in table.stored(script)
    table.tap("Undo")
    assert table.stored(script)["ended"] == "called"

    # A call that came from elsewhere is not left to decide the match unasked.
    table = open_table(table.page, hands=[EXACT] * 8, ended="called")
    table.tap("Hand 2", "Ann & Cat took", 6, "Save and play on", "Done")
    assert "ended" not in table.stored(script)


def test_ending_a_match_before_its_last_hands_is_told_first(open_table):
    table = open_table(hands=[EXACT] * 5)
    type_scores(table, 300, 0)
    table.tap("Save")
    expect(table.dialog.locator("h2")).to_have_text("This ends the match on hand 3")
    expect(table.dialog).to_contain_text("Hands 4 and 5 stay on the sheet, but will not count.")
    table.tap("Save and end it there")
    table.expect_totals(510, 180)
    table.tap("Reopen")
    expect(table.dialog).to_contain_text("This hand ended the match.")
    table.tap("Done", "Undo")
    expect(table.dialog.locator("h2")).to_have_text("This leaves the match unfinished")
    table.tap("Save and play on")
    table.expect_totals(350, 300)


def test_any_phone_can_reopen_the_winning_hand_and_keep_a_later_correction(open_table, script):
    table = open_table(hands=[EXACT] * 8)
    table.tap("Hand 2", "Bob & Dan bid", 5, "Done", "Reopen")
    table.expect_prompt("Ann & Cat took")
    table.expect_totals(490, 6 * 60 + 51)
    table.tap(7, "Undo")
    assert table.stored(script)["hands"][7] == {"bids": [7, 6]}


def test_long_names_give_way_to_the_rest_of_the_heading(open_table):
    table = open_table(rules="joker_joker_deuce", players=["Ann", "Bob", "Cat", "Grandfather Al"])
    heading = table.page.locator("#rule-card")
    expect(heading).to_contain_text("to 350 Hand 1 · Grandfather Al deals")
    wait_for_face(table.page)
    edge = table.page.locator("#status").bounding_box()["x"]
    for words in ("to 350", "deals"):
        box = heading.get_by_text(words, exact=True).bounding_box()
        assert round(box["x"] + box["width"]) <= round(edge)


def test_a_hand_limit_is_shown_beside_the_target_and_a_close_match_owes_nothing(open_table, script):
    rules = {"preset": "family", "end": {"hands": 4}, "stakes": {"cents": 100, "per_points": 50}}
    table = open_table(rules=rules, hands=[EXACT])
    heading = table.page.locator("#rule-card")
    expect(heading).to_contain_text("to 500 or 4 hands Hand 2 of 4 · Ann deals")
    assert_fits(table.page)
    lines = heading.locator("b, b > span, small")
    assert lines.evaluate_all("(all) => all.every((one) => one.scrollWidth <= one.clientWidth)")
    for number, hand, words in (
        (2, VOID, "3 hands left"),
        (3, EXACT, "2 hands left"),
        (4, EXACT, "Last hand"),
        (5, EXACT, "Final score"),
    ):
        script.change(table.match_id, hand=number, was=None, now=hand)
        expect(heading).to_contain_text(words)
    # 280 to 240 is less than one whole 50.
    expect(table.page.locator("#panel")).to_contain_text("Nothing is owed.")


def test_the_menu_marks_the_last_hand_and_takes_a_forfeit(open_table, script):
    rules = {"preset": "family", "stakes": {"cents": 100, "per_points": 10}}
    table = open_table(rules=rules, teams=["Us", "Them"], hands=[EXACT])
    table.tap("Menu", "Make this the last hand")
    expect(table.page.locator("#rule-card")).to_contain_text("Last hand")
    assert table.stored(script)["hands"] == [EXACT, {"last": True}]
    table.tap("Menu", "Not the last hand", "Menu", "Forfeit", "Them")
    expect(table.dialog).to_contain_text("The match ends as a win for Us, with 70.")
    table.tap("Forfeit")
    table.expect_prompt("Us won")
    # 70 to 60 is one whole 10.
    expect(table.page.locator("#panel")).to_contain_text("Them forfeited.Them to pay Us $1")
    stored = table.stored(script)
    assert (stored["hands"], stored["ended"]) == ([EXACT], "forfeit 1")
    table.tap("Reopen")
    assert "ended" not in table.stored(script)


def test_a_typed_hand_and_a_forfeiting_penalty_can_each_be_reopened(open_table):
    table = open_table(hands=[{"points": [500, 20]}])
    table.tap("Reopen")
    table.expect_totals(0, 0)

    rules = {"penalties": [{"key": "talk", "name": "Table talk", "forfeits": 1}]}
    hands = [{"points": [70, 60]}, {"penalties": [{"side": 0, "key": "talk"}]}]
    table = open_table(table.page, rules=rules, hands=hands)
    expect(table.page.locator("#panel")).to_contain_text("Table talk. Hand 2 was not finished.")
    expect(table.page.locator("#panel")).not_to_contain_text("60 – 70")
    table.tap("Reopen")
    expect(table.dialog).to_contain_text("A penalty ended the match.")
