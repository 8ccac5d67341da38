// A question in front of the open page, which is shown again as it was once the question is over.
import { h } from "../../ui/dom.js";
import { cancel, complain, dialogPage, isDialogOpen, keepPage, showDialog } from "./dialog.js";

/**
 * @typedef {object} Query
 * @property {string} title
 * @property {string[]} lines
 * @property {[label: string, act: () => void][]} answers the likeliest first
 */

/** Marks an act that enters nothing. A question that offers it needs no Cancel. @param {() => void} act */
export const wayOut = (act) => Object.assign(() => act(), { isWayOut: true });

/**
 * Asks, unless `pose` finds nothing to ask. It is posed again whenever the match changes, so the
 * words stay true and an answer acts on the match as it then is.
 * @param {() => Query | undefined} pose @param {() => void} [otherwise] what to do unasked
 */
export function ask(pose, otherwise) {
  if (!pose()) return otherwise?.();
  const { restore, watch } = keepPage();
  const draw = () => {
    const { title, lines, answers } = /** @type {Query} */ (pose());
    const buttons = answers.map(([label, act], rank) => {
      const onclick = () => {
        restore();
        act();
      };
      return h("button", { class: !rank && "primary", onclick }, label);
    });
    const needsCancel = !answers.some(([, act]) => "isWayOut" in act);
    return dialogPage(
      title,
      null,
      lines.map((line) => h("p", {}, line)),
      h("div", { class: "answers" }, buttons, needsCancel && cancel("Cancel", restore)),
    );
  };
  const holds = () => Boolean(pose()) && watch?.holds() !== false;
  const withdraw = () => {
    restore();
    if (watch?.holds() === false) watch.otherwise();
    else if (isDialogOpen()) complain("Another phone has just changed this. Nothing was entered.");
  };
  return showDialog(draw, { live: true, watch: { holds, otherwise: withdraw } });
}
