/** @import { Asker, Deal, Keypad, Question } from "../types.js" */
import { h } from "../../ui/dom.js";
import { bidKeypad } from "./bids.js";
import { madeKeypad, tricksKeypad } from "./tricks.js";

const KEYPADS = { bid: bidKeypad, tricks: tricksKeypad, made: madeKeypad };

/** A question and its keys. @param {Deal} deal @param {Question} question @param {Asker} asker */
export const keypad = (deal, question, asker) =>
  framed(KEYPADS[/** @type {keyof typeof KEYPADS} */ (question.type)](deal, question, asker));

/** @param {Keypad & {isUrgent?: boolean}} parts */
export function framed({ title, hint, isUrgent, keys }) {
  return h(
    "div",
    { class: "keypad" },
    h(
      "div",
      { class: "prompt" },
      h("h2", { tabindex: -1, class: title.length === 1 && "plain" }, title),
      h("p", { class: isUrgent ? "hint urgent" : "hint" }, hint),
    ),
    keys,
  );
}
