// The rows of the sheet.
/** @import { Hand, Match, Row, SideScore } from "../../scoring/types.js" */
/** @import { VirtualNode } from "../../ui/dom.js" */
/** @import { Table } from "../types.js" */

import { isBlank, isLast, sideName } from "../../scoring/match.js";
import { memo } from "../../scoring/memo.js";
import { isPlaceholder } from "../../scoring/names.js";
import { marked } from "../../scoring/side.js";
import { charged } from "../../scoring/tricks.js";
import { number, signed, word } from "../../scoring/words.js";
import { byId, h, morph } from "../../ui/dom.js";
import { showHand, showSeats, showStart } from "../dialog-loader.js";
import { tone } from "../keypads/keys.js";
import { hasScores } from "../model/carrying-on.js";
import { lastScored } from "../model/charges.js";
import { andBags } from "../model/describe.js";

/** @type {ReturnType<typeof memo<VirtualNode>>} */
const drawnRows = memo();
/** Noted as it happens, because asking during a tap would force an early layout. */
let isScrolled = false;
byId("sheet").addEventListener("scroll", () => {
  isScrolled = byId("sheet").scrollTop !== 0;
});
// Paper has room for the folded hands.
addEventListener("beforeprint", () =>
  byId("ledger").querySelector("button.earlier")?.dispatchEvent(new Event("click")),
);
/** Every row costs each tap some painting, so a very long match folds its early hands away. */
const [MOST_SHOWN, SHOWN_AFTER_FOLDING] = [30, 12];
const NOT_COUNTED = { void: "Struck out", after_end: "Played after the end, not counted" };
let shown = { id: "", folded: 0, isUnfolded: false, rows: 0 };

/** @param {Table} table */
export function drawLedger(table) {
  const { match, sheet, session } = table;
  if (shown.id !== session.id) shown = { id: session.id, folded: 0, isUnfolded: false, rows: 0 };
  const folded = handsToFold(lastScored(sheet));
  const names = sheet.totals.map((_, side) => sideName(match, side));
  const hands = sheet.hands.slice(folded).flatMap((row, index) => {
    const place = folded + index + 1;
    const hand = match.hands[place - 1];
    const isOnlyBid =
      row.state === "open" &&
      (hand.tricks ?? []).every(isBlank) &&
      !row.sides?.some(({ lines }) => lines.length);
    if (isOnlyBid) return [];
    return drawnRows(row, [place, ...names], () => handRow(table, names, place, row, hand));
  });
  const hasStart = hasScores(match.start);
  const head = folded ? [earlierHands(table, folded)] : hasStart ? [startRow(table, names)] : [];
  const rows = [...head, ...hands];
  byId("told").classList.toggle("low", rows.length < 2);
  morph(byId("ledger"), rows.length ? rows : [emptySheet(table, match)]);
  // The scroller is laid out from the bottom, so 0 is the newest hand.
  if (folded + hands.length > shown.rows && isScrolled) byId("sheet").scrollTop = 0;
  shown.rows = folded + hands.length;
}

/** How many hands to fold. It moves seldom, so that rows keep their elements. @param {number} count up to the last that was scored */
function handsToFold(count) {
  const showing = count - shown.folded;
  const isBeingRead = () =>
    shown.rows && (isScrolled || byId("ledger").querySelector(":focus-visible"));
  if (shown.isUnfolded) shown.folded = 0;
  else if ((showing > MOST_SHOWN && !isBeingRead()) || showing < SHOWN_AFTER_FOLDING / 2) {
    shown.folded = count > MOST_SHOWN ? count - SHOWN_AFTER_FOLDING : 0;
  }
  return shown.folded;
}

/** @param {Table} table @param {number} folded */
function earlierHands(table, folded) {
  const onclick = () => {
    shown.isUnfolded = true;
    drawLedger(table);
    const rows = byId("ledger").querySelectorAll("button");
    rows[rows.length - shown.rows + folded - 1].focus();
  };
  return h("button", { class: "row earlier", onclick }, `Show hands 1 to ${number(folded)}`);
}

/** @param {SideScore} side */
const isOver = ({ lines }) =>
  lines.some(({ kind, text }) => kind === "bid" && text.endsWith(" over"));

/** What else happened to a side, beyond its bid. @param {SideScore} side @param {string} bag the table's word @param {boolean} forfeited */
function marks({ lines, warnings }, bag, forfeited) {
  /** @param {string} kind */
  const has = (kind) => lines.some((line) => line.kind === kind);
  return [
    has("bag_penalty") && `${bag} penalty`,
    has("others_bags") && `others’ ${bag}s`,
    forfeited ? "forfeit" : has("penalty") && "penalty",
    has("bonus") && "bonus",
    has("adjustment") && "adjusted",
    warnings.length > 0 && "note",
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {string} text @param {boolean} isGood */
const stamp = (text, isGood) => [
  " ",
  h("span", { class: `stamp ${isGood ? "good" : "bad"}` }, text),
];

/** @param {SideScore} side */
const stamps = ({ nils, special, set }) => [
  ...nils.flatMap(({ blind, made }) => stamp(marked(blind ? "Blind nil" : "Nil", made), made)),
  ...(special ? stamp(marked(special.name, special.made), special.made) : []),
  ...(set ? stamp("Set", false) : []),
];

/** A side's summary without what is stamped. A narrow column drops the word "Bid". @param {SideScore} side @param {boolean} isNarrow */
function unstamped({ summary, nils, special }, isNarrow) {
  const rest = special ? summary.slice(0, -marked(special.name, special.made).length) : summary;
  const phrase = rest.split(" · ")[nils.length] ?? "";
  return isNarrow ? phrase.replace(/^Bid /, "") : phrase;
}

/**
 * One side's part of a row.
 * @typedef {{summary: string, total: number, points?: string, marks?: string, scored?: SideScore}} Cell
 */

/** @param {Cell} shown @param {number} _side @param {Cell[]} all */
function cell({ summary, total, points, marks, scored }, _side, all) {
  const notes = [scored?.set && isOver(scored) && "too many", marks].filter(Boolean).join(", ");
  return h(
    "span",
    { class: "cell" },
    h("span", { class: "summary" }, scored?.summary ? unstamped(scored, all.length > 2) : summary),
    " ",
    scored &&
      h(
        "span",
        { class: `points ${tone(scored.points)}` },
        points,
        stamps(scored),
        notes && [" ", h("i", {}, notes)],
      ),
    " ",
    h("b", {}, number(total)),
  );
}

/** A row as a screen reader says it. @param {string} title @param {string[]} names @param {Cell[]} cells */
function spoken(title, names, cells) {
  const sides = cells.map(({ summary, points, marks, total, scored }, side) => {
    const set = scored?.set && (isOver(scored) ? "set for too many" : "set");
    const notes = [set, marks].filter(Boolean).join(", ");
    return [`${names[side]}:`, summary, points, notes, number(total)].filter(Boolean).join(" ");
  });
  return [title, ...sides].join(". ");
}

/** @param {Table} table @param {string[]} names */
function startRow(table, names) {
  const cells = table.match.start.map(({ score, bags }) => ({
    summary: `Start${andBags(table.match.rules, bags)}`,
    total: score,
  }));
  const label = spoken("Starting scores", names, cells);
  return h(
    "button",
    { class: "row", "aria-label": label, onclick: () => showStart(table) },
    h("span", { class: "number" }),
    cells.map(cell),
  );
}

/** @param {Table} table @param {string[]} names @param {number} place @param {Row} row @param {Hand} hand */
function handRow(table, names, place, { state, sides }, hand) {
  const { match, sheet } = table;
  const decides = sheet.result?.hand === place;
  const cells = sides?.map((scored, side) => {
    const counted = [hand.tricks?.[side] ?? null].flat().filter((count) => count !== null);
    const soFar = counted.length ? `Took ${counted.join(" + ")}` : "In play";
    const forfeited =
      decides &&
      sheet.result?.reason === "forfeit" &&
      sheet.out.includes(side) &&
      charged(match.rules, hand, side).some(({ forfeits }) => forfeits);
    return {
      summary: state === "open" ? (decides ? "Not finished" : soFar) : scored.summary,
      total: scored.total,
      points: state === "open" && !scored.lines.length ? "" : signed(scored.points),
      scored,
      marks: marks(scored, word(match.rules, "bag"), forfeited),
    };
  });
  const aside = NOT_COUNTED[/** @type {"void"} */ (state)];
  const isMarked = Boolean(cells) && isLast(match, place - 1);
  const title = `Hand ${place}${isMarked ? ", the last hand" : ""}`;
  const label = cells ? spoken(title, names, cells) : `${title}. ${aside}`;
  return h(
    "button",
    {
      class: `row ${state}${isMarked ? " marked" : ""}`,
      "aria-label": label,
      onclick: () => showHand(table, place),
    },
    isMarked && h("span", { class: "last" }, "Last hand"),
    h("span", { class: "number" }, place),
    " ",
    cells?.map(cell) ?? h("span", { class: "aside" }, aside),
  );
}

/** @param {Table} table @param {Match} match */
function emptySheet(table, match) {
  const isUnnamed = match.players.some(isPlaceholder);
  const next = isUnnamed
    ? "Keep score below."
    : "Each hand goes here. Tap one to check or correct it.";
  return h(
    "div",
    { class: "empty" },
    h("p", {}, h("b", {}, "A fresh pad"), " ", h("span", {}, next)),
    isUnnamed &&
      h("button", { class: "outlined", onclick: () => showSeats(table) }, "Name the players"),
  );
}
