/** @import { Change } from "../../scoring/types.js" */
/** @import { Direction, Step } from "../../sync/steps.js" */
/** @import { Table } from "../types.js" */
import { sameHand } from "../../scoring/merge.js";
import { withoutRemoval } from "../../sync/replay.js";
import { h } from "../../ui/dom.js";
import { showHand, showPenalties } from "../dialog-loader.js";
import { checkEnding } from "../dialogs/commit.js";
import { keepDealers } from "../model/dealers.js";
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

/** @param {Change} change */
const inverse = (change) => withoutRemoval({ ...change, was: change.now, now: change.was });

/** @param {Table} table @param {Direction} direction */
function step(table, direction) {
  const next = table.session.steps.next(direction);
  if (!next) return;
  const changes = direction === "redo" ? next.changes : next.changes.map(inverse).reverse();
  const { match, sheet } = table;
  // Taking back the winning tap, or a call, plainly reopens the match.
  const isPlain = changes.some(({ hand, field, was }) =>
    hand
      ? hand === sheet.result?.hand && sameHand(match.rules, was ?? {}, match.hands[hand - 1])
      : field === "ended",
  );
  if (isPlain) take(table, direction, next, []);
  else checkEnding(table, changes, (ending) => take(table, direction, next, ending));
}

/** @param {Table} table @param {Direction} direction @param {Step} taken @param {Change[]} ending */
function take(table, direction, taken, ending) {
  const { session } = table;
  session.refresh();
  const before = session.match;
  const worked = session.step(direction);
  session.refresh();
  // Others may have dealt hands since the step was first taken.
  for (const change of keepDealers(before, session.match, taken.changes[0].hand)) {
    const label = `${direction} ${taken.label}`;
    session.sync.outbox.add({ matchId: session.id, change, label });
  }
  if (worked) session.enter(ending, "calling the match");
  forgetChoices();
  flash("");
  table.update();
  if (worked) return;
  const why = `Others have made entries since, so ${taken.label} cannot simply be ${direction}ne.`;
  const { hand } = taken.changes[0];
  if (hand && hand <= table.match.hands.length) showHand(table, hand, `${why} Correct it here.`);
  else flash(why);
}
