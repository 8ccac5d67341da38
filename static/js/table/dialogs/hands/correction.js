// Asking about a hand inside the dialog, follow-up questions and all, and saving it as one change.
/** @import { Hand } from "../../../scoring/types.js" */
/** @import { Asker, Deal, Question } from "../../types.js" */
/** @import { Watch } from "../dialog.js" */
import { h } from "../../../ui/dom.js";
import { correctionKeypad } from "../../keypads/correcting.js";
import { nextQuestion } from "../../model/deal.js";
import { cancel, dialogPage, showDialog } from "../dialog.js";

/**
 * @typedef {object} Correction
 * @property {boolean} mustFinish whether to keep asking until the hand is whole
 * @property {(hand: Hand) => void} save
 * @property {() => void} back
 * @property {Watch} [watch]
 */

/** @param {Deal} deal @param {Question | null} question null saves at once @param {Correction} correction @param {string} [page] */
export function correct(deal, question, correction, page = "") {
  if (!question) return correction.save(deal.hand);
  /** @type {Asker} */
  const asker = {
    page,
    turnTo: (next) => correct(deal, question, correction, next),
    switchByPlayer() {
      const switched = { ...deal, byPlayer: !deal.byPlayer };
      correct(switched, nextQuestion(switched), correction);
    },
    answer({ hand, followUp }) {
      const next = { ...deal, hand };
      correct(next, followUp ?? (correction.mustFinish ? nextQuestion(next) : null), correction);
    },
  };
  const draw = () =>
    dialogPage(
      `Correct hand ${deal.number}`,
      null,
      correctionKeypad(deal, question, asker),
      h("div", { class: "buttons" }, cancel("Cancel", correction.back)),
    );
  return showDialog(draw, { watch: correction.watch });
}
