"""Tap to paint with the CPU slowed 4×: from the finger lifting until the next frame is painted."""

import json

from playwright.sync_api import CDPSession, Page

from benchmarks.rig import HAND, chromium, percentile, report, serving, slow_phone

PRESS_MS, PAUSE_MS = 80, 400
HANDS = ["34327", "25418", "43246", "52335", "14539"] * 2
# Each hand is undone again, to come back to the same hand number.
KEYS = [key for hand in HANDS for key in (*hand, *["Undo"] * 5)]
MOST_STEPS = 300
BARE_PAGE = '<meta name=viewport content="width=device-width"><p id=shown>0</p>' + "".join(
    f'<button data-key={key} style="padding: 24px" onclick="shown.textContent++">{key}</button>'
    for key in dict.fromkeys(KEYS)
)
# A message posted from a frame callback is delivered once that frame has been painted.
STOPWATCH = """() => {
  window.times = { keys: [], totals: [] };
  let lifted = 0;
  const stopper = (list) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => list.push(performance.now() - lifted);
    return () => requestAnimationFrame(() => channel.port2.postMessage(null));
  };
  addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, true);
  addEventListener("click", stopper(times.keys), true);
  const totals = document.getElementById("totals");
  const changes = { subtree: true, characterData: true };
  if (totals) new MutationObserver(stopper(times.totals)).observe(totals, changes);
}"""
CENTRE = """(key) => {
  const box = document.querySelector(`[data-key="${key}"]`).getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""


def tap_times(page: Page, devtools: CDPSession) -> dict[str, list[float]]:
    page.evaluate(STOPWATCH)
    for key in KEYS:
        finger = [page.evaluate(CENTRE, key)]
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
        page.wait_for_timeout(PRESS_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(PAUSE_MS)
    times: dict[str, list[float]] = page.evaluate("times")
    assert len(times["keys"]) == len(KEYS)
    return times


def undo_history(match_id: str, hands: int) -> str:
    """A script that stores as many steps as a phone has after entering that many hands."""
    change = {"hand": 1, "was": {"bids": HAND["bids"]}, "now": HAND}
    steps = [
        {"id": f"{place:014}", "label": "Ann & Cat’s 7 tricks", "changes": [change]}
        for place in range(min(5 * hands, MOST_STEPS))
    ]
    stored = json.dumps({"undo": steps, "redo": []})
    return f"localStorage['scorekeeper:steps:{match_id}'] ??= {json.dumps(stored)}"


def report_times(name: str, times: list[float], most: float | None = None) -> bool:
    report(f"{name}, median of {len(times)} taps", percentile(times, 0.5), "ms")
    return report(f"{name}, 95th percentile", percentile(times, 0.95), "ms", most)


def run() -> bool:
    verdicts = []
    with serving() as server, chromium() as browser:
        for hand in (5, 200):
            page, devtools = slow_phone(browser, server)
            path, match_id = server.new_match(hands=hand - 1)
            page.add_init_script(undo_history(match_id, hand - 1))
            page.goto(path)
            page.wait_for_timeout(1000)
            times = tap_times(page, devtools)
            verdicts.append(report_times(f"Hand {hand}", times["keys"], 50))
            report_times(f"Hand {hand}, until new totals", times["totals"])
            page.context.close()
        # What the browser and this machine cost by themselves.
        page, devtools = slow_phone(browser, server)
        page.set_content(BARE_PAGE)
        report_times("Bare buttons", tap_times(page, devtools)["keys"])
    return all(verdicts)
