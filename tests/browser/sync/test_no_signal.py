"""Scoring while the server is out of reach, on plain http."""

from playwright.sync_api import expect
from sqlalchemy import delete, select

from scorekeeper.store.database import db, writing
from scorekeeper.store.models import MatchRecord, Membership
from tests.browser.support.checks import assert_accessible
from tests.browser.support.table import Table

FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}
CHANGES = "**/changes"


def test_a_whole_match_is_played_offline_and_then_sent(open_table, script):
    table = open_table(rules={"preset": "family", "end": {"target": 120}})
    table.page.context.set_offline(True)
    table.enter(3, 4, 3, 2, 7, 2, 3, 3, 3, 5)
    table.tap("Undo", 6)
    table.expect_totals(61 + 60, 60 + 52)
    table.expect_prompt("Ann & Cat won")
    table.tap("Hand 1", "Ann & Cat took", 6, "Done")
    table.expect_totals(60 + 60, 61 + 52)
    table.expect_status("13 to send")
    assert_accessible(table.page, "table-offline")
    assert script.view(table.match_id)["match"]["hands"] == []

    table.page.context.set_offline(False)
    table.expect_saved()
    sheet = script.view(table.match_id)["sheet"]
    assert (sheet["totals"], sheet["result"]["winner"]) == ([120, 113], 0)


def test_entries_survive_a_reload_and_a_closed_tab(open_table, script):
    table = open_table()
    match_id, context = table.match_id, table.page.context
    # Every call, since a phone that can still look at the match joins its entries into one.
    table.page.route("**/api/v1/**", lambda route: route.abort())
    table.enter(3, 4, 3, 2, 7)
    table.page.reload()
    table.expect_totals(61, 60)
    table.expect_status("5 to send")
    table.page.close()

    later = context.new_page()
    later.goto("/history")
    expect(later.get_by_role("status").first).to_contain_text("is now saved")
    assert script.view(match_id)["match"]["hands"] == [FIRST]


def test_a_reply_lost_after_the_commit_counts_once(open_table, script):
    table = open_table()

    def lose_the_reply(route):
        assert script.post(f"/matches/{table.match_id}/changes", route.request.post_data_json).json
        route.abort()

    table.page.route(CHANGES, lose_the_reply, times=1)
    with table.page.expect_response(CHANGES):
        table.tap("Penalty", "Misdeal")
    table.expect_saved()
    table.expect_totals(0, -50)
    assert script.view(table.match_id)["revision"] == 2


def test_a_lapsed_csrf_token_is_renewed(open_table, script):
    table = open_table()
    table.tap(3)
    table.expect_saved()
    table.page.context.clear_cookies(name="scorekeeper_session")
    table.tap(4)
    assert table.stored(script)["hands"] == [{"bids": [[3, None], [4, None]]}]


def test_a_server_that_cannot_save_is_quoted_and_tried_again(open_table, script):
    table = open_table()
    full = {"error": "The disk is full."}
    table.page.route(CHANGES, lambda route: route.fulfill(status=503, json=full))
    table.tap(3)
    expect(table.page.get_by_role("alert")).to_contain_text("The disk is full.")
    table.page.unroute(CHANGES)
    assert table.stored(script)["hands"] == [{"bids": [[3, None], None]}]


def test_an_entry_refused_by_new_rules_waits_to_be_fixed_and_blocks_no_other(open_table, script):
    table = open_table()
    match_id = table.match_id
    table.page.context.set_offline(True)
    table.tap("Nil", 4, 4, 2, 0, 5)
    no_nil = {"preset": "family", "nil": {"points": None}}
    assert script.change(match_id, field="rules", was="family", now=no_nil).status_code == 200
    table.page.context.set_offline(False)
    table.expect_prompt("Hand 1 was not saved")

    other = open_table(page=table.page)
    other.tap(3)
    assert other.stored(script)["hands"] == [{"bids": [[3, None], None]}]

    # The entry keeps the refusal's code, but one that release 0.1.0 held has none.
    take_code = """() => Object.keys(localStorage).flatMap((key) => {
      const entry = JSON.parse(localStorage[key]);
      if (!entry?.held) return [];
      const { code, ...held } = entry.held;
      localStorage[key] = JSON.stringify({ ...entry, held });
      return code;
    })"""
    assert table.page.evaluate(take_code) == ["nil_not_offered"]
    table = Table(table.page, match_id)
    expect(table.page.locator("#panel")).to_contain_text("these rules have no nil")
    assert_accessible(table.page, "table-refused")
    table.tap("Fix it", 1)
    assert table.stored(script)["hands"] == [{"bids": [[1, 4], [4, 2]], "tricks": [[0, 5], 8]}]


def test_a_signed_out_phone_keeps_its_entries_until_it_joins_again(app, open_table, script):
    table = open_table()
    match_id = table.match_id
    with app.app_context(), writing():
        db.session.execute(delete(Membership).where(Membership.device_id > 1))
    table.tap(3)
    table.expect_prompt("1 entry could not be saved")
    assert_accessible(table.page, "table-signed-out")

    table.page.reload()
    table.page.get_by_role("link", name="1 entry could not be saved").tap()
    table.page.get_by_role("link", name="Join again").tap()
    table.page.get_by_label("Club code").fill(script.invite_url.rsplit("/", 1)[1].lower())
    table.tap("Join")
    expect(table.page.get_by_role("status").first).to_contain_text("is now saved")
    assert script.view(match_id)["match"]["hands"] == [{"bids": [[3, None], None]}]


def test_blocked_storage_is_said_plainly_and_scoring_goes_on(open_table, blank_member, script):
    page = blank_member()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    table = open_table(page=page)
    page.context.set_offline(True)
    table.enter(3, 4, 3, 2, 7)
    expect(page.get_by_role("alert")).to_contain_text("storage is full or blocked")
    page.context.set_offline(False)
    assert table.stored(script)["hands"] == [FIRST]


def test_plain_http_stays_awake_with_a_video_until_switched_off(browser, open_table):
    # A video can play and hold nothing on, so this looks for the browser's own request.
    browser.start_tracing(categories=["toplevel", "mojom"])
    try:
        table = open_table()
        video = table.page.locator("video")
        expect(video).to_have_js_property("readyState", 4)
        table.tap(3, 4)
        table.expect_saved()
    finally:
        trace = browser.stop_tracing()
    assert trace.count(b"device.mojom.WakeLock") > 0
    table.tap("Menu", "Sound and screen")
    table.dialog.get_by_role("switch", name="Keep the screen awake").tap()
    expect(video).to_have_js_property("paused", True)


def test_a_phone_that_was_away_notices_a_revision_number_used_again(app, open_table):
    table = open_table(hands=[FIRST])
    table.page.context.set_offline(True)
    with app.app_context(), writing():
        record = db.session.scalar(select(MatchRecord))
        record.document = record.document | {"hands": []}
    table.page.context.set_offline(False)
    table.expect_totals(0, 0)


def test_two_versions_wait_safely_for_the_panel_that_shows_them(blank_member, script):
    page = blank_member()
    page.route("**/rare-dialogs.js*", lambda route: route.abort())
    table = Table(page, script.create()["id"])
    page.context.set_offline(True)
    table.tap(3)
    script.change(table.match_id, hand=1, was=None, now={"bids": [[4, None], None]})
    page.context.set_offline(False)
    table.expect_prompt("Not saved yet")
    page.unroute_all()
    table.tap("Use mine")
    assert table.stored(script)["hands"] == [{"bids": [[3, None], None]}]
