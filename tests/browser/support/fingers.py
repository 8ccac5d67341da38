"""Pressing the screen at a chosen pace: slowly enough to be meant, or at exact moments."""

import time
from contextlib import suppress

from playwright.sync_api import Error

DOUBLE_TAP_S = 0.33
# The guard forgets a touch that was cancelled, and the next page learns of one from storage.
FORGET_LAST_TAP = """() => {
  dispatchEvent(new Event("pointercancel"));
  sessionStorage["scorekeeper:tap"] = null;
}"""

# The events of a touch, in a browser's order. False, with nothing done, unless a finger could.
_TAP_IN_PAGE = f"""([control, ...others]) => {{
  if (document.readyState !== "complete" || !control || others.length) return false;
  if (control.matches(":disabled, [aria-disabled=true]")) return false;
  control.scrollIntoViewIfNeeded();
  const {{ x, y, width, height }} = control.getBoundingClientRect();
  const at = {{ clientX: x + width / 2, clientY: y + height / 2 }};
  const target = document.elementFromPoint(at.clientX, at.clientY);
  if (!width || !height || !control.contains(target)) return false;
  const send = (Kind, type, more) =>
    target.dispatchEvent(new Kind(type, {{ bubbles: true, cancelable: true, ...at, ...more }}));
  const pointer = {{ pointerType: "touch", isPrimary: true }};
  const touch = {{ changedTouches: [new Touch({{ identifier: 0, target, ...at }})] }};
  try {{ ({FORGET_LAST_TAP})(); }} catch {{}}
  send(PointerEvent, "pointerdown", pointer);
  send(TouchEvent, "touchstart", touch);
  send(PointerEvent, "pointerup", pointer);
  if (!send(TouchEvent, "touchend", touch)) return true;
  if (send(MouseEvent, "mousedown", {{ detail: 1 }})) control.focus({{ focusVisible: false }});
  send(MouseEvent, "mouseup", {{ detail: 1 }});
  send(PointerEvent, "click", {{ ...pointer, detail: 1 }});
  return true;
}}"""


def tap_in_page(locator):
    """A third of the cost of a real touch, and no redraw can come between aiming and landing.

    A control that is missing, disabled or covered gets a real touch, which waits for it.
    """
    with suppress(Error):  # the page is being left
        if locator.evaluate_all(_TAP_IN_PAGE):
            locator.page.double_tap_ends = time.monotonic() + DOUBLE_TAP_S
            return
    locator.tap()


def deliberate(press):
    """Makes a locator's ``press`` count as a tap of its own, however soon after the last."""

    def press_deliberately(locator, *arguments, **options):
        until = getattr(locator.page, "double_tap_ends", 0)
        if time.monotonic() < until:
            try:
                locator.page.evaluate(FORGET_LAST_TAP)
            except Error:  # the page is being left, or has no storage
                time.sleep(max(0, until - time.monotonic()))
        press(locator, *arguments, **options)
        locator.page.double_tap_ends = time.monotonic() + DOUBLE_TAP_S

    return press_deliberately


def middle(locator):
    """Where to touch it, once it is in view and can be touched."""
    locator.hover(trial=True)
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Finger:
    """Touches fixed points. Each event carries its own time, so a busy machine changes nothing."""

    PRESS_MS = 50

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._now = 0

    def touch(self, kind, points, after_ms=None):
        """With no ``after_ms``, it comes well after the last touch."""
        rested = max(time.time(), self._now + 1)
        self._now = rested if after_ms is None else self._now + after_ms / 1000
        event = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, point, after_ms=None):
        self.touch("touchStart", [point], after_ms)
        self.touch("touchEnd", [], self.PRESS_MS)
