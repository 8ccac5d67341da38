"""An event's watch link, on a TV and on a phone."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.support.events import WON, Run

LONG = {"preset": "family", "end": {"target": 500, "minutes": 40}}
_SPILLS = """() => [...document.querySelectorAll(".slide:not([hidden]) :is(li, tr, .bracket)")]
  .some((each) => each.getBoundingClientRect().bottom > innerHeight)"""


def test_a_tv_turns_its_pages_and_keeps_its_page_through_news(script, new_page):
    run = Run(script, 16, {"format": "knockout", "third_place": True}, rules=LONG)
    match_id = run.play("g1")
    run.do("/stages/0/rounds/1/clock", {"action": "start"})
    tv = new_page(1280, 720)
    tv.clock.install()
    tv.goto(urlsplit(run.made["watch_url"]).path)
    expect(tv.get_by_role("timer")).to_have_text(re.compile("left"))
    script.change(match_id, hand=2, now=WON)
    expect(tv.locator(".tables-slide [data-game=g1] [data-total]")).to_have_text(["200", "60"])
    assert not tv.evaluate(_SPILLS)

    tv.clock.fast_forward(10_000)
    expect(tv.locator(".bracket-slide")).to_be_visible()
    tv.get_by_label("Turn pages").uncheck()
    run.result("g2", 500, 120)
    expect(tv.locator(".bracket .won")).to_be_visible()
    assert not tv.evaluate(_SPILLS)

    run.do("/watch-link")
    expect(tv.get_by_role("heading", level=1)).to_have_text("No longer watching")


def test_a_phone_finds_its_seat_remembers_it_and_follows(script, page):
    names = [["Zoë", "Cat"], ["Bob", "Dan"], ["Eve", "Fay"]]
    run = Run(script, [{"players": each} for each in names], {"format": "knockout"})
    page.goto(urlsplit(run.made["watch_url"]).path)
    box = page.get_by_label("Your name")
    box.fill("zoe")
    run.do("", {"name": "Autumn Cup"}, method="PATCH")
    expect(page.get_by_role("heading", level=1)).to_have_text("Autumn Cup")
    expect(box).to_be_focused()
    page.get_by_role("button", name="That’s me").tap()
    page.reload()
    expect(page.locator(".my-seat")).to_contain_text("Final, against the winner of table 1.")
    run.result("g2", 500, 120)
    expect(page.locator("#news")).to_have_text("Table 1. Final, against Bob & Dan.")
    assert_accessible(page, "room-seat")
    assert page.context.cookies() == []
