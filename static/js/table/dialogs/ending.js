// Ending a match before the rules do.
/** @import { Match } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */
import { sideName, sidesOf } from "../../scoring/match.js";
import { h } from "../../ui/dom.js";
import { named } from "../keypads/keys.js";
import { lastHand, marking, unmarking } from "../model/last-hand.js";
import { flash } from "../sheet/news.js";
import { commit, verdict } from "./commit.js";
import { cancel, closeDialog, dialogPage, finish, showDialog } from "./dialog.js";
import { ask } from "./question.js";

/** @param {Table} table @param {Match["ended"]} now @param {string} label */
export const endAs = (table, now, label) =>
  finish(table.enter({ field: "ended", was: table.match.ended ?? null, now }, label));

/** The button that marks the last hand or takes that back, if either can be done. @param {Table} table */
export function lastHandButton(table) {
  const { match, sheet } = table;
  /** @param {string} news */
  const thenSay = (news) => () => {
    closeDialog();
    flash(news);
  };
  if (lastHand(match) && (!sheet.result || sheet.result.reason === "time")) {
    const label = "taking back the last hand";
    const onclick = () =>
      finish(table.enter(unmarking(match), label), thenSay("No hand is marked as the last now."));
    return h("button", { onclick }, "Not the last hand after all");
  }
  if (sheet.result || sheet.tiebreak) return null;
  const deal = table.deal();
  const onclick = () =>
    commit(
      table,
      [marking(deal)],
      `making hand ${deal.number} the last`,
      thenSay(`Hand ${deal.number} is the last hand.`),
    );
  return h("button", { onclick }, "Make this the last hand");
}

/** @param {Table} table */
export function showForfeit(table) {
  const draw = () => {
    const { match, sheet } = table;
    const sides = sidesOf(match.rules)
      .filter((side) => !sheet.out.includes(side))
      .map((side) =>
        h(
          "button",
          { onclick: () => confirmForfeit(table, side) },
          h("span", {}, named(match, { side, partner: null })),
        ),
      );
    return dialogPage(
      "Who forfeits?",
      null,
      h("div", { class: "choices" }, sides),
      h("div", { class: "buttons" }, cancel()),
    );
  };
  const watch = { holds: () => !table.sheet.result, otherwise: closeDialog };
  showDialog(draw, { live: true, watch });
}

/** @param {Table} table @param {number} side */
function confirmForfeit(table, side) {
  const ended = /** @type {const} */ (`forfeit ${side}`);
  ask(() => {
    const name = sideName(table.match, side);
    const outcome = verdict({ ...table.match, ended });
    return {
      title: `Forfeit for ${name}?`,
      lines: [`The match ends as ${outcome}. It can be reopened.`],
      answers: [["Forfeit", () => endAs(table, ended, `the forfeit by ${name}`)]],
    };
  });
}
