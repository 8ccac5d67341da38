import { Stream } from "../../sync/stream.js";
import { byId } from "../../ui/dom.js";
import { runClock, showClock } from "./clock.js";
import { showEnded, showLive, showMissed } from "./contact.js";
import { holdScreen, offerControls } from "./display.js";
import { fitBoard, keepBoardFitted } from "./fit.js";
import { poll } from "./poll.js";

const watched = byId("watched");
const stream = new Stream();
/** The stream's latest word, until the board agrees with it. @type {{ revision: number | string, match?: object } | undefined} */
let pushed;

/** @returns {DOMStringMap} the revision on show, and its totals as a sentence */
function showing() {
  return /** @type {HTMLElement} */ (watched.firstElementChild).dataset;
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
    if (answer.status === 404) return showEnded(watched, body.error);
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
  showLive();
}

/** @param {NonNullable<typeof pushed>} event */
function hear(event) {
  pushed = { ...pushed, ...event };
  if (event.match || String(event.revision) !== showing().revision) lookNow();
}

offerControls();
runClock();
keepBoardFitted();
const lookNow = poll(look, showMissed);
