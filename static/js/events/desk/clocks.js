import { clockText } from "../../ui/clock.js";
import { byId } from "../../ui/dom.js";
import { guessServerTime, learnServerTime, serverNow } from "../../ui/server-time.js";

export function showClocks() {
  for (const face of document.querySelectorAll("[data-clock]")) {
    const { minutes, clock } = /** @type {HTMLElement} */ (face).dataset;
    const text = clockText(Number(minutes), JSON.parse(clock ?? "null"), serverNow());
    if (face.textContent !== text) face.textContent = text;
  }
}

export function runClocks() {
  guessServerTime(Number(byId("desk").dataset.now));
  learnServerTime();
  setInterval(showClocks, 250);
}
