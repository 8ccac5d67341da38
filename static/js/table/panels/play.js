// The panel under the thumb while a hand is being bid and counted.
/** @import { Asker, Question, Table } from "../types.js" */
import { bidWarnings } from "../../scoring/bids.js";
import { h } from "../../ui/dom.js";
import { bidChips } from "../keypads/chips.js";
import { keypad } from "../keypads/keypad.js";
import { bidPlaces, nextQuestion, samePlace } from "../model/deal.js";
import { flash } from "../sheet/news.js";

/** A bid that was picked out of turn, and the keypad page, each tied to what it was chosen for. */
const chosen = { hand: "", /** @type {Question | null} */ question: null, page: "" };

export function forgetChoices() {
  Object.assign(chosen, { question: null, page: "" });
}

/** @param {Table} table */
export function playPanel(table) {
  const deal = table.deal();
  const handKey = `${table.session.id} ${deal.number}`;
  const stillStands = bidPlaces(deal).some((place) => samePlace(place, chosen.question));
  if (chosen.hand !== handKey || !stillStands) forgetChoices();
  chosen.hand = handKey;
  const question = /** @type {Question} */ (chosen.question ?? nextQuestion(deal));

  /** @param {Question} picked @param {string} page */
  const choose = (picked, page = "") => {
    Object.assign(chosen, { question: picked, page });
    table.update();
  };
  /** @type {Asker} */
  const asker = {
    page: chosen.page,
    turnTo: (page) => choose(question, page),
    switchByPlayer() {
      table.session.sync.store.set("by-player", !deal.byPlayer);
      table.update();
    },
    answer({ hand, label }) {
      forgetChoices();
      const refusal = table.enter({ hand: deal.number, was: deal.was, now: hand }, label);
      const [warning] =
        question.type === "bid"
          ? bidWarnings(deal.match.rules, hand, question.side, deal.totals)
          : [];
      if (refusal) flash(refusal.error);
      else if (warning) flash(`${warning.text}. Entered anyway.`);
    },
  };
  const unbid = h(
    "p",
    { class: "chip-row unbid" },
    "No bids this hand: play it, then count the tricks.",
  );
  return [deal.unbid ? unbid : bidChips(deal, choose, question), keypad(deal, question, asker)];
}
