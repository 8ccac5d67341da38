/** @import { Asker, Deal, Keypad, Question } from "../types.js" */
import { h } from "../../ui/dom.js";
import { bidKeypad } from "./bids.js";
import { madeKeypad, tricksKeypad, whoseKeypad } from "./tricks.js";

const KEYPADS = { bid: bidKeypad, tricks: tricksKeypad, made: madeKeypad, whose: whoseKeypad };

/** A question and its keys. @param {Deal} deal @param {Question} question @param {Asker} asker */
export function keypad(deal, question, asker) {
  /** @type {Keypad & {isUrgent?: boolean}} */
  const { title, hint, isUrgent, keys } = KEYPADS[question.type](deal, question, asker);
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
