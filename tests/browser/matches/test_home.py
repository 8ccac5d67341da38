"""The home page on a small phone, and when it is not fresh from the server."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.support.table import Table
from tests.support.clients import NAMES, Script

HAND = {"bids": [6, 6], "tricks": [7, 6]}
CLEARANCE = """(selector) => document.querySelector(".pinned button").getBoundingClientRect().top
  - document.querySelector(selector).getBoundingClientRect().bottom"""


def cards(page):
    return page.locator("#under-way a")


def test_start_match_covers_no_row_and_cards_leave_the_seats_in_view(page, script):
    page.goto("/")
    expect(page.get_by_role("button", name="Start match")).to_be_in_viewport(ratio=1)
    assert page.evaluate(CLEARANCE, "#start summary") >= 0
    page.get_by_text("Target, dealer").tap()
    expect(page.get_by_label("Hand limit")).to_be_in_viewport(ratio=1)
    for _ in range(3):
        script.create(players=["Grandma Josephine", "Bob", "Grandpa Joseph", "Dan"])
    page.goto(f"/join/{script.invite_url.rsplit('/', 1)[1]}")
    assert page.evaluate(CLEARANCE, ".ring") >= 0
    page.get_by_role("button", name="Bob", exact=True).tap()
    expect(page.locator(".seat .badge")).to_have_attribute("data-initials", "B")
    page.get_by_text("2 more under way").tap()
    expect(cards(page).last).to_be_visible()
    with page.expect_response("**/?kept*"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert cards(page).last.is_visible()
    assert cards(page).first.locator("bdi").first.evaluate("(e) => e.scrollWidth <= e.clientWidth")


def test_back_shows_the_match_as_it_is_now(new_member, script):
    hands = [HAND | {"void": True}, {"points": [20, -70]}]
    script.create(teams=["", "<b>Them"], hands=hands)
    page = new_member()
    assert not page.evaluate(
        "performance.getEntries().some(({ name }) => /(cards|start|waiting).js/.test(name))"
    )
    cards(page).tap()
    table = Table(page)
    table.enter(3, 4, 3, 2, 7)
    table.expect_saved()
    page.go_back()
    expect(cards(page)).to_contain_text("Hand 4")
    expect(cards(page).locator("bdi")).to_have_text(["Team A", "<b>Them"])
    expect(cards(page).locator("b")).to_have_text(["81", "−10"])
    drawn_here = cards(page).inner_text()
    page.reload()
    assert cards(page).inner_text() == drawn_here


def test_with_no_signal_it_shows_what_this_phone_knows(new_member, server, script):
    script.create(players=["Eve", "Fay", "Gus", "Hal"])
    ending = script.create(rules={"preset": "family", "end": {"hands": 1}})["id"]
    moving = script.create(players=NAMES)["id"]
    page = new_member(base_url=server.secure_url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    Table(page, ending)
    table = Table(page, moving)
    with server.unreachable():
        table.enter(3, 4, 3, 2, 7)
        Table(page, ending).enter(3, 4, 3, 2, 7)
        page.clock.set_system_time(datetime.now().astimezone() + timedelta(hours=2, minutes=5))
        page.goto("/")
        expect(cards(page)).to_contain_text(["Hand 2 · 2 hours ago", "Hand 1 · 2 hours ago"])
        expect(cards(page).locator("b")).to_have_text(["61", "60", "0", "0"])

        page.get_by_text("Target, dealer").tap()
        page.locator("#bags-0").fill("12")
        page.locator("#scores-0").fill("40")
        page.get_by_text("Target, dealer").tap()
        table.tap("Start match")
        expect(page.get_by_role("alert")).to_have_text("Type a whole number from 0 to 9.")
        expect(page.get_by_role("alert")).to_be_in_viewport()
        page.locator("#bags-0").fill("2")
        table.tap("Start match")
        page.wait_for_url("**/matches/*")
        page.goto("/")
        expect(cards(page).first.locator("b")).to_have_text(["40", "0"])


def test_a_match_started_offline_goes_to_the_club_of_its_form(app, new_member, server, script):
    script.post("/rule-sets", {"preset": "family", "name": "Ours", "end": {"hands": 8}})
    page, other = new_member(base_url=server.secure_url), Script(app, "Work")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.request.get(f"/join/{other.invite_url.rsplit('/', 1)[1]}")
    page.get_by_label("Rules").select_option(label="Ours")
    page.get_by_text("Target, dealer").tap()
    page.get_by_label("Play to").fill("300")
    expect(page.locator("#summary")).to_contain_text("To 300 or 8 hands")
    table = Table(page)
    with server.unreachable():
        table.tap("Start match")
        page.wait_for_url("**/matches/*")
    assert table.stored(script)["rules"]["name"] == "Ours"


def values(page, *names):
    return [page.locator(f"#{name}").input_value() for name in names]


def test_a_trip_to_the_rules_keeps_what_was_typed_until_the_match_starts(page):
    page.goto("/")
    page.get_by_label("Rules").select_option("beginner")
    page.locator("#players-1").fill("Bob")
    page.get_by_text("Target, dealer").tap()
    page.locator("#scores-0").fill("40")
    page.get_by_role("link", name="Find").tap()
    expect(page.get_by_role("searchbox")).to_be_visible()
    page.go_back()
    assert values(page, "players-1", "scores-0", "rules") == ["Bob", "40", "beginner"]

    page.get_by_role("link", name="Find").tap()
    page.get_by_role("link", name="Use Cookout").tap()
    expect(page.locator("#players-1")).to_have_value("Bob")
    assert values(page, "scores-0", "rules") == ["40", "cookout"]
    for tab in ("Rules", "Play"):
        page.get_by_role("link", name=tab, exact=True).tap()
    expect(page.locator("#rules")).to_have_value("cookout")

    page.get_by_role("button", name="Start match").tap()
    page.get_by_role("link", name="Home").tap()
    expect(cards(page).locator("b")).to_have_text(["40", "0"])
    assert values(page, "players-1", "scores-0") == ["Bob", ""]


def test_a_match_starts_the_same_with_no_signal(new_member, server, script):
    page = new_member(base_url=server.secure_url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    typed = {"hands": "8", "minutes": "45", "stake": "0,5 €", "per_points": "100", "scores-0": "70"}

    def start():
        page.get_by_label("Rules").select_option("joker_joker_deuce")
        page.get_by_text("Target, dealer").tap()
        for name, value in typed.items():
            page.locator(f"#{name}").fill(value)
        page.get_by_label("Who bids").select_option("player")
        page.get_by_role("button", name="Start match").tap()
        page.wait_for_url("**/matches/*")

    with server.unreachable():
        start()
    offline = Table(page).stored(script)
    page.goto("/")
    start()
    online = Table(page).stored(script)
    assert offline | {"id": "", "played_at": ""} == online | {"id": "", "played_at": ""}

    # The script words the changes as the server does.
    drawn = re.search(r'id="summary"[^>]*>([^<]*)', page.request.get("/").text())[1]
    assert drawn.startswith("To 350 or 8 hands or 45 minutes")
    page.goto("/")
    expect(page.locator("#summary")).to_have_text(drawn)


def test_a_seat_shows_the_whole_of_a_long_name(page):
    page.goto("/")
    for seat, name in enumerate(["Grandma Josephine", "Bob", "Cat"]):
        page.locator(f"#players-{seat}").fill(name)
    drawn = "(seats) => seats.slice(0, 2).map((seat) => getComputedStyle(seat, '::before').content)"
    assert page.locator(".seat").evaluate_all(drawn) == ['"Grandma Josephine"', "none"]
