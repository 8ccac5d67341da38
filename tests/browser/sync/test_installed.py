"""On https or localhost: the service worker opens the app with no server at all."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scorekeeper.scoring import PRESETS
from scorekeeper.web.core import assets
from tests.browser.support.table import Table
from tests.support.clients import NAMES, Script

CONTROLLED = """() => new Promise((resolve) => {
  navigator.serviceWorker.oncontrollerchange = () => resolve();
  if (navigator.serviceWorker.controller) resolve();
})"""
KEPT = """async (club) => {
  while (!(await caches.match(`/?kept&club=${club}`, { ignoreVary: true }))) {
    await new Promise((resume) => setTimeout(resume, 50));
  }
}"""
FIRST = {"bids": [[3, 3], [4, 2]], "tricks": [7, 6]}


@pytest.fixture
def install(new_member, server):
    def open_home():
        page = new_member(base_url=server.secure_url)
        page.evaluate(CONTROLLED)
        return page

    return open_home


def test_the_app_is_installable(install):
    page = install()
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_a_match_reloads_while_offline(install, open_table, server, script):
    table = open_table(page=install())
    with server.unreachable():
        table.enter(3, 4, 3, 2, 7)
        table.page.reload()
        table.expect_totals(61, 60)
        table.expect_status("5 to send")
        table.page.goto("/history")
        expect(table.page.get_by_role("heading", name="No signal")).to_be_visible()
        table.page.get_by_role("link", name="5 entries to send").tap()
        table.expect_totals(61, 60)
    assert table.stored(script)["hands"] == [FIRST]


def test_a_match_and_its_rematch_start_offline_and_are_sent_later(install, server, script):
    script.create(players=NAMES)
    page = install()
    table = Table(page)
    with server.unreachable():
        page.reload()
        page.get_by_label("Rules").select_option(label="Beginner")
        table.tap("Dan", "Ann")
        page.get_by_label("Player 3", exact=True).fill("Eve")
        page.get_by_text("Target, dealer").tap()
        page.get_by_label("Play to").fill("sixty")
        table.tap("Start match")
        expect(page.get_by_role("alert")).to_contain_text("whole number")
        page.get_by_label("Play to").fill("60")
        table.tap("Start match")
        page.wait_for_url("**/matches/*")
        table.enter(3, 4, 3, 2, 7)
        table.expect_prompt("Dan & Eve won")
        first = table.match_id
        table.tap("Rematch", 5)
    rematch = table.stored(script)
    assert rematch["players"] == ["Dan", "Ann", "Eve", "Player 4"]
    assert (rematch["rules"]["name"], rematch["rules"]["end"]["target"]) == ("Beginner", 60)
    assert script.view(first)["match"]["hands"] == [FIRST]
    assert script.view(first)["rematch"] == rematch["id"]


def test_each_club_keeps_its_own_home_page(app, install, server, script):
    page, work = install(), Script(app, "Work")
    first = page.locator("#club").input_value()
    page.goto(urlsplit(work.invite_url).path)
    page.evaluate(KEPT, page.locator("#club").input_value())
    with server.unreachable():
        page.goto("/?club=never-kept")
        expect(page.locator("#kept")).to_contain_text("sent later to Work.")
    expect(page.locator("#kept")).to_have_count(0)
    with server.unreachable():
        page.goto(f"/?club={first}&rules=solo")
        expect(page.locator("#kept")).to_contain_text("sent later to Friday Club.")
        table = Table(page)
        table.tap("Start match")
        page.wait_for_url("**/matches/*")
    assert table.stored(script)["rules"]["name"] == PRESETS["solo"].name
    assert work.get("/matches").json["matches"] == []


def test_a_new_release_replaces_the_old_and_keeps_the_outbox(
    install, open_table, server, script, monkeypatch
):
    table = open_table(page=install())
    match_id, page = table.match_id, table.page
    with server.unreachable():
        table.enter(3, 4, 3, 2, 7)
        page.goto("/offline/page")
        monkeypatch.setattr(assets, "version", lambda: "next")
        page.route("**/changes", lambda route: route.abort())
    page.goto("/")
    page.evaluate(
        """async () => {
          await (await navigator.serviceWorker.ready).update();
          while ((await caches.keys()).join() !== "scorekeeper-next") {
            await new Promise((resume) => setTimeout(resume, 50));
          }
        }"""
    )
    with server.unreachable():
        table = Table(page, match_id)
        assert "/static/next/" in page.locator("script[src]").get_attribute("src")
        table.expect_totals(61, 60)
        page.unroute_all()
    assert table.stored(script)["hands"] == [FIRST]


def test_a_wake_lock_is_held_while_the_match_is_played(install, open_table):
    page = install()
    page.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => {
          const lock = new EventTarget();
          lock.release = () => { locks -= 1; lock.dispatchEvent(new Event("release")); };
          locks += 1;
          return lock;
        };"""
    )
    table = open_table(page=page)
    table.tap(3, 4)
    assert page.evaluate("locks") == 1
    table.tap("Menu", "Abandon")
    assert page.evaluate("locks") == 0
