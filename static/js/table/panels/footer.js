/** @import { Change } from "../../scoring/types.js" */
/** @import { Direction, Step } from "../../sync/steps.js" */
/** @import { Table } from "../types.js" */
import undoShapes from "lucide-static/icons/undo-2.svg";
import { sameHand } from "../../scoring/merge.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icon.js";
import { showHand, showPenalties } from "../dialog-loader.js";
import { checkEnding } from "../dialogs/commit.js";
import { endingAs } from "../model/consequences.js";
import { flash } from "../sheet/news.js";
import { forgetChoices } from "./play.js";

const UNDO = icon(undoShapes);

/** @param {Table} table */
export function footer(table) {
  const [undo, redo] = [table.session.steps.next("undo"), table.session.steps.next("redo")];
  const hasBonus = table.match.rules.penalties.some(({ bonus }) => bonus);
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
      UNDO,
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
    hasBonus &&
      h(
        "button",
        { class: "quiet", onclick: () => showPenalties(table, { bonus: true }) },
        "Bonus",
      ),
    h("button", { class: "quiet", onclick: () => showPenalties(table) }, "Penalty"),
  );
}

/** @param {Table} table @param {Direction} direction */
function step(table, direction) {
  const next = table.session.steps.next(direction);
  if (!next) return;
  const changes = table.session.changesTo(direction);
  const { match, sheet } = table;
  /** @param {Change[]} ending */
  const proceed = (ending) => take(table, direction, next, ending);
  // Taking back a call, or the winning tap, plainly reopens the match.
  const isWinningTap = changes.some(
    ({ hand, was }) =>
      hand &&
      hand === sheet.result?.hand &&
      sameHand(match.rules, was ?? {}, match.hands[hand - 1]),
  );
  if (changes.some(({ field }) => field === "ended")) proceed([]);
  else if (isWinningTap) proceed(endingAs(match, null));
  else checkEnding(table, changes, proceed);
}

/** @param {Table} table @param {Direction} direction @param {Step} taken @param {Change[]} ending */
function take(table, direction, taken, ending) {
  const worked = table.session.step(direction, ending);
  forgetChoices();
  flash("");
  table.update();
  if (worked) return;
  const why = `Others have made entries since, so ${taken.label} cannot simply be ${direction}ne.`;
  const { hand } = taken.changes[0];
  if (hand && hand <= table.match.hands.length) showHand(table, hand, `${why} Correct it here.`);
  else flash(why);
}
