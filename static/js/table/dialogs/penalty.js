// Choosing a penalty, and whose it is.
/** @import { Penalty } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */
import { plural } from "../../scoring/words.js";
import { h } from "../../ui/dom.js";
import { handsAtStake, lastScored } from "../model/charges.js";
import { describeCharge } from "../model/describe.js";
import { prependNews } from "../sheet/news.js";
import { showAdjustment } from "./adjustment.js";
import { enterCharge } from "./charge.js";
import { cancel, closeDialog, dialogPage, showDialog } from "./dialog.js";
import { wayOut } from "./question.js";

/** @param {Penalty} penalty */
function cost({ points, tricks, transfer, sets }) {
  const lost = sets
    ? "sets the side"
    : tricks && `${plural(tricks, "trick")}${transfer ? " handed over" : ""}`;
  return [points && plural(points, "point"), lost].filter(Boolean).join(", ");
}

/** @param {Table} table @param {number} [place] without it, the hand is chosen by when the penalty comes @param {() => void} [back] */
export function showPenalties(table, place, back = closeDialog) {
  // What a player did is over by now, so its hand is fixed. A dealer's penalty follows the deal.
  const late = place ?? handsAtStake(table.match, table.sheet).late;
  const current = () => place ?? handsAtStake(table.match, table.sheet).current;
  /** @param {Penalty} penalty */
  const offer = (penalty) => {
    const { dealer, number, match } = table.deal(current());
    const onclick = () =>
      penalty.dealer
        ? charge(table, penalty, dealer, number, back)
        : showCulprits(table, penalty, late, current, back);
    const detail = [penalty.dealer && match.players[dealer], cost(penalty)].filter(Boolean);
    return h(
      "button",
      { onclick },
      h("span", {}, penalty.name),
      " ",
      h("small", {}, detail.join(" · ")),
    );
  };
  const adjust = h("button", { onclick: () => showAdjustment(table, late, back) }, "Adjust points");
  const draw = () =>
    dialogPage(
      "Penalty",
      null,
      table.match.rules.penalties.length
        ? h("div", { class: "list" }, table.match.rules.penalties.map(offer))
        : h("p", {}, "These rules have no penalties."),
      h("div", { class: "buttons" }, adjust, cancel("Cancel", back)),
    );
  showDialog(draw, { live: true });
}

/** @param {Table} table @param {Penalty} penalty @param {number} place @param {() => number} current @param {() => void} back */
function showCulprits(table, penalty, place, current, back) {
  const draw = () => {
    const { players, rules } = table.match;
    const seats = players.map((name, seat) =>
      h(
        "button",
        {
          class: `named side-${seat % rules.table.sides}`,
          onclick: () => charge(table, penalty, seat, place, back),
        },
        name,
      ),
    );
    const inPlay = current();
    const isLate = place !== inPlay;
    const which = isLate && place === lastScored(table.sheet) ? ", the one just scored" : "";
    const instead = () => showCulprits(table, penalty, inPlay, current, back);
    return dialogPage(
      `${penalty.name}: whose?`,
      null,
      h("p", { class: isLate ? "notice" : "hint" }, `It goes on hand ${place}${which}.`),
      h("div", { class: "choices" }, seats),
      h(
        "div",
        { class: "buttons" },
        isLate && h("button", { onclick: instead }, `Put it on hand ${inPlay}`),
        cancel("Cancel", back),
      ),
    );
  };
  showDialog(draw, { live: true });
}

/** @param {Table} table @param {Penalty} penalty @param {number} seat @param {number} place @param {() => void} back */
function charge(table, penalty, seat, place, back) {
  const given = { side: seat % table.match.rules.table.sides, key: penalty.key, seat };
  const label = describeCharge(table.match, given);
  /** @param {number} charged @param {boolean} isNewDeal */
  const done = (charged, isNewDeal) => {
    back();
    const told = `${[label, cost(penalty)].filter(Boolean).join(": ")}, on hand ${charged}.`;
    prependNews(isNewDeal ? `${told} ${table.match.players[seat]} deals again.` : told);
  };
  enterCharge(table, { charge: given, place, label, back: wayOut(back), done });
}
