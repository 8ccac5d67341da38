// The match's clock, read by the server's time as the phones read it. A watcher never sets it.
import { clockText } from "../../ui/clock.js";
import { learnServerTime, serverNow } from "../../ui/server-time.js";

const TICK_MS = 250;
/** A television stays on for hours, and may set its own time meanwhile. */
const RELEARN_MS = 60_000;

/** By `performance.now()`. */
let askedAt = Number.NEGATIVE_INFINITY;
let hasAsked = false;

export function showClock() {
  const shown = document.getElementById("clock");
  if (!shown || document.hidden) return;
  if (performance.now() - askedAt > RELEARN_MS) {
    askedAt = performance.now();
    learnServerTime().then(() => {
      hasAsked = true;
      showClock();
    });
  }
  if (!hasAsked) return;
  const { minutes, clock = "null" } = shown.dataset;
  const text = clockText(Number(minutes), JSON.parse(clock), serverNow());
  if (shown.textContent !== text) shown.textContent = text;
}

export function runClock() {
  document.addEventListener("visibilitychange", () => {
    askedAt = Number.NEGATIVE_INFINITY;
    showClock();
  });
  setInterval(showClock, TICK_MS);
  showClock();
}
