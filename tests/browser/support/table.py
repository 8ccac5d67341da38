"""Playing the table screen by tapping, as a person would."""

import re
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.browser.support.fingers import tap_in_page

HAS_DIALOGS = "() => performance.getEntries().some(({ name }) => name.includes('rare-dialogs'))"
_GETS_DIALOGS = """() => new Promise((resolve) => {
  new PerformanceObserver((list) => {
    if (list.getEntries().some(({ name }) => name.includes("rare-dialogs"))) resolve(true);
  }).observe({ type: "resource", buffered: true });
  setTimeout(resolve, 2000, false);
})"""


class Table:
    """Wraps a page that shows, or is about to show, a match. ``taps`` counts every tap."""

    press = staticmethod(tap_in_page)

    def __init__(self, page, match_id=None):
        self.page, self.taps = page, 0
        if match_id:
            page.goto(f"/matches/{match_id}")
            expect(page.locator("#panel h2")).to_be_visible()

    @property
    def match_id(self):
        return self.page.url.rsplit("/", 1)[1]

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    @property
    def prompt(self):
        return self.page.locator("#panel h2")

    def wait_until_loaded(self):
        # ``wait_for_function`` outlasts a navigation, but first compiles a large script.
        with suppress(Error):
            if self.page.evaluate(_GETS_DIALOGS):
                return
        self.page.wait_for_function(HAS_DIALOGS)

    def button(self, name):
        """The button whose name starts with ``name``, in the dialog if one is open."""
        scope = self.page.locator("//dialog[@open] | /html/body[not(.//dialog[@open])]")
        start = re.escape(str(name)).replace("/", r"\/")
        return scope.get_by_role("button", name=re.compile(rf"^{start}(?![\w’])(?! nil\b)"))

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))
            self.taps += 1

    def enter(self, *digits):
        """Types numbers that only set the scene, which costs far less than tapping them."""
        self.wait_until_loaded()
        self.page.keyboard.type("".join(map(str, digits)))

    def count_taps(self, *names):
        before = self.taps
        self.tap(*names)
        return self.taps - before

    def expect_totals(self, *totals):
        shown = [f"{total:,}".replace("-", "−") for total in totals]
        expect(self.page.locator("#totals .total > b")).to_have_text(shown)

    def expect_prompt(self, text):
        expect(self.prompt).to_have_text(text)

    def expect_status(self, text):
        expect(self.page.locator("#status span:visible")).to_have_text(text)

    def expect_saved(self):
        self.expect_status("Saved")

    def expect_news(self, text):
        expect(self.page.locator("#news")).to_contain_text(text)

    def stored(self, script):
        """The match as the server has it, once this phone has sent everything."""
        self.expect_saved()
        return script.view(self.match_id)["match"]


def load_test_module(page, name):
    """Imports a module from this folder into the page, as ``window.test``."""

    def send_file(route):
        route.fulfill(path=Path(__file__).parent / route.request.url.split("/tests/")[1])

    page.route("**/tests/**", send_file)
    page.evaluate("async (name) => { window.test = await import(`/tests/${name}`); }", name)
    page.unroute_all()
