// Telling a watcher whether the screen is live.
import { build, byId, h } from "../../ui/dom.js";

// One lost request is ordinary on Wi-Fi, and not worth a warning.
const MISSES_BEFORE_WARNING = 2;

let lastHeard = new Date();
let misses = 0;
let hasEnded = false;

/**
 * @param {"live" | "lost" | "ended"} state
 * @param {string} words
 */
function say(state, words) {
  const contact = byId("contact");
  contact.className = state;
  if (contact.textContent !== words) contact.textContent = words;
}

export function showLive() {
  misses = 0;
  hasEnded = false;
  lastHeard = new Date();
  say("live", "Live");
}

export function showMissed() {
  misses += 1;
  if (misses < MISSES_BEFORE_WARNING || hasEnded) return;
  const time = lastHeard.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  say("lost", `Out of touch since ${time}. Still trying.`);
}

/** @param {HTMLElement} board which the sentence replaces @param {string} sentence */
export function showEnded(board, sentence) {
  say("ended", "Link no longer works");
  if (hasEnded) return;
  hasEnded = true;
  document.title = "Scorekeeper";
  board.textContent = byId("news").textContent = "";
  board.append(
    build(h("div", { class: "interval" }, h("h1", {}, "No longer watching"), h("p", {}, sentence))),
  );
}
