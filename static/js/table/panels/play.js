// The panel under the thumb while a hand is being bid and counted.
/** @import { Asker, Deal, Question, Table } from "../types.js" */
import { isBlank } from "../../scoring/match.js";
import { word } from "../../scoring/words.js";
import { h } from "../../ui/dom.js";
import { showHand } from "../dialog-loader.js";
import { commit } from "../dialogs/commit.js";
import { bidChips } from "../keypads/chips.js";
import { keypad } from "../keypads/keypad.js";
import { chargesOn } from "../model/charges.js";
import { bidPlaces, nextQuestion, samePlace } from "../model/deal.js";
import { tricksBid, warningsFor } from "../model/forecast.js";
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
      const [warning] = question.type === "bid" ? warningsFor(deal, hand, question.side) : [];
      if (refusal) flash(refusal.error);
      else if (warning) flash(`${warning.text}. Entered anyway.`);
    },
  };
  const unbid = h(
    "p",
    { class: "chip-row unbid" },
    `No bids this hand: play it, then count the ${word(deal.match.rules, "trick")}s.`,
  );
  return [
    question.type === "tricks" && throwIn(table, deal),
    deal.unbid ? unbid : bidChips(deal, choose, question),
    keypad(deal, question, asker),
  ];
}

/** Offered while the bids add up to too few, until the counting starts. @param {Table} table @param {Deal} deal */
function throwIn(table, deal) {
  const { match, hand, was, number, dealer, unbid } = deal;
  const least = match.rules.bidding.table_minimum;
  if (!least || unbid || tricksBid(deal) >= least || !(hand.tricks ?? []).every(isBlank))
    return false;
  const onclick = () => {
    if (chargesOn(hand).length) {
      const why = "Clear the bids to keep what is listed below, or strike the hand out.";
      return showHand(table, number, why);
    }
    const change = { hand: number, was, now: { ...hand, void: true } };
    return commit(table, [change], `throwing in hand ${number}`, () =>
      flash(`Hand ${number} is thrown in. ${match.players[dealer]} deals again.`),
    );
  };
  return h("button", { onclick }, `Only ${tricksBid(deal)} bid: throw the hand in`);
}
