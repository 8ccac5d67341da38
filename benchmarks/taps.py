"""Tap to paint with the CPU slowed 4×: from the finger lifting until the next frame is painted."""

from playwright.sync_api import CDPSession, Page

from benchmarks.rig import chromium, percentile, report, serving, slow_phone

ROUNDS = 10
PRESS_MS, PAUSE_MS = 80, 400
# One hand, and five undos to come back to the same hand number.
KEYS = ["3", "4", "3", "2", "7", *["Undo"] * 5]
BARE_PAGE = "<p id=shown>0</p>" + "".join(
    f'<button data-key={key} style="padding: 24px" onclick="shown.textContent++">{key}</button>'
    for key in dict.fromkeys(KEYS)
)
# A message posted from a frame callback is delivered once that frame has been painted.
STOPWATCH = """
window.times = [];
let lifted = 0;
addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, true);
addEventListener("click", () => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => times.push(performance.now() - lifted);
  channel.port2.postMessage(null);
}), true);
"""


def tap_times(page: Page, devtools: CDPSession) -> list[float]:
    for key in KEYS * ROUNDS:
        box = page.locator(f'[data-key="{key}"]').bounding_box()
        assert box is not None
        finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
        page.wait_for_timeout(PRESS_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(PAUSE_MS)
    times: list[float] = page.evaluate("times")
    assert len(times) == len(KEYS) * ROUNDS
    return times


def run() -> bool:
    verdicts = []
    with serving() as server, chromium() as browser:
        for hand in (5, 200):
            page, devtools = slow_phone(browser, server)
            page.add_init_script(STOPWATCH)
            page.goto(server.new_match(hands=hand - 1)[0])
            page.wait_for_timeout(1000)
            times = tap_times(page, devtools)
            report(f"Hand {hand}, median of {len(times)} taps", percentile(times, 0.5), "ms")
            verdicts.append(
                report(f"Hand {hand}, 95th percentile", percentile(times, 0.95), "ms", 50)
            )
            page.context.close()
        # What the browser and this machine cost by themselves.
        page, devtools = slow_phone(browser, server)
        page.set_content(BARE_PAGE)
        page.evaluate(f"() => {{{STOPWATCH}}}")
        times = tap_times(page, devtools)
        report("A page of bare buttons, median", percentile(times, 0.5), "ms")
        report("A page of bare buttons, 95th percentile", percentile(times, 0.95), "ms")
    return all(verdicts)
