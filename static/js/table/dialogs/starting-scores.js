// Correcting the scores that a match started from.
/** @import { Match } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */
import { sideName } from "../../scoring/match.js";
import { same } from "../../scoring/merge.js";
import { number } from "../../scoring/words.js";
import { build, h } from "../../ui/dom.js";
import { LIMITS, wholeNumber } from "../../ui/typed.js";
import { carryingOn, hasScores, isFirstHandBegun } from "../model/carrying-on.js";
import { preview } from "../model/consequences.js";
import { commit } from "./commit.js";
import { complain, dialogPage, showDialog } from "./dialog.js";
import { field, form, textInput } from "./fields.js";

/** @param {Table} table */
export function showStart(table) {
  const { start } = table.match;
  const inputs = start.map(({ score, bags }) => [
    textInput({ value: score }),
    textInput({ value: bags, inputmode: "numeric" }),
  ]);
  showForm(table, start, inputs);
}

/** What the starting scores can still do to the first hand's bidding. @param {Match} match */
function firstHand(match) {
  const bidsItself = match.rules.bidding.first_hand === "bids_itself";
  const matters = bidsItself || Boolean(match.carried_on);
  const canChange = matters && Boolean(preview(match, carryingOn(match, bidsItself)));
  // Scores that are there already, or come after a hand that bid itself, did not carry it on.
  const isHandicap = bidsItself && (hasScores(match.start) || isFirstHandBegun(match));
  return { matters, canChange, isHandicap };
}

/** @param {Table} table @param {Match["start"]} was @param {HTMLInputElement[][]} inputs */
function showForm(table, was, inputs) {
  const { matters, canChange, isHandicap } = firstHand(table.match);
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
        complain(`The ${what} of ${sideName(match, side)} must be a whole number ${bounds}.`);
      };
      if (Number.isNaN(score)) return refuse(0, "score", -LIMITS.number, LIMITS.number);
      if (!(bags >= 0 && bags <= mostBags)) return refuse(1, "bags", 0, mostBags);
    }
    const bidding = canChange ? carryingOn(match, hasScores(now) && !handicap.checked) : [];
    return commit(table, [{ field: "start", was, now }, ...bidding], "the starting scores");
  };
  const sides = inputs.map(([score, bags], side) =>
    h(
      "fieldset",
      {},
      h("legend", { class: `named side-${side}` }, sideName(table.match, side)),
      h("div", { class: "columns" }, field("Score", score), field("Bags", bags)),
    ),
  );
  const choice = canChange
    ? h(
        "label",
        { class: "switch" },
        h("span", {}, "These are a handicap, so the first hand still bids itself"),
        handicap,
      )
    : matters && h("p", { class: "hint" }, "Play has begun, so the first hand stays as it is.");
  const holds = () => same(firstHand(table.match), { matters, canChange, isHandicap });
  showDialog(() => dialogPage("Starting scores", null, form("Save", submit, sides, choice)), {
    watch: { holds, otherwise: () => showForm(table, was, inputs) },
  });
}
