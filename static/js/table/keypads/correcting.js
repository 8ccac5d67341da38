// The keys and chips that only a correction needs, kept out of the first load.
/** @import { Asker, Deal, Keypad, Question } from "../types.js" */
/** @import { Ask } from "./chips.js" */
import { announcedBy, specialOf, total } from "../../scoring/match.js";
import { capitalised, plural, word } from "../../scoring/words.js";
import { h } from "../../ui/dom.js";
import { answerWhose, counterparts, shareOf } from "../model/answers.js";
import { nameOf, trickPlaces, valueAt } from "../model/deal.js";
import { chip } from "./chips.js";
import { framed, keypad } from "./keypad.js";
import { key, keyGrid } from "./keys.js";

/** Any question, including whose a corrected trick was. @param {Deal} deal @param {Question} question @param {Asker} asker */
export const correctionKeypad = (deal, question, asker) =>
  question.type === "whose"
    ? framed(whoseKeypad(deal, question, asker))
    : keypad(deal, question, asker);

/** @param {Deal} deal @param {Question} question @param {Asker} asker @returns {Keypad} */
function whoseKeypad(deal, question, asker) {
  const { match, hand } = deal;
  const gained = Number(question.gained);
  const [count, trick] = [Math.abs(gained), word(match.rules, "trick")];
  const tricks = count === 1 ? `that ${trick}` : `those ${plural(count, trick)}`;
  const keys = counterparts(deal, question).map((place) => {
    const had = total(valueAt(hand, "tricks", place));
    const note = `${had} → ${had - shareOf(deal, question, place)}`;
    const onclick = () => asker.answer(answerWhose(deal, question, place));
    return key(nameOf(match, place), onclick, { note, look: `named side-${place.side}` });
  });
  return {
    title: [gained > 0 ? `Who loses ${tricks}?` : `Who gets ${tricks}?`],
    hint: `${nameOf(match, question)} took ${valueAt(hand, "tricks", question)}`,
    keys: keyGrid(match, "words", keys),
  };
}

/** @param {Deal} deal @param {Ask} ask */
export function trickChips(deal, ask) {
  const chips = trickPlaces(deal).map((place) =>
    chip(deal, { type: "tricks", ...place }, "took", valueAt(deal.hand, "tricks", place), ask),
  );
  const label = `${capitalised(word(deal.match.rules, "trick"))}s`;
  return h("div", { class: "chip-row", role: "group", "aria-label": label }, chips);
}

/** @param {Deal} deal @param {Ask} ask */
export function outcomeChips({ match, hand }, ask) {
  return (hand.specials ?? []).flatMap(({ side }) => {
    const special = specialOf(match.rules, hand, side);
    const made = announcedBy(hand, side)?.made;
    if (!special || made === undefined) return [];
    const onclick = () => ask({ type: "made", side, partner: null });
    return h(
      "button",
      { class: `named side-${side}`, onclick },
      `${special.name} ${made ? "made" : "failed"}`,
    );
  });
}
