"""A save until another phone, and a TV, shows it: three real browsers' pages, on loopback.

One phone taps its way through hands. The clock starts when its page sends the change, and stops
at the first frame after the other page has changed. Both read the same machine's clock.
"""

import random

from playwright.sync_api import Browser, Page

from benchmarks.rig import HOST, Server, chromium, percentile, report, serving

HANDS = 6
TAPS = (3, 4, 3, 2, 7)  # four bids, and the first side's tricks
_NOTE_SENDING = """() => {
  const send = window.fetch;
  window.fetch = (path, options) => {
    if (String(path).includes("/changes")) window.sentAt = Date.now();
    return send(path, options);
  };
}"""
_AWAIT_CHANGE = """(selector) => {
  const part = document.querySelector(selector);
  const before = part.textContent;
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (part.textContent === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(part, { subtree: true, childList: true, characterData: true });
    setTimeout(() => resolve(Date.now()), 5000);
  });
}"""


def open_screen(browser: Browser, server: Server, path: str) -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    with page.expect_response("**/stream*"):
        page.goto(f"http://{HOST}:{server.port}{path}")
    return page


def run() -> bool:
    chance = random.Random(1)
    with serving() as server, chromium() as browser:
        invite, match_id = server.new_match(hands=8)
        scorer, other = (open_screen(browser, server, invite) for _ in range(2))
        view = scorer.evaluate(f"async () => (await fetch('/api/v1/matches/{match_id}')).json()")
        tv = open_screen(browser, server, f"/watch/{view['watch_url'].rsplit('/', 1)[1]}")
        screens = {"another phone": (other, "#panel"), "a TV": (tv, "#watched")}
        times: dict[str, list[int]] = {name: [] for name in screens}
        scorer.evaluate(_NOTE_SENDING)
        for number in TAPS * HANDS:
            scorer.wait_for_timeout(chance.uniform(500, 800))  # past the guard on double taps
            for page, part in screens.values():
                page.evaluate(_AWAIT_CHANGE, part)
            scorer.locator(f'.keys [data-key="{number}"]').tap()
            for name, (page, _) in screens.items():
                times[name].append(page.evaluate("shown") - scorer.evaluate("sentAt"))
    verdicts = []
    for name, taken in times.items():
        most = 100 if name == "another phone" else None
        report(f"A save until {name} shows it, median", percentile(taken, 0.5), "ms")
        verdicts.append(report("  95th percentile", percentile(taken, 0.95), "ms", most))
    return all(verdicts)
