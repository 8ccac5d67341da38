// Choosing a penalty or a bonus, and whose it is.
/** @import { Penalty, Rules } from "../../../scoring/types.js" */
/** @import { Table } from "../../types.js" */
import { effectsOf } from "../../../scoring/hand.js";
import { plural, word } from "../../../scoring/words.js";
import { h } from "../../../ui/dom.js";
import { lastScored } from "../../model/charges.js";
import { handsAtStake } from "../../model/charging.js";
import { describeCharge } from "../../model/describe.js";
import { prependNews } from "../../sheet/news.js";
import { cancel, closeDialog, dialogPage, showDialog } from "../dialog.js";
import { wayOut } from "../question.js";
import { showAdjustment } from "./adjustment.js";
import { enterCharge } from "./charge.js";

/** @param {Rules} rules @param {Penalty} penalty */
function cost(rules, penalty) {
  const { points, bonus, sets, forfeits } = penalty;
  return [
    points && `${bonus ? "+" : ""}${plural(points, "point")}`,
    sets && "sets the side",
    effectsOf(rules, sets ? { ...penalty, sets: false, tricks: 0 } : penalty),
    forfeits && (forfeits > 1 ? `forfeit if charged ${forfeits} times` : "forfeits the match"),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * Lists the penalties, or the bonuses. With no place, the hand is chosen by when the penalty comes.
 * @param {Table} table @param {{place?: number, back?: () => void, bonus?: boolean}} [options]
 */
export function showPenalties(table, { place, back = closeDialog, bonus = false } = {}) {
  // What a player did is over by now, so its hand is fixed. A dealer's penalty follows the deal.
  const late = place ?? handsAtStake(table.match, table.sheet).late;
  const current = () => place ?? handsAtStake(table.match, table.sheet).current;
  const offered = () => table.match.rules.penalties.filter((each) => Boolean(each.bonus) === bonus);
  const [only, ...others] = offered();
  if (bonus && only && !only.dealer && !others.length)
    return showCulprits(table, only, late, current, back);
  /** @param {Penalty} penalty */
  const offer = (penalty) => {
    const { dealer, number, match } = table.deal(current());
    const onclick = () =>
      penalty.dealer
        ? charge(table, penalty, dealer, number, back)
        : showCulprits(table, penalty, late, current, back);
    const detail = [penalty.dealer && match.players[dealer], cost(match.rules, penalty)].filter(
      Boolean,
    );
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
      bonus ? "Bonus" : "Penalty",
      null,
      offered().length
        ? h("div", { class: "list" }, offered().map(offer))
        : h("p", {}, `These rules have no ${bonus ? "bonuses" : "penalties"}.`),
      h("div", { class: "buttons" }, adjust, cancel("Cancel", back)),
    );
  return showDialog(draw, { live: true });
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
    const isIdle = table.match.hands[place - 1]?.points && effectsOf(rules, penalty);
    const idle = ` Its score is typed, so no ${word(rules, "trick")}s or bids change.`;
    return dialogPage(
      `${penalty.name}: whose?`,
      null,
      h(
        "p",
        { class: isLate ? "notice" : "hint" },
        `It goes on hand ${place}${which}.${isIdle ? idle : ""}`,
      ),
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
    const told = `${[label, cost(table.match.rules, { ...penalty, forfeits: null })].filter(Boolean).join(": ")}, on hand ${charged}.`;
    prependNews(isNewDeal ? `${told} ${table.match.players[seat]} deals again.` : told);
  };
  enterCharge(table, { charge: given, place, label, back: wayOut(back), done });
}
