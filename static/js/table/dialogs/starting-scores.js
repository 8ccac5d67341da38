// Correcting the scores that a match started from.
/** @import { Table } from "../types.js" */
import { sideName } from "../../scoring/match.js";
import { h } from "../../ui/dom.js";
import { wholeNumber } from "../../ui/typed.js";
import { complain, dialogPage, finish, showDialog } from "./dialog.js";
import { field, form, textInput } from "./fields.js";

/** @param {Table} table */
export function showStart(table) {
  const { match } = table;
  const limit = match.rules.bags.limit ?? Number.POSITIVE_INFINITY;
  const inputs = match.start.map(({ score, bags }) => [
    textInput({ value: score }),
    textInput({ value: bags, inputmode: "numeric" }),
  ]);
  const submit = () => {
    const now = inputs.map(([score, bags]) => ({
      score: wholeNumber(score.value) ?? 0,
      bags: wholeNumber(bags.value) ?? 0,
    }));
    for (const [side, { score, bags }] of now.entries()) {
      const name = sideName(match, side);
      if (Number.isNaN(score)) return complain(`Type a whole number for the score of ${name}.`);
      if (!(bags >= 0 && bags < limit))
        return complain(`The bags of ${name} must be a whole number below the bag limit.`);
    }
    return finish(table.enter({ field: "start", was: match.start, now }, "the starting scores"));
  };
  const sides = inputs.map(([score, bags], side) =>
    h(
      "fieldset",
      {},
      h("legend", { class: `named side-${side}` }, sideName(match, side)),
      h("div", { class: "columns" }, field("Score", score), field("Bags", bags)),
    ),
  );
  showDialog(() => dialogPage("Starting scores", null, form("Save", submit, sides)));
}
