// Correcting the scores that a match started from.
/** @import { Match } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */

import { sideName } from "../../scoring/match.js";
import { same } from "../../scoring/merge.js";
import { capitalised, number, plural, word } from "../../scoring/words.js";
import { isLinked } from "../../sync/table-link.js";
import { build, h } from "../../ui/dom.js";
import { LIMITS, wholeNumber } from "../../ui/typed.js";
import {
  carryingOn,
  hasScores,
  isFirstHandBegun,
  rulesFromTheStart,
} from "../model/carrying-on.js";
import { preview } from "../model/consequences.js";
import { hasBags } from "../model/describe.js";
import { flash } from "../sheet/news.js";
import { commit } from "./commit.js";
import { complain, dialogPage, showDialog } from "./dialog.js";
import { field, form, textInput } from "./fields.js";

/** @param {Table} table */
export function showStart(table) {
  if (isLinked(table.session)) {
    flash("Only the organiser can change the starting scores.");
    return;
  }
  const { start } = table.match;
  const inputs = start.map(({ score, bags }) => [
    textInput({ value: score }),
    textInput({ value: bags, inputmode: "numeric" }),
  ]);
  showForm(table, start, inputs);
}

/** What the starting scores can still do to the first hand's rules. @param {Match} match */
function firstHand(match) {
  const { first_hand, first_hand_minimum: least } = rulesFromTheStart(match).bidding;
  const rule =
    first_hand === "bids_itself"
      ? "bids itself"
      : least && `needs ${plural(least, word(match.rules, "trick"))}`;
  const isCarriedOn =
    match.rules.bidding.first_hand === "bid" && Boolean(match.carried_on || match.waived_minimum);
  const canChange = Boolean(rule && preview(match, carryingOn(match, !isCarriedOn)));
  // Scores that are there already, or come after the first hand began, did not carry it on.
  const isHandicap = !isCarriedOn && (hasScores(match.start) || isFirstHandBegun(match));
  return { rule, canChange, isHandicap: Boolean(rule) && isHandicap };
}

/** @param {Table} table @param {Match["start"]} was @param {HTMLInputElement[][]} inputs */
function showForm(table, was, inputs) {
  const { rule, canChange, isHandicap } = firstHand(table.match);
  const bagsWord = `${word(table.match.rules, "bag")}s`;
  const handicap = build(h("input", { type: "checkbox", role: "switch", checked: isHandicap }));
  const submit = () => {
    const { match } = table;
    const mostBags = match.rules.bags.limit === null ? LIMITS.number : match.rules.bags.limit - 1;
    const now = inputs.map(([score, bags]) => ({
      score: wholeNumber(score.value) ?? 0,
      bags: wholeNumber(bags.value) ?? 0,
    }));
    for (const [side, { score, bags }] of now.entries()) {
      /** @type {(input: number, what: string, least: number, most: number) => void} */
      const refuse = (input, what, least, most) => {
        inputs[side][input].focus();
        const bounds = `from ${number(least)} to ${number(most)}`;
        complain(`The ${what} for ${sideName(match, side)} must be a whole number ${bounds}.`);
      };
      if (Number.isNaN(score)) return refuse(0, "score", -LIMITS.number, LIMITS.number);
      if (!(bags >= 0 && bags <= mostBags)) return refuse(1, bagsWord, 0, mostBags);
    }
    const bidding = canChange ? carryingOn(match, hasScores(now) && !handicap.checked) : [];
    return commit(table, [{ field: "start", was, now }, ...bidding], "the starting scores");
  };
  const sides = inputs.map(([score, bags], side) =>
    h(
      "fieldset",
      {},
      h("legend", { class: `named side-${side}` }, sideName(table.match, side)),
      h(
        "div",
        { class: "columns" },
        field("Score", score),
        hasBags(table.match.rules) && field(capitalised(bagsWord), bags),
      ),
    ),
  );
  const choice = canChange
    ? h(
        "label",
        { class: "switch" },
        h("span", {}, `These are a handicap, so the first hand still ${rule}`),
        handicap,
      )
    : Boolean(rule) &&
      h("p", { class: "hint" }, "Play has begun, so the first hand stays as it is.");
  const holds = () => same(firstHand(table.match), { rule, canChange, isHandicap });
  showDialog(() => dialogPage("Starting scores", null, form("Save", submit, sides, choice)), {
    watch: { holds, otherwise: () => showForm(table, was, inputs) },
  });
}
