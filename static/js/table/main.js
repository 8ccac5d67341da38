import { request } from "../sync/api.js";
import { Store } from "../sync/store.js";
import { Sync } from "../sync/sync.js";
import { byId, nextFrame, nextPaint, pageData } from "../ui/dom.js";
import { installWorker } from "../ui/install.js";
import { guessServerTime } from "../ui/server-time.js";
import { ifLoaded, loadDialogs, showMenu, showShare } from "./dialog-loader.js";
import { closeDialog } from "./dialogs/dialog.js";
import { listenToKeyboard } from "./keypads/keyboard.js";
import { TableScreen } from "./screen.js";
import { flash } from "./sheet/news.js";
import { guardTaps } from "./taps.js";

const POLL_MS = 1000;
/** One that hangs must not hold up the next. */
const MOST_POLLS = 3;

const sync = new Sync(new Store(), request);
const idInAddress = () =>
  sync.realId(
    new URLSearchParams(location.search).get("match") ?? location.pathname.split(/[/~]/)[2],
  );

// After an upgrade, the rare dialogs bring a second copy of this, which must not take the page.
const script = /** @type {HTMLScriptElement} */ (byId("table-script"));
// With this file's top level on the stack, Chromium parses it all again to trace a call.
if (script.src === import.meta.url) queueMicrotask(begin);

async function begin() {
  // The page that the service worker keeps for no signal comes with no view.
  const { view, club, players, time, link, event } = pageData();
  if (link) sync.store.set(`link:${club}`, link);
  if (event) sync.store.set(`event:${view?.id ?? idInAddress()}`, event);
  const lastSeen = sync.view(idInAddress());
  if (view) {
    sync.adopt({ ...view, club });
    guessServerTime(time);
    if (players) sync.store.set("players", players);
    // The server showed this match, so whatever shut this device out has been put right.
    sync.outbox.release(({ matchId, held }) => matchId === view.id && held?.status === 404);
  }
  sync.tidy();
  installWorker();
  while (!sync.view(idInAddress())) {
    byId("missing").hidden = false;
    await sync.poll(idInAddress());
    if (!sync.view(idInAddress())) await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
  byId("missing").hidden = true;
  run(new TableScreen(sync, idInAddress()), Boolean(lastSeen && !lastSeen.rematch));
}

/** @param {TableScreen} screen @param {boolean} hadNoRematch when this phone last saw it */
async function run(screen, hadNoRematch) {
  byId("table").hidden = false;
  // A phone that slept long enough to lose the page still follows the table into its rematch.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (hadNoRematch && visit?.type === "reload") screen.knownRematches.clear();

  sync.onChange = () => screen.catchUp();
  guardTaps(() => screen.catchUp(false));
  listenToKeyboard();
  byId("share").onclick = () => showShare(screen);
  byId("menu").onclick = () => showMenu(screen);

  let polls = 0;
  /** @param {boolean} wasAway then it asks even though earlier requests still hang */
  const sendAndPoll = async (wasAway) => {
    sync.send();
    if (document.hidden || (polls >= MOST_POLLS && !wasAway)) return;
    polls += 1;
    await sync.poll(screen.session.id, wasAway);
    polls -= 1;
    screen.catchUp(false);
  };
  setInterval(() => sendAndPoll(false), POLL_MS);
  const wake = () => {
    screen.catchUp();
    sendAndPoll(true);
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("pagehide", () => sync.store.flush());
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("storage", () => screen.catchUp());
  addEventListener("popstate", () => {
    const known = sync.view(idInAddress());
    if (!known) return location.reload();
    screen.knownRematches.add(known.rematch);
    return screen.show(known.id);
  });
  addEventListener("click", (event) => {
    const isLink = event.target instanceof Element && event.target.closest("a[href]");
    // With no service worker, this page is the only one that works, and could not be reopened.
    if (!isLink || sync.outage?.status !== 0 || navigator.serviceWorker?.controller) return;
    event.preventDefault();
    closeDialog();
    flash("That page needs the server, which is out of reach. You can keep scoring here.");
  });
  addEventListener("beforeunload", (event) => {
    if (sync.outbox.isAtRisk) event.preventDefault();
  });
  const isAwaited = performance.getEntriesByType("paint").length && !document.hidden;
  if (isAwaited && byId("table").matches(".opening") && !screen.sheet.result) {
    screen.drawKeypadAlone();
    await nextPaint();
    await nextFrame();
  }
  loadDialogs(() => screen.catchUp()).then(() => ifLoaded()?.correctFromReview(screen));
  screen.show(screen.session.id);
  screen.catchUp(false);
  // With large text the page scrolls, and the keypad is what is wanted first.
  byId("panel").scrollIntoView({ block: "nearest" });
}
