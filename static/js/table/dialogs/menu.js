/** @import { Table } from "../types.js" */

import { setStaysAwake, staysAwake } from "../../ui/awake.js";
import { h } from "../../ui/dom.js";
import { numberInPlay } from "../model/deal.js";
import { showDealers } from "./dealer.js";
import { cancel, dialogPage, finish, showDialog } from "./dialog.js";
import { showHand } from "./hand.js";
import { showSeats } from "./seats.js";
import { showStart } from "./starting-scores.js";

/** @param {Table} table */
export const showMenu = (table) => showDialog(() => menuPage(table), { live: true });

/** @param {Table} table */
function menuPage(table) {
  const { session, sheet, match } = table;
  const { store } = session.sync;
  /** @param {string} label @param {() => void} onclick */
  const item = (label, onclick) => h("button", { onclick }, label);
  /** @param {string} label @param {string} page */
  const link = (label, page) =>
    h("a", { class: "button", href: `/matches/${session.id}/${page}` }, label);
  /** @param {"called" | "abandoned"} now @param {string} label */
  const end = (now, label) =>
    finish(table.enter({ field: "ended", was: match.ended ?? null, now }, label));
  const awake = h("input", {
    type: "checkbox",
    role: "switch",
    checked: staysAwake(store),
    onchange: ({ target }) => setStaysAwake(store, target.checked),
  });
  const place = numberInPlay(sheet);
  return dialogPage(
    "This match",
    null,
    h(
      "div",
      { class: "choices" },
      item("Players and teams", () => showSeats(table)),
      item("Starting scores", () => showStart(table)),
      !sheet.result && [
        item("Change the dealer", () => showDealers(table)),
        item(`Open hand ${place}`, () => showHand(table, place)),
      ],
      link("Change the rules", "rules/change"),
      link("Who changed what", "log"),
      link("Chart and review", "review"),
      h("a", { class: "button", href: "/history" }, "All matches"),
      !sheet.result && [
        item("Call it now", () => end("called", "calling the match")),
        item("Abandon", () => end("abandoned", "abandoning the match")),
      ],
    ),
    !sheet.result &&
      h(
        "p",
        { class: "hint" },
        "Calling it gives the match to the leader. An abandoned match has no winner. Either can be reopened.",
      ),
    h("label", { class: "switch" }, h("span", {}, "Keep the screen awake"), awake),
    h("div", { class: "buttons" }, cancel("Close")),
  );
}
