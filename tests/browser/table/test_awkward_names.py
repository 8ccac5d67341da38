"""The longest names that are allowed, in emoji and right to left, on the narrowest phone."""

import re

from playwright.sync_api import expect

from scorekeeper.web.core.access import COOKIE
from tests.browser.support.table import Table
from tests.support.furnished import Furnished, routes

NAMES = ["W" * 60, "👨‍👩‍👧‍👦🂡" * 7, "عبدالرحمن" * 6, "<img src=x onerror=alert(1)> שרה בת אברהם"]

_NOT_A_PAGE = re.compile(r"^/api/|^/healthz|/(archive|board)$|^/matches/.*/share$|\.")
_DIALOGS = [
    ["Hand 1"],
    ["Penalty"],
    ["Penalty", "Renege"],
    ["Penalty", "Adjust"],
    ["Share"],
    ["Menu"],
]
_SPILLS = """() => document.documentElement.scrollWidth > innerWidth
  || document.querySelector('img[src="x"]') !== null"""


def test_no_page_scrolls_sideways_even_with_large_text(app, server, new_page):
    club, page = Furnished(app, NAMES, "M" * 60), new_page(width=320)
    secret = club.member.client.get_cookie(COOKIE).value
    page.context.add_cookies([{"name": COOKIE, "value": secret, "url": server.url}])
    paths = {club.path(rule) for method, rule in routes(app) if method == "GET"}
    paths |= {f"/matches/{club.playing['id']}", club.playing["watch_url"].split("localhost")[1]}
    paths |= {f"/players/{who['id']}" for who in club.board["partnerships"]}
    broken = []
    for path in sorted(paths):
        if not _NOT_A_PAGE.search(path):
            page.goto(path)
            for size in ("100%", "200%"):
                page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", size)
                if page.evaluate(_SPILLS):
                    broken.append((path, size))
    assert broken == []


def test_no_dialog_of_the_table_scrolls_sideways(new_member, script):
    match_id = script.create(players=NAMES, hands=[{"bids": [6, 6], "tricks": [7, 6]}])["id"]
    table, broken = Table(new_member(match_id, width=320)), []
    for keys in _DIALOGS:
        table.tap(*keys)
        if table.dialog.evaluate("(open) => open.scrollWidth > open.clientWidth"):
            broken.append(keys)
        table.page.keyboard.press("Escape")
        expect(table.dialog).to_have_count(0)
    assert broken == []
