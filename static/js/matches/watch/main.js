import { Stream } from "../../sync/stream.js";
import { build, byId, h } from "../../ui/dom.js";
import { runClock, showClock } from "./clock.js";
import { holdScreen, offerControls } from "./display.js";
import { fitBoard, keepBoardFitted } from "./fit.js";
import { poll } from "./poll.js";

// One lost request is ordinary on Wi-Fi, and not worth a warning.
const MISSES_BEFORE_WARNING = 2;

const watched = byId("watched");
let lastHeard = new Date();
let misses = 0;
const stream = new Stream();
/** The stream's latest word, until the board agrees with it. @type {{ revision: number | string, match?: object } | undefined} */
let pushed;

/** @returns {DOMStringMap} the revision on show, and its totals as a sentence */
function showing() {
  return /** @type {HTMLElement} */ (watched.firstElementChild).dataset;
}

/**
 * @param {"live" | "lost" | "ended"} state
 * @param {string} words
 */
function say(state, words) {
  const contact = byId("contact");
  contact.className = state;
  if (contact.textContent !== words) contact.textContent = words;
}

/** @param {string} sentence */
function showEnded(sentence) {
  say("ended", "Link no longer works");
  if (!showing().revision) return;
  document.title = "Scorekeeper";
  watched.textContent = byId("news").textContent = "";
  watched.append(
    build(h("div", { class: "interval" }, h("h1", {}, "No longer watching"), h("p", {}, sentence))),
  );
}

/** @param {string} markup the server's own rendering of the board */
function showBoard(markup) {
  const before = showing().news;
  watched.innerHTML = markup;
  showClock();
  fitBoard();
  document.title = showing().title ?? document.title;
  if (showing().news !== before) byId("news").textContent = showing().news ?? "";
}

/** @param {AbortSignal} signal */
async function look(signal) {
  holdScreen();
  const path = location.pathname;
  const isLive = stream.follow(path, showing().revision ?? 0, hear);
  if (isLive && !pushed) return;
  const heard = pushed;
  let news = isLive && pushed;
  if (!news) {
    const answer = await fetch(`/api/v1${path}/revision`, { signal });
    const body = await answer.json();
    if (answer.status === 404) return showEnded(body.error);
    if (!answer.ok) throw new Error(body.error);
    news = { ...pushed, revision: body.revision };
  }
  if (news.match || String(news.revision) !== showing().revision) {
    const board = await fetch(`${path}/board`, { signal });
    if (!board.ok) throw new Error(board.statusText);
    showBoard(await board.text());
  }
  // What was pushed while the board was on its way is still news.
  if (pushed === heard) pushed = undefined;
  misses = 0;
  lastHeard = new Date();
  say("live", "Live");
}

/** @param {NonNullable<typeof pushed>} event */
function hear(event) {
  pushed = { ...pushed, ...event };
  if (event.match || String(event.revision) !== showing().revision) lookNow();
}

function missed() {
  misses += 1;
  if (misses < MISSES_BEFORE_WARNING || !showing().revision) return;
  const time = lastHeard.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  say("lost", `Out of touch since ${time}. Still trying.`);
}

offerControls();
runClock();
keepBoardFitted();
const lookNow = poll(look, missed);
