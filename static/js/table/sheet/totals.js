/** @import { Match, Sheet } from "../../scoring/types.js" */
import { range } from "../../scoring/match.js";
import { number, plural, word } from "../../scoring/words.js";
import { h } from "../../ui/dom.js";
import { named } from "../keypads/keys.js";
import { hasBags } from "../model/describe.js";

const MOST_PIPS = 10;

/** @param {Match} match @param {Sheet} sheet */
export function totalCards(match, sheet) {
  const { limit } = match.rules.bags;
  const { target, sets } = match.rules.end;
  const digits = Math.max(3, ...sheet.totals.map((total) => number(total).length));
  return sheet.totals.map((total, side) => {
    const bags = sheet.bags[side];
    const isNear =
      limit !== null && bags > 0 && limit - bags <= Math.ceil(limit / 4) && !sheet.result;
    const setsHad = sets && sheet.hands.filter((row) => row.sides?.[side].set).length;
    const won = sheet.result?.winner === side;
    let standing = "";
    if (won) standing = "Won";
    else if (sheet.out.includes(side)) standing = "Out";
    else if (!sheet.result && target !== null && total < target)
      standing = `${number(target - total)} to go`;
    return h(
      "div",
      { class: `total side-${side} digits-${Math.min(digits, 7)}${won ? " won" : ""}` },
      named(match, { side, partner: null }),
      h("b", {}, number(total)),
      h(
        "p",
        {},
        target !== null && h("progress", { max: target, value: total, "aria-hidden": "true" }),
        h("span", {}, standing),
      ),
      hasBags(match.rules) &&
        h(
          "p",
          {},
          limit !== null && gauge(bags, limit, isNear),
          h(
            "span",
            { class: isNear && "near" },
            plural(bags, word(match.rules, "bag")),
            isNear && h("span", { class: "unseen" }, `, close to the penalty at ${limit}`),
          ),
        ),
      sets !== null &&
        h(
          "p",
          { class: setsHad === sets - 1 && !sheet.result && "near" },
          `${setsHad} of ${plural(sets, "set")}`,
        ),
    );
  });
}

/** @param {number} bags @param {number} limit @param {boolean} isNear */
function gauge(bags, limit, isNear) {
  const pips = Math.min(limit, MOST_PIPS);
  const full = Math.floor((bags * pips) / limit);
  return h(
    "span",
    { class: `gauge${isNear ? " near" : ""}`, "aria-hidden": "true" },
    range(pips).map((pip) => h("i", { class: pip < full && "full" })),
  );
}
