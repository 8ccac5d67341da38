/** @import { Table } from "../types.js" */

import { setStaysAwake, staysAwake } from "../../ui/awake.js";
import { h } from "../../ui/dom.js";
import { numberInPlay } from "../model/deal.js";
import { showDealers } from "./dealer.js";
import { cancel, closeDialog, dialogPage, showDialog } from "./dialog.js";
import { endAs, lastHandButton, showForfeit } from "./ending.js";
import { showHand } from "./hand.js";
import { showSeats } from "./seats.js";
import { showStart } from "./starting-scores.js";
import { showTypedScore } from "./typed-score.js";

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
  const awake = h("input", {
    type: "checkbox",
    role: "switch",
    checked: staysAwake(store),
    onchange: ({ target }) => setStaysAwake(store, target.checked),
  });
  const place = numberInPlay(sheet);
  const { clock } = table;
  const canPause = match.rules.end.minutes && match.clock && typeof match.clock.marked !== "number";
  const pauseOrResume = () => {
    clock?.pauseOrResume();
    closeDialog();
  };
  const last = lastHandButton(table);
  const isPaused = !match.clock?.since;
  return dialogPage(
    "This match",
    cancel("Close"),
    h(
      "div",
      { class: "choices menu" },
      item("Players and teams", () => showSeats(table)),
      item("Starting scores", () => showStart(table)),
      !sheet.result && [
        item("Change the dealer", () => showDealers(table)),
        item(`Open hand ${place}`, () => showHand(table, place)),
        item("Type the score", () => showTypedScore(table)),
      ],
      link("Change the rules", "rules/change"),
      link("Who changed what", "log"),
      link("Chart and review", "review"),
      h("a", { class: "button", href: "/history" }, "All matches"),
      Boolean(clock && canPause && !sheet.result) &&
        item(isPaused ? "Resume the clock" : "Pause the clock", pauseOrResume),
    ),
    (last || !sheet.result) &&
      h(
        "div",
        {},
        h("h3", { class: "caption" }, "Ending early"),
        h(
          "div",
          { class: "choices menu" },
          last,
          !sheet.result && [
            item("Call it now", () => endAs(table, "called", "calling the match")),
            item("Forfeit", () => showForfeit(table)),
            item("Abandon", () => endAs(table, "abandoned", "abandoning the match")),
          ],
        ),
      ),
    !sheet.result &&
      h(
        "p",
        { class: "hint" },
        "Calling it gives the match to the leader. An abandoned match has no winner. Any can be reopened.",
      ),
    h("label", { class: "switch" }, h("span", {}, "Keep the screen awake"), awake),
  );
}
