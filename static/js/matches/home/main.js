// Keeps the start form in step with its rules. It works without this, only less smoothly.
import { number, plural } from "../../scoring/words.js";
import { Store } from "../../sync/store.js";
import { byId } from "../../ui/dom.js";
import { offerPlayers } from "../../ui/seating.js";
import { wholeNumber } from "../../ui/typed.js";
import { control, form, offer, offers, seatInputs } from "./form.js";
import { awaitSignal, chooseLinkedRules } from "./kept.js";

/** @param {string} selector */
const all = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(selector)),
];

const known = all("#known option").map((option) => String(option.getAttribute("value")));
const drawBench = offerPlayers(byId("bench"), known, seatInputs);
/** So that going from 4 players to 5 and back returns to the same rules. */
const lastChosen = new Map([[offer().rules.table.players, control("rules").value]]);

function draw() {
  const { rules, bounds, play, blindNil } = offer();
  const { players, sides } = rules.table;
  const names = seatInputs().map((input) => input.value.trim() || input.placeholder);
  const dealer = control("dealer");
  if (Number(dealer.value) >= players) dealer.value = "";
  control("count").value = String(players);
  all(".ring")[0].dataset.count = String(players);
  for (const [seat, element] of all(".seat").entries()) {
    element.hidden = seat >= players;
    element.className = `seat side-${seat % sides}`;
    all(".dealer")[seat].hidden = seat !== Number(dealer.value || players - 1);
    const option = all("#dealer option")[seat + 1];
    Object.assign(option, {
      hidden: seat >= players,
      disabled: seat >= players,
      textContent: names[seat],
    });
  }
  for (const [seat, input] of seatInputs().entries()) {
    all(".seat")[seat].dataset.long = input.scrollWidth > input.clientWidth ? input.value : "";
  }
  for (const [side, element] of all(".side-start").entries()) {
    element.hidden = side >= sides;
    all(".side-start legend")[side].textContent = names
      .filter((_, seat) => seat % sides === side)
      .join(" & ");
    all(".team")[side].hidden = players === sides;
  }
  byId("seating").textContent =
    players === sides ? "Everyone plays alone." : "Partners sit across.";
  byId("blind-nil").hidden = blindNil === null;
  byId("handicap-switch").hidden = rules.bidding.first_hand === "bid";
  control("target").placeholder = String(rules.end.target ?? "No target");
  const asked = wholeNumber(control("target").value) ?? 0;
  const target = asked >= bounds.target[0] ? asked : rules.end.target;
  const { hands } = rules.end;
  const limits = [target && `To ${number(target)}`, hands && plural(hands, "hand")];
  const ending = limits.filter(Boolean).join(" or ") || "No target";
  const blind =
    blindNil !== null &&
    (control("blind_nil").checked ? `blind nil ${number(blindNil)}` : "no blind nil");
  const summary = [ending, play, blind].filter(Boolean).join(" · ");
  if (byId("summary").textContent !== summary) byId("summary").textContent = summary;
}

/** The fields that were touched on this visit. After a refusal, all of them were. */
const typed = new Set(
  form.querySelector(".error") ? all("input").map((input) => input.getAttribute("name")) : [],
);

/** Empties folded-away fields that the last match filled in and that no longer fit. @param {RegExp} names */
function forget(names) {
  for (const input of form.querySelectorAll("input")) {
    if (names.test(input.name) && !typed.has(input.name)) input.value = "";
  }
}

form.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  typed.add(name);
  if (name.startsWith("players-")) forget(/^teams-/);
  if (name === "count") {
    const keys = all("#rules option").map((option) => String(option.getAttribute("value")));
    const first = keys.find((key) => offers[key].rules.table.players === Number(value));
    control("rules").value = String(lastChosen.get(Number(value)) ?? first);
  }
  if (name === "count" || name === "rules") {
    const { table, nil } = offer().rules;
    lastChosen.set(table.players, control("rules").value);
    control("blind_nil").checked = nil.blind_points !== null;
    forget(/^target$/);
    drawBench();
  }
  draw();
});

// Enter in a name moves to the next seat instead of starting with half a table.
form.addEventListener("keydown", (event) => {
  const seats = seatInputs();
  const next = seats[seats.indexOf(/** @type {HTMLInputElement} */ (event.target)) + 1];
  if (event.key !== "Enter" || !next || next === seats[0]) return;
  event.preventDefault();
  next.focus();
});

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
});

// The server's cards are right on an ordinary visit, which therefore loads no scoring.
const redrawCards = () =>
  import("./cards.js").then(
    (cards) => cards.redraw(),
    () => {}, // No signal and no service worker.
  );
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (byId("kept") || visit?.type === "back_forward" || new Store().all("outbox:").length) {
  redrawCards();
}
if (byId("kept")) {
  chooseLinkedRules();
  awaitSignal().then(redrawCards);
}
// This covers a page that Back brings out of memory, as well as a tab that was left open.
document.addEventListener("visibilitychange", () => document.hidden || redrawCards());

addEventListener("pageshow", () => {
  isStarting = false;
  draw();
  drawBench();
});
draw();
