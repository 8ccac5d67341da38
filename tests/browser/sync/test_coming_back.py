"""A phone comes back with entries, to a match that has moved on."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.support.clients import NAMES

FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
OTHER = {"bids": [[5, 1], [2, 2]], "tricks": [8, 5]}
ANNS_THREE = {"bids": [[3, None], None]}
BIDS = {"bids": FIRST["bids"]}
EXPOSED = {"side": 0, "key": "exposed_card", "seat": 0}
MISDEAL = {"side": 1, "key": "misdeal", "seat": 3}
CHANGES = "**/changes"


@pytest.fixture
def away(open_table):
    def open_offline(**match):
        table = open_table(**match)
        table.page.context.set_offline(True)
        return table

    return open_offline


def come_back(table):
    table.page.context.set_offline(False)


def hands(script, table):
    return script.view(table.match_id)["match"]["hands"]


@pytest.mark.parametrize("had_arrived", [False, True])
def test_a_corrected_bid_does_not_rescore_a_hand_finished_meanwhile(away, script, had_arrived):
    table = away(hands=[ANNS_THREE] if had_arrived else [])
    table.tap(*([] if had_arrived else [3]), "Ann bid", 4)
    script.change(table.match_id, hand=1, was=None, now=FIRST)
    come_back(table)
    table.expect_prompt("Two versions of hand 1")
    expect(table.page.locator("mark")).to_have_text(["Ann bid 3", "Ann bid 4"])
    assert hands(script, table) == [FIRST]
    table.tap("Use mine")
    assert table.stored(script)["hands"] == [FIRST | {"bids": [[4, 3], [4, 2]]}]


def test_a_mistap_that_was_undone_asks_nothing_and_earlier_steps_can_be_undone(away, script):
    table = away()
    table.tap(3, 9, "Undo")
    script.change(table.match_id, hand=1, was=None, now={"bids": [None, [4, None]]})
    come_back(table)
    assert table.stored(script)["hands"] == [{"bids": [[3, None], [4, None]]}]
    table.tap("Undo Ann’s 3")
    assert table.stored(script)["hands"] == [{"bids": [None, [4, None]]}]


def test_an_entry_whose_reply_was_lost_is_still_undone(open_table, script):
    table = open_table()

    def lose_the_reply(route):
        script.post(f"/matches/{table.match_id}/changes", route.request.post_data_json)
        table.page.context.set_offline(True)
        route.abort()

    table.page.route(CHANGES, lose_the_reply, times=1)
    table.tap(9)
    table.expect_status("1 to send")
    table.tap("Undo")
    assert hands(script, table) == [{"bids": [[9, None], None]}]
    come_back(table)
    assert table.stored(script)["hands"] == []


def test_a_question_goes_once_the_other_phone_agrees(away, script):
    table = away()
    table.tap(4)
    script.change(table.match_id, hand=1, was=None, now=ANNS_THREE)
    come_back(table)
    table.expect_prompt("Two versions of hand 1")
    script.change(table.match_id, hand=1, was=ANNS_THREE, now={"bids": [[4, None], None]})
    table.expect_prompt("Bob bids")
    table.expect_saved()


def test_a_step_of_several_changes_is_given_up_whole(away, script):
    charged = FIRST | {"penalties": [MISDEAL]}
    table = away(hands=[charged])
    # The bids come first, and the moved penalty must not be sent along with them.
    table.tap(4, 2, "Hand 1", "Strike out", "Strike out, but keep")
    corrected = charged | {"tricks": [6, 7]}
    script.change(table.match_id, hand=1, was=charged, now=corrected)
    come_back(table)
    table.tap("Keep theirs")
    assert table.stored(script)["hands"] == [corrected, {"bids": [[None, 2], [4, None]]}]


def test_a_hand_that_is_added_takes_only_its_own_charges(away, script):
    charged = BIDS | {"penalties": [EXPOSED]}
    table = away(hands=[charged])
    table.tap("Penalty", "Misdeal", "Keep the bids", 8)
    theirs = charged | {"tricks": [6, 7]}
    script.change(table.match_id, hand=1, was=charged, now=theirs)
    come_back(table)
    table.tap("Add mine as hand 2")
    mine = BIDS | {"tricks": [8, 5], "penalties": [MISDEAL]}
    assert table.stored(script)["hands"] == [theirs, mine]


@pytest.mark.parametrize(("answer", "kept"), [("No", {}), ("Yes", {"penalties": [EXPOSED]})])
def test_a_charge_like_one_that_came_unseen_is_asked_about(away, script, answer, kept):
    table = away(hands=[FIRST, ANNS_THREE | {"dealer": 3}])
    table.tap(4, "Penalty", "Exposed any other card", "Ann", 2)
    theirs = FIRST | {"penalties": [EXPOSED | {"seat": 2}]}
    script.change(table.match_id, hand=1, was=FIRST, now=theirs)
    come_back(table)
    table.expect_prompt("Already charged on hand 1; again?")
    table.tap(answer)
    mine = {"dealer": 3, "bids": [[3, 2], [4, None]]}
    assert table.stored(script)["hands"] == [theirs, mine | kept]


def test_a_phones_own_charges_are_not_asked_about_again(away, script):
    table = away(hands=[FIRST])
    charge = ("Penalty", "Exposed any other card", "Ann")
    table.tap(*charge, 3, *charge, "Yes")
    come_back(table)
    assert [hand["penalties"] for hand in table.stored(script)["hands"]] == [[EXPOSED]] * 2


def test_bids_of_a_deal_that_was_thrown_in_are_asked_about(away, script):
    table = away(hands=[ANNS_THREE])
    table.tap(4, 2)
    script.change(table.match_id, hand=1, was=ANNS_THREE, now={"penalties": [MISDEAL]})
    come_back(table)
    expect(table.page.locator("#panel")).to_contain_text("One phone cleared the bids.")
    table.tap("Use mine")
    whole = {"bids": [[3, 2], [4, None]], "penalties": [MISDEAL]}
    assert table.stored(script)["hands"] == [whole]


@pytest.mark.parametrize(
    ("way", "deal"), [("Use mine", {"bids": [[5, None], [1, None]]}), ("Keep theirs", FIRST)]
)
def test_a_new_deal_is_never_mixed_with_the_old(away, script, way, deal):
    table = away(hands=[BIDS])
    table.tap("Penalty", "Misdeal", "New deal", 5, 1)
    script.change(table.match_id, hand=1, was=BIDS, now=FIRST)
    come_back(table)
    table.tap(way)
    assert table.stored(script)["hands"] == [deal | {"penalties": [MISDEAL]}]


def end_and_start_the_rematch(script, table, **ending):
    assert script.change(table.match_id, was=None, **ending).status_code == 200
    return script.create(rematch_of=table.match_id, players=NAMES)["id"]


def test_a_hand_after_the_end_stays_in_view(away, script):
    table = away(hands=[FIRST], rules={"preset": "family", "end": {"target": 100}})
    match_id = table.match_id
    table.enter(2, 1, 2, 5, 8)
    script.change(match_id, hand=2, was=None, now=FIRST)
    come_back(table)
    expect(table.page.locator("#panel")).to_contain_text("Added as hand 3, it is not counted.")
    aimed_at = table.button("Add mine as hand 3").element_handle()
    script.create(rematch_of=match_id, players=NAMES)
    expect(table.button("Move mine to the rematch")).to_be_visible()
    assert aimed_at.inner_text() == "Add mine as hand 3"
    table.tap("Add mine as hand 3")
    assert table.stored(script)["hands"] == [FIRST, FIRST, OTHER]
    with table.page.expect_response("**/revision*"):
        table.page.evaluate("dispatchEvent(new Event('online'))")
    expect(table.page.locator("#ledger")).to_contain_text("not counted")
    expect(table.button("Go to the rematch")).to_be_visible()
    assert table.match_id == match_id


@pytest.mark.parametrize("way", ["Keep it here", "Move mine to the rematch"])
def test_a_hand_that_would_change_the_winner_is_asked_about(away, script, way):
    table = away(hands=[FIRST])
    match_id, anns_side_set = table.match_id, OTHER | {"tricks": [5, 8]}
    table.enter(2, 1, 2, 5, 5)
    rematch = end_and_start_the_rematch(script, table, field="ended", now="called")
    come_back(table)
    table.expect_prompt("Hand 2 came after the end")
    expect(table.page.locator("#panel")).to_contain_text("Bob & Dan would win instead")
    assert hands(script, table) == [FIRST]
    if way == "Keep it here":
        expect(table.button("Move mine")).to_be_visible()
        assert_accessible(table.page, "table-after-the-end")
    table.tap(way)
    if way == "Keep it here":
        assert table.stored(script)["hands"] == [FIRST, anns_side_set]
        table.expect_prompt("Bob & Dan won")
    else:
        table.page.wait_for_url(f"**/{rematch}")
        assert table.stored(script)["hands"] == [anns_side_set]
        assert script.view(match_id)["match"]["hands"] == [FIRST]


def test_a_hand_moved_to_the_rematch_can_go_before_the_one_being_bid(away, script):
    table = away(hands=[FIRST])
    table.enter(2, 1, 2, 5, 5)
    rematch = end_and_start_the_rematch(script, table, field="ended", now="called")
    theirs = {"dealer": 0, "bids": [None, [3, None]]}
    script.change(rematch, hand=1, was=None, now=theirs)
    come_back(table)
    table.tap("Move mine to the rematch", "Put mine before theirs")
    mine = OTHER | {"tricks": [5, 8]}
    assert table.stored(script)["hands"] == [mine, theirs]


def test_a_deleted_match_says_so_and_is_restored_with_what_waits(open_table, script):
    table = open_table()
    script.call("DELETE", f"/matches/{table.match_id}")
    expect(table.page.locator("#warning")).to_contain_text("This match was deleted.")
    expect(table.page.locator("#status .done")).to_be_hidden()
    assert_accessible(table.page, "table-deleted")
    table.tap(3)
    table.expect_prompt("1 entry could not be saved")
    table.tap("Restore it")
    assert table.stored(script)["hands"] == [ANNS_THREE]
