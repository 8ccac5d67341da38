"""The longest names that are allowed, in emoji and right to left, on the narrowest phone."""

import re

from scorekeeper.web.access import COOKIE
from tests.furnished import Furnished, routes

NAMES = ["W" * 60, "👨‍👩‍👧‍👦🂡" * 7, "عبدالرحمن" * 6, "<img src=x onerror=alert(1)> שרה בת אברהם"]

_NOT_A_PAGE = re.compile(r"^/api/|^/healthz|/(archive|board)$|^/matches/.*/share$|\.")
_SPILLS = """() => document.documentElement.scrollWidth > innerWidth
  || document.querySelector('img[src="x"]') !== null"""


def test_no_page_scrolls_sideways(app, server, new_page):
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
            if page.evaluate(_SPILLS):
                broken.append(path)
    assert broken == []
