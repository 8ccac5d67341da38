/** @import { Table } from "../types.js" */
import { h } from "../../ui/dom.js";
import { showHand } from "../dialogs/hand.js";
import { showPenalties } from "../dialogs/penalty.js";
import { flash } from "../sheet/news.js";
import { forgetChoices } from "./play.js";

/** @param {Table} table */
export function footer(table) {
  const [undo, redo] = [table.session.steps.next("undo"), table.session.steps.next("redo")];
  return h(
    "div",
    { class: "footer" },
    h(
      "button",
      {
        class: "quiet undo",
        "data-key": "Undo",
        disabled: !undo,
        onclick: () => step(table, "undo"),
      },
      h("span", { "aria-hidden": "true" }, "↶"),
      h("span", {}, `Undo ${undo?.label ?? ""}`.trim()),
    ),
    h(
      "button",
      {
        class: "quiet",
        "data-key": "Redo",
        hidden: !redo,
        "aria-label": `Redo ${redo?.label}`,
        onclick: () => step(table, "redo"),
      },
      "Redo",
    ),
    h("button", { class: "quiet", onclick: () => showPenalties(table) }, "Penalty"),
  );
}

/** @param {Table} table @param {"undo" | "redo"} direction */
function step(table, direction) {
  const taken = table.session.steps.next(direction);
  const worked = table.session.step(direction);
  forgetChoices();
  flash("");
  table.update();
  if (worked || !taken) return;
  const why = `Others have made entries since, so ${taken.label} cannot simply be ${direction}ne.`;
  const { hand } = taken.changes[0];
  if (hand && hand <= table.match.hands.length) showHand(table, hand, `${why} Correct it here.`);
  else flash(why);
}
