// The rows of the sheet. Only rows that changed are rebuilt, so a long match stays quick.
/** @import { Hand, Match, Row, SideScore } from "../scoring/types.js" */
/** @import { Table } from "./types.js" */
import { isBlank, isPlaceholder, sideName } from "../scoring/match.js";
import { memo } from "../scoring/memo.js";
import { number, plural, signed } from "../scoring/words.js";
import { byId, h } from "../ui/dom.js";
import { update } from "../ui/morph.js";
import { showHand } from "./hand-dialog.js";
import { tone } from "./keys.js";
import { showSeats } from "./seats-dialog.js";
import { showStart } from "./start-dialog.js";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();
/** @type {ReturnType<typeof memo<string>>} */
const shown = memo();
/** Noted as it happens, because asking during a tap would force an early layout. */
let isScrolled = false;
byId("sheet").addEventListener("scroll", () => {
  isScrolled = byId("sheet").scrollTop !== 0;
});
const LONG_MATCH = 40;
const NOT_COUNTED = { void: "Struck out", after_end: "Played after the end, not counted" };

/** @param {Table} table */
export function drawLedger(table) {
  const { match, sheet } = table;
  const names = sheet.totals.map((_, side) => sideName(match, side));
  /** @type {[string, () => HTMLElement][]} */
  const rows = [];
  if (match.start.some(({ score, bags }) => score || bags)) {
    rows.push([JSON.stringify([names, match.start]), () => startRow(table, names)]);
  }
  for (const [index, row] of sheet.hands.entries()) {
    const hand = match.hands[index];
    const counts = row.state === "open" ? (hand.tricks ?? []) : [];
    if (
      row.state === "open" &&
      counts.every(isBlank) &&
      !row.sides?.some(({ lines }) => lines.length)
    )
      continue;
    const sides = shown(row, [], () =>
      String(row.sides?.map((side) => [side.summary, side.points, side.total, marks(side)])),
    );
    rows.push([
      `${index}${row.state}${names}${sides}${counts}`,
      () => handRow(table, names, index + 1, row, hand),
    ]);
  }
  const isUnused = !rows.length;
  if (isUnused) rows.push([`empty${match.players}`, () => emptySheet(table, match)]);

  const ledger = byId("ledger");
  ledger.classList.toggle("unused", isUnused);
  ledger.classList.toggle("long", rows.length > LONG_MATCH);
  const drawn = [...ledger.children];
  const grew = rows.length > drawn.length;
  for (const [place, [source, build]] of rows.entries()) {
    const old = drawn[place];
    if (old && drawnFrom.get(old) === source) continue;
    const row = build();
    // Updated in place, so that focus can return to it when its dialog closes.
    if (old instanceof HTMLButtonElement && row instanceof HTMLButtonElement) update(old, row);
    else if (old) old.replaceWith(row);
    else ledger.append(row);
    drawnFrom.set(ledger.children[place], source);
  }
  while (ledger.children.length > rows.length) ledger.lastElementChild?.remove();
  // The scroller is laid out from the bottom, so 0 is the newest hand.
  if (grew && isScrolled) byId("sheet").scrollTop = 0;
}

/** What else happened to a side, beyond its bid. @param {SideScore} side */
function marks({ lines, warnings, set }) {
  /** @param {string} kind */
  const has = (kind) => lines.some((line) => line.kind === kind);
  return [
    set && "set",
    has("bag_penalty") && "bag penalty",
    has("penalty") && "penalty",
    has("adjustment") && "adjusted",
    warnings.length > 0 && "note",
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {string} name @param {string} summary @param {HTMLElement | null} change @param {number} total */
const cell = (name, summary, change, total) =>
  h(
    "span",
    { class: "cell" },
    h("span", { class: "unseen" }, `. ${name}: `),
    h("span", { class: "summary" }, summary),
    " ",
    change,
    " ",
    h("b", {}, number(total)),
  );

/** @param {Table} table @param {string[]} names */
function startRow(table, names) {
  const cells = table.match.start.map(({ score, bags }, side) =>
    cell(names[side], `Start, ${plural(bags, "bag")}`, null, score),
  );
  return h(
    "button",
    { class: "row", onclick: () => showStart(table) },
    h("span", { class: "unseen" }, "Starting scores"),
    h("span", { class: "number" }),
    cells,
  );
}

/** @param {Table} table @param {string[]} names @param {number} place @param {Row} row @param {Hand} hand */
function handRow(table, names, place, { state, sides }, hand) {
  const cells = sides?.map((scored, side) => {
    const counted = [hand.tricks?.[side] ?? null].flat().filter((count) => count !== null);
    let summary =
      state === "open"
        ? counted.length
          ? `Took ${counted.join(" + ")}`
          : "In play"
        : scored.summary;
    if (names.length > 2) summary = summary.replace(/^Bid /, "");
    const points = state === "open" && !scored.lines.length ? "" : signed(scored.points);
    const change = h(
      "span",
      { class: `points ${tone(scored.points)}` },
      points,
      " ",
      h("i", {}, marks(scored)),
    );
    return cell(names[side], summary, change, scored.total);
  });
  return h(
    "button",
    { class: `row ${state}`, onclick: () => showHand(table, place) },
    h("span", { class: "number" }, h("span", { class: "unseen" }, "Hand "), place),
    " ",
    cells ?? h("span", { class: "aside" }, NOT_COUNTED[/** @type {"void"} */ (state)]),
  );
}

/** @param {Table} table @param {Match} match */
const emptySheet = (table, match) =>
  h(
    "div",
    { class: "empty" },
    match.players.some(isPlaceholder)
      ? h("button", { onclick: () => showSeats(table) }, "Name the players")
      : h("p", { class: "hint" }, "Hands will appear here. Tap one to check or correct it."),
  );
