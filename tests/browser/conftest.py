"""A real server and a real Chromium. A missing browser is a failure, never a skip."""

import os
import shutil

import pytest
from playwright.sync_api import Locator, expect, sync_playwright

from scorekeeper.web.core.access import COOKIE
from scripts import bundler
from tests.browser.support.fingers import deliberate
from tests.browser.support.phones import Phones, notice_lasting_changes
from tests.browser.support.server import HOST, LiveServer
from tests.browser.support.stacks import in_sources
from tests.browser.support.table import Table
from tests.support.clients import NAMES, Visitor

pytest.register_assert_rewrite("tests.browser.support.checks")
expect.set_options(timeout=15_000)

# The headless shell is the same engine, and opens a page in much less time.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# Passing frames and requests between processes costs more than drawing these pages.
FEWER_PROCESSES = (
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--renderer-process-limit=1",
    # RenderDocument builds a new frame for every page. This replaces Playwright's own list, so
    # the others repeat those of it that bear on a page.
    "--disable-features=RenderDocument,PaintHolding,HttpsUpgrades,ThirdPartyStoragePartitioning,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect",
)
# A page lives for seconds, and the next one runs the same scripts.
LESS_HOUSEKEEPING = (
    "--js-flags=--no-flush-bytecode --no-memory-reducer --min-semi-space-size=32"
    " --initial-old-space-size=512 --no-maglev --no-turbofan"
)


def launch(playwright, *flags, keeps_pages=False):
    """``keeps_pages`` switches on the back-forward cache, which Playwright switches off."""
    on_path = next(filter(None, map(shutil.which, BROWSERS)), None)
    return playwright.chromium.launch(
        executable_path=os.environ.get("SCOREKEEPER_BROWSER") or on_path,
        # Under a made-up name the origin is insecure, as it is for a phone on a home network.
        args=[
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
            *flags,
            *(["--enable-bfcache"] if keeps_pages else []),
        ],
        ignore_default_args=["--disable-back-forward-cache"] if keeps_pages else None,
    )


@pytest.fixture(scope="session")
def driver():
    if bundler.is_stale():
        pytest.fail(bundler.STALE, pytrace=False)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(driver):
    chromium = launch(driver, *FEWER_PROCESSES, LESS_HOUSEKEEPING)
    yield chromium
    chromium.close()


@pytest.fixture(autouse=True)
def _deliberate_presses(monkeypatch):
    """A test is quicker than any person, so two presses in one place would be a double tap."""
    for name in ("tap", "click", "check", "uncheck", "set_checked"):
        monkeypatch.setattr(Locator, name, deliberate(getattr(Locator, name)))


@pytest.fixture
def real_touches(monkeypatch):
    """For a test about touch itself: every tap of a ``Table`` goes through the browser's input."""
    monkeypatch.setattr(Table, "press", staticmethod(lambda locator: locator.tap()))


@pytest.fixture
def server(app, browser):
    """On the last test's port if it is free, because a phone is kept for one address."""
    live = LiveServer(app, getattr(browser, "last_port", 0))
    browser.last_port = live.port
    yield live
    live.stop()


@pytest.fixture
def new_page(browser, server, monkeypatch):
    """Opens a phone with empty cookies, storage and cache. Any script error fails the test."""
    notice_lasting_changes(monkeypatch)
    phones = vars(browser).setdefault("phones", Phones(browser))
    usual = {
        "base_url": server.url,
        "has_touch": True,
        "reduced_motion": "reduce",
        "viewport": {"width": 360, "height": 640},
    }

    def open_page(width=360, height=640, **options):
        page = phones.lend(usual | options).new_page()
        if (size := {"width": width, "height": height}) != page.viewport_size:
            page.set_viewport_size(size)
        return page

    yield open_page
    errors = phones.take_back(usual)
    assert not errors, in_sources("\n".join(errors))


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def new_member(new_page, script):
    """Opens a phone that has joined the script's club, on the home page or at a match."""

    def open_member(match_id=None, **options):
        page = new_page(**options)
        code = script.invite_url.rsplit("/", 1)[1]
        page.goto(f"/join/{code}?table={match_id}" if match_id else f"/join/{code}")
        return page

    return open_member


@pytest.fixture
def blank_member(app, server, new_page, script):
    """Like ``new_member``, for a test that has no use for the home page: it has opened nothing."""

    def open_blank(**options):
        page, visitor = new_page(**options), Visitor(app)
        visitor.get(script.invite_url)
        cookie = {"name": COOKIE, "value": visitor.client.get_cookie(COOKIE).value}
        page.context.add_cookies([cookie | {"url": server.url, "httpOnly": True}])
        return page

    return open_blank


@pytest.fixture
def open_table(new_member, script):
    """Makes a match in the script's club (Family, with names) and opens it on a new phone."""

    def open_match(page=None, **match):
        match_id = script.create(**{"players": NAMES, **match})["id"]
        table = Table(page, match_id) if page else Table(new_member(match_id))
        # Or a test that cuts the signal at once would race them.
        table.wait_until_loaded()
        return table

    return open_match
