// Keeps the start form in step with its rules. It works without this, only less smoothly.
import { Store } from "../../sync/store.js";
import { byId } from "../../ui/dom.js";
import { offerPlayers } from "../../ui/seating.js";
import { badgeOf, known } from "./badges.js";
import { dropDraft, keepDraft, keptDraft } from "./draft.js";
import { draw } from "./drawing.js";
import { all, control, firstFor, form, isRefused, offer, offers, seatInputs } from "./form.js";
import { awaitSignal } from "./kept.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const drawBench = offerPlayers(byId("bench"), known, seatInputs, badgeOf);
/** So that going from 4 players to 5 and back returns to the same rules. */
const lastChosen = new Map([[offer().rules.table.players, control("rules").value]]);

/** The fields that someone has chosen the values of. @type {Set<string>} */
const typed = new Set();
const fields = /** @type {HTMLInputElement[]} */ (all("input:not([type=hidden]), select"));

/** Empties folded-away fields that the last match filled in and that no longer fit. @param {RegExp} names */
function forget(names) {
  for (const field of fields) {
    if (names.test(field.name) && !typed.has(field.name)) field.value = "";
  }
}

function followRules() {
  const { table, nil } = offer().rules;
  lastChosen.set(table.players, control("rules").value);
  control("blind_nil").checked = nil.blind_points !== null;
  forget(/^(target|hands|minutes|bids_by|stake|per_points)$/);
}

form.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  typed.add(name === "count" ? "rules" : name);
  if (name.startsWith("players-")) forget(/^teams-/);
  if (name === "count") control("rules").value = lastChosen.get(Number(value)) ?? firstFor[value];
  if (name === "count" || name === "rules") {
    typed.delete("blind_nil");
    followRules();
    drawBench();
  }
  draw();
  keepDraft(typed);
});

/** Puts back what was typed before a trip to another page. @param {boolean} isNewVisit */
function resume(isNewVisit) {
  const { rules: drafted, ...values } = keptDraft();
  // The service worker's copy of the page was drawn without seeing the link.
  const linked = new URLSearchParams(location.search).get("rules");
  const wanted = [isNewVisit && linked, drafted, linked].find((key) =>
    Object.hasOwn(offers, `${key}`),
  );
  if (wanted) typed.add("rules");
  if (wanted && wanted !== control("rules").value) {
    control("rules").value = String(wanted);
    followRules();
  }
  for (const [name, value] of Object.entries(values)) {
    const field = control(name);
    if (!field) continue; // An older release kept it.
    typed.add(name);
    if (name.startsWith("players-")) forget(/^teams-/);
    Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
    if (value) field.closest("details")?.setAttribute("open", "");
  }
}

// Enter in a name moves to the next seat instead of starting with half a table.
form.addEventListener("keydown", (event) => {
  const seats = seatInputs();
  const next = seats[seats.indexOf(/** @type {HTMLInputElement} */ (event.target)) + 1];
  if (event.key !== "Enter" || !next || next === seats[0]) return;
  event.preventDefault();
  next.focus();
});

// On a small phone the fold opens behind Start match, where nobody would see that it had.
const [fold] = all("details");
fold.firstElementChild?.addEventListener("click", () =>
  requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" })),
);

let isStarting = false;
form.addEventListener("submit", async (event) => {
  // With no service worker there is no table screen to fall back on.
  const canStartHere = Boolean(navigator.serviceWorker?.controller);
  if (isStarting || canStartHere) event.preventDefault();
  if (isStarting) return;
  isStarting = true;
  setTimeout(() => {
    isStarting = false;
  }, 3000);
  if (canStartHere) isStarting = await (await import("./start.js")).start();
  if (isStarting) dropDraft();
});

// The server's cards are right on an ordinary visit, which therefore loads no scoring.
const redrawCards = () =>
  import("./cards.js").then(
    (cards) => cards.redraw(),
    () => {}, // No signal and no service worker.
  );
if (byId("kept") || visit?.type === "back_forward" || new Store().all("outbox:").length) {
  redrawCards();
}
if (byId("kept")) awaitSignal().then(redrawCards);
// This covers a page that Back brings out of memory, as well as a tab that was left open.
document.addEventListener("visibilitychange", () => document.hidden || redrawCards());

addEventListener("pageshow", ({ persisted }) => {
  isStarting = false;
  if (persisted) resume(false);
  draw();
  drawBench();
});

// Whether a name fits its seat depends on the face and on the screen.
document.fonts.addEventListener("loadingdone", draw);
addEventListener("resize", draw);

// The draft brings back every field, where the browser would bring back some and undo others.
form.autocomplete = "off";
if (isRefused) {
  // After a refusal the server has filled in what was typed. Back must not send it again.
  for (const { name } of fields) if (name !== "count") typed.add(name);
  history.replaceState(null, "", location.href);
} else {
  resume(visit?.type === "navigate");
}
keepDraft(typed);
draw();
