// Reads the keypad that a match would show next, without a table around it.
import { score } from "/static/any/js/scoring/fold.js";
import { keypad } from "/static/any/js/table/keypads/keypad.js";
import { dealAt, nextQuestion, numberInPlay } from "/static/any/js/table/model/deal.js";
import { build } from "/static/any/js/ui/dom.js";

/** Each key's note, by its face. A dimmed key's is in brackets. */
export function notes(match, page) {
  const deal = dealAt(match, score(match), numberInPlay(score(match)), false);
  const keys = build(keypad(deal, nextQuestion(deal), { page })).querySelectorAll(".key");
  return Object.fromEntries(
    [...keys].map((key) => {
      const note = key.querySelector("small")?.textContent ?? "";
      return [key.dataset.key, key.matches(".dimmed") ? `(${note})` : note];
    }),
  );
}
