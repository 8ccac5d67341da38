import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible, assert_fits
from tests.support.clients import NAMES
from tests.support.club_pages import make_tv_link, watch_path

HAND = {"bids": [6, 7], "tricks": [8, 5]}
LONG_NAMES = ["Ann", "Bartholomew Featherstonehaugh III", "עליזה", "Dan 🎉", "Eve", "Fay"]
EVENING = [
    {"bids": [[3, 3], [3, 3]], "tricks": [7, 6]},
    {"bids": [[2, 4], [4, 2]], "tricks": [7, 6]},
    {"bids": [["nil", 4], [3, 3]], "tricks": [[0, 5], 8]},
    {"bids": [[2, 3], [4, 3]], "tricks": [7, 6]},
    {"bids": [[3, 3], [2, 3]], "tricks": [8, 5]},
    {"bids": [[3, 3], [3, 3]], "tricks": [7, 6]},
    {"bids": [["nil", 4], [3, None]]},
]

_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_NOTHING_SPILLS = """() => [...document.querySelectorAll(".now, .score, .past, [data-shrinks]")]
  .every((box) => box.scrollHeight - box.clientHeight < 2 && box.scrollWidth - box.clientWidth < 2)
"""
_TRY_TO_WRITE = """async ([id, token]) => {
  const headers = { "X-CSRFToken": (await (await fetch("/api/v1/csrf")).json()).token };
  const body = JSON.stringify({ id: "w", hand: 1, now: { bids: [1, 1] } });
  const post = async (path, more) => {
    const sent = { method: "POST", headers: { ...headers, ...more }, body };
    return (await fetch(`/api/v1${path}`, sent)).status;
  };
  return [
    await post(`/matches/${id}/changes`),
    await post(`/matches/${id}/watch-link`),
    await post(`/matches/${id}/changes`, { Authorization: `Bearer ${token}` }),
    await post(`/watch/${token}`),
  ];
}"""


@pytest.fixture
def view(script, page):
    """A match that ``page`` is watching."""
    watched = script.create(players=NAMES)
    page.goto(watch_path(watched))
    expect(page.get_by_role("status")).to_have_text("Live")
    return watched


def test_alike_names_are_cut_to_what_tells_them_apart(page, script):
    names = ["Grandma Josephine", "Grandpa Bartholomew", "Grandma Wilhelmina", "Grandpa Maximilian"]
    page.goto(watch_path(script.create(players=names)))
    shown = page.locator(".score h2 [aria-hidden]")
    expect(shown).to_have_text([re.compile("^Jo.* & Wi"), re.compile("^Ba.* & Ma")])


def solo_match(script, sides):
    tricks = 2 * sides + 3
    hands = [
        {"bids": [2 + (side == turn % 2) for side in range(sides)], "tricks": took}
        for turn in range(6)
        for took in [[2 + 3 * (side == turn % sides) for side in range(sides)]]
    ]
    rules = {"table": {"players": sides, "sides": sides, "tricks": tricks}}
    hands.append({"bids": ["blind_nil", 3, *[None] * (sides - 2)]})
    return script.create(rules=rules, players=LONG_NAMES[:sides], hands=hands)


def test_a_watcher_follows_the_match_but_cannot_write(script, page, view):
    script.change(view["id"], hand=1, now=HAND)
    expect(page.locator(".total")).to_have_text(["62", "−70"])
    expect(page.locator("#news")).to_contain_text("Ann & Cat 62.")
    assert page.locator("form, main a, main input, main button").count() == 0
    token = watch_path(view).split("/")[-1]
    assert page.evaluate(_TRY_TO_WRITE, [view["id"], token]) == [404, 404, 401, 405]
    assert script.view(view["id"])["match"]["hands"] == [HAND]
    assert page.goto(f"/matches/{view['id']}").status == 404


def test_a_replaced_watch_link_stops_an_open_page(script, page, view, blank_member):
    member = blank_member()
    member.goto(f"/matches/{view['id']}/log")
    member.get_by_text("Replace the watch link").click()
    member.get_by_role("button", name="Replace link").click()
    expect(page.get_by_role("main")).to_contain_text("This watch link was replaced")
    expect(page.locator(".total")).to_have_count(0)
    assert page.reload().status == 404
    assert page.goto(watch_path(script.view(view["id"]))).status == 200


def test_a_tv_link_follows_the_club_from_no_match_through_a_rematch(script, member, page):
    page.goto(make_tv_link(member))
    expect(page.get_by_role("main")).to_contain_text("Start a match on any phone")
    first = script.create(players=NAMES, rules={"end": {"target": 50}}, hands=[HAND])
    expect(page.get_by_role("heading", level=1)).to_have_text("Ann & Cat won")
    script.create(teams=["Us", "Them"], rematch_of=first["id"])
    expect(page).to_have_title("Us v Them · Scorekeeper")
    member.submit("/club/tv/off")
    expect(page.get_by_role("main")).to_contain_text("replaced or turned off")


def test_it_says_when_it_is_out_of_touch_and_then_catches_up(script, page, view):
    page.context.set_offline(True)
    expect(page.get_by_role("status")).to_contain_text("Out of touch since")
    script.change(view["id"], hand=1, now=HAND)
    expect(page.locator(".total")).to_have_text(["0", "0"])
    page.context.set_offline(False)
    expect(page.locator(".total")).to_have_text(["62", "−70"])
    expect(page.get_by_role("status")).to_have_text("Live")


def test_a_hidden_page_rests_and_catches_up_on_waking_with_no_timer(script, page):
    view, asked = script.create(), []
    page.clock.install(time=0)
    page.goto(watch_path(view))
    expect(page.get_by_role("status")).to_have_text("Live")
    page.evaluate(_SET_HIDDEN, True)
    page.clock.pause_at(600)
    script.change(view["id"], hand=1, now=HAND)
    page.on("request", lambda request: asked.append(request.url.rsplit("/", 1)[1]))
    page.clock.run_for(5000)
    page.evaluate(_SET_HIDDEN, False)
    expect(page.locator(".total")).to_have_text(["62", "−70"])
    assert sorted(each for each in asked if each != "board") == ["revision", "stream?known=0"]


def test_the_clock_goes_by_the_server_and_not_by_the_television(script, new_page):
    page, running = new_page(1280, 720), {"spent": 570, "since": int(time.time())}
    view = script.create(
        rules={"end": {"minutes": 40}}, players=NAMES, hands=EVENING, clock=running
    )
    page.clock.install(time=time.time() - 3 * 3600)
    page.goto(watch_path(view))
    timer = page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^30:\d\d left$"))
    page.clock.fast_forward(35_000)
    expect(timer).to_have_text(re.compile(r"^29:\d\d left$"))
    script.change(view["id"], field="clock", was=running, now={"spent": 605})
    expect(timer).to_have_text("29:55 paused")
    assert page.evaluate("document.documentElement.scrollHeight") == 720


def test_a_tablet_stays_awake_until_it_is_told_not_to(script, new_page):
    page = new_page(1024, 768)
    page.goto(watch_path(script.create()))
    expect(page.locator("video")).to_have_js_property("paused", False)
    page.get_by_role("switch", name="Stay awake").uncheck()
    expect(page.locator("video")).to_have_js_property("paused", True)


@pytest.mark.parametrize(("name", "size"), [("phone", (360, 640)), ("tv", (1920, 1080))])
def test_the_board_is_accessible(script, new_page, name, size):
    page = new_page(*size)
    page.goto(watch_path(script.create(players=NAMES, hands=EVENING)))
    assert_accessible(page, f"watch-{name}")


def test_penalties_that_would_be_too_small_to_read_are_told_in_brief(script, new_page):
    notes = [f"Turned the cards over, time {count}" for count in range(4)]
    hand = {"adjustments": [{"side": 0, "points": -5, "note": note} for note in notes]}
    page = new_page(960, 540)
    page.goto(watch_path(script.create(players=NAMES, hands=[hand])))
    told = page.locator(".charges:visible")
    expect(told).to_have_text("Now: Adjusted ×4 −20")
    page.set_viewport_size({"width": 360, "height": 640})
    expect(told).to_contain_text(notes[3])


def test_two_to_six_sides_fill_a_big_screen_exactly_and_fit_a_small_one(script, page):
    views = [solo_match(script, sides) for sides in range(2, 7)]
    pairs = {"bids": [[3, "blind_nil"], [4, 2], [3, None]]}
    played = {"bids": [5, 6, 5], "tricks": [6, 5, 6]}
    views.append(script.create(rules="six_player", hands=[*[played] * 5, pairs]))
    for view in views:
        page.goto(watch_path(view))
        for width, height in [(3840, 2160), (960, 540), (1024, 768), (820, 1180), (320, 568)]:
            page.set_viewport_size({"width": width, "height": height})
            assert_fits(page)
            if width > 320:
                assert page.evaluate("document.documentElement.scrollHeight") == height
                page.wait_for_function(_NOTHING_SPILLS)
