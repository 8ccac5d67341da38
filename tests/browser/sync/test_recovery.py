"""The server goes back to a backup while phones hold what came after it."""

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from tests.browser.support.checks import assert_accessible
from tests.browser.support.table import Table

# 62 to −70, then 40 to 90, then 51 to 70.
FIRST = {"bids": [6, 7], "tricks": [8, 5]}
SECOND = {"bids": [4, 9], "tricks": [4, 9]}
THIRD = {"bids": [5, 7], "tricks": [6, 7]}
WENT_BACK = "The server has gone back to a backup"


@pytest.fixture
def back_up(app, databases, tmp_path):
    """Makes a backup, and gives the function that restores it."""

    def run(*arguments):
        data = app.config["DATA"]
        arguments = [*arguments, str(tmp_path / "copy.db"), "--data", str(data)]
        environment = {"SCOREKEEPER_DATABASE_URL": databases.url(data)}
        assert CliRunner().invoke(main, arguments, env=environment).exit_code == 0

    def make():
        run("backup")
        return lambda: run("restore", "--yes")

    return make


def test_an_open_phone_keeps_its_copy_and_sends_what_is_missing(
    open_table, new_member, script, back_up
):
    table = open_table(hands=[FIRST])
    other = Table(new_member(table.match_id))
    restore = back_up()
    for number, hand in ((2, SECOND), (3, THIRD)):
        script.change(table.match_id, hand=number, now=hand)
    for phone in (table, other):
        phone.expect_totals(153, 90)
    restore()

    other.expect_prompt(WENT_BACK)
    table.expect_prompt(WENT_BACK)
    table.page.reload()
    expect(table.page.locator("#panel")).to_contain_text("It is missing hands 2 and 3.")
    table.expect_totals(153, 90)
    table.expect_status("Not saved")
    assert_accessible(table.page, "table-went-back")
    assert script.view(table.match_id)["match"]["hands"] == [FIRST]

    table.tap("Send what is missing")
    assert table.stored(script)["hands"] == [FIRST, SECOND, THIRD]
    other.expect_saved()


def test_it_is_noticed_though_the_server_has_counted_past_it(open_table, script, back_up):
    table = open_table(hands=[FIRST])
    restore = back_up()
    script.change(table.match_id, hand=2, now=SECOND)
    table.expect_totals(102, 20)
    table.page.context.set_offline(True)
    restore()
    script.change(table.match_id, hand=2, now={"bids": [5, None]})
    script.change(table.match_id, hand=2, was={"bids": [5, None]}, now=THIRD)
    table.page.context.set_offline(False)

    table.tap("Send what is missing", "Add mine as hand 3")
    hands = table.stored(script)["hands"]
    assert [hand["bids"] for hand in hands] == [each["bids"] for each in (FIRST, THIRD, SECOND)]

    # An ordinary correction also takes something out of this phone's copy.
    with table.page.expect_response("**/losses?*"):
        script.change(table.match_id, hand=1, was=FIRST, now=FIRST | {"tricks": [6, 7]})
    table.expect_totals(60 + 51 + 40, 70 + 70 + 90)
    table.expect_saved()


def test_what_was_taken_back_after_the_backup_is_taken_back_again(open_table, script, back_up):
    table = open_table(hands=[FIRST, SECOND, {"bids": [5, 7]}])
    restore, reopened = back_up(), {"bids": [3, None]}
    script.change(table.match_id, hand=3, was={"bids": [5, 7]}, now=None)
    script.change(table.match_id, hand=2, was=SECOND, now=reopened)
    table.expect_totals(62, -70)
    restore()
    table.tap("Send what is missing")
    assert table.stored(script)["hands"] == [FIRST, reopened]


def test_whole_matches_go_back_together_and_still_follow_each_other(
    blank_member, open_table, script, back_up
):
    page = blank_member()
    restore = back_up()
    open_table(page, id="first", hands=[THIRD], ended="called", played_at="2026-03-06T20:00:00Z")
    table = open_table(page, id="second", hands=[FIRST, SECOND], rematch_of="first", place="Porch")
    before = [script.view(each)["match"] for each in ("first", "second")]
    restore()

    expect(page.locator("#panel")).to_contain_text("It is missing this whole match.")
    expect(page.locator("#panel")).to_contain_text("1 other match is sent too")
    table.tap("Send what is missing")
    assert table.stored(script) == before[1]
    assert (script.view("first")["match"], script.view("first")["rematch"]) == (before[0], "second")


def test_a_loss_is_offered_on_any_page_and_discarding_names_all_that_goes(
    open_table, script, back_up
):
    table = open_table(hands=[FIRST])
    page, match_id, restore = table.page, table.match_id, back_up()
    script.change(match_id, hand=2, now=SECOND)
    table.expect_totals(102, 20)
    page.context.set_offline(True)
    table.tap(3)
    page.goto("about:blank")
    restore()
    page.context.set_offline(False)

    page.goto("/history")
    page.get_by_role("link", name="scores that the server has lost").tap()
    table.tap("Discard it")
    expect(table.dialog).to_contain_text("Discard hands 2 and 3?")
    table.tap("Discard")
    table.expect_totals(62, -70)
    assert table.stored(script)["hands"] == [FIRST]


def test_a_match_set_up_long_ago_is_dated_by_its_first_bid(open_table, script):
    table = open_table(played_at="2026-03-06T23:00:00Z")
    table.tap(3)
    assert table.stored(script)["played_at"] > "2026-03-07"
