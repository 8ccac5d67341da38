// Striking a hand out, and what becomes of its penalties and adjustments.
/** @import { Change, Match } from "../../../scoring/types.js" */
/** @import { Charge, Table } from "../../types.js" */
/** @import { Query } from "../question.js" */
import { applyChange } from "../../../scoring/changes.js";
import { score } from "../../../scoring/fold.js";
import { word } from "../../../scoring/words.js";
import { chargesOn, withCharge } from "../../model/charges.js";
import { liftCharges, penaltyIn } from "../../model/charging.js";
import { dealAt } from "../../model/deal.js";
import { describeCharge } from "../../model/describe.js";
import { prependNews } from "../../sheet/news.js";
import { commit } from "../commit.js";
import { closeDialog, complain } from "../dialog.js";
import { ask } from "../question.js";

/** @param {Table} table @param {number} place */
export function strike(table, place) {
  if (applyChange(table.match, striking(table.match, place)).code === "first_hand_has_bids") {
    return complain(
      `This is the first hand, which bids itself, and the next one cannot take its place because it has bids. Correct the ${word(table.match.rules, "trick")}s, or use Adjust.`,
    );
  }
  /** @param {Change[]} changes */
  const enter = (changes) =>
    commit(table, changes, `striking out hand ${place}`, () => {
      closeDialog();
      const next = table.sheet.result ? "" : ` ${table.match.players[table.deal().dealer]} deals.`;
      prependNews(`Hand ${place} is struck out.${next}`);
    });
  return ask(
    () => aboutCharges(table, place, enter),
    () => enter([striking(table.match, place)]),
  );
}

/** @param {Match} match @param {number} place @returns {Change} */
const striking = ({ hands }, place, hand = hands[place - 1]) => ({
  hand: place,
  was: hands[place - 1],
  now: { ...hand, void: true },
});

/** @param {Table} table @param {number} place @param {(changes: Change[]) => void} enter @returns {Query | undefined} */
function aboutCharges({ match, sheet }, place, enter) {
  const hand = match.hands[place - 1];
  if (!sheet.hands[place - 1]?.sides || !chargesOn(hand).length) return undefined;
  const { lifted, bare } = liftCharges(match, hand);
  /** @param {Charge[]} charges */
  const listed = (charges) => charges.map((each) => describeCharge(match, each)).join(", ");
  const trick = word(match.rules, "trick");
  const lost = bare.penalties.length
    ? [`${listed(bare.penalties)} cost only ${trick}s, and will go with the hand.`]
    : [];
  const forgiven = (hand.penalties ?? []).filter(
    (each) => penaltyIn(match.rules, each)?.forfeits && !lifted.includes(each),
  );
  if (forgiven.length) lost.push(`${listed(forgiven)} will no longer count towards a forfeit.`);
  const strikeAll = () => enter([striking(match, place)]);
  const title = `Strike out hand ${place}?`;
  if (!lifted.length) return { title, lines: lost, answers: [["Strike it out", strikeAll]] };

  const hands = match.hands.map((each) => (each === hand ? { ...hand, void: true } : each));
  const heir = hands.findIndex((each, index) => index >= place && !each.void) + 1;
  const struck = { ...match, hands };
  const next = dealAt(struck, score(struck), heir || hands.length + 1, false);
  const first = penaltyIn(match.rules, lifted[0]);
  const one = first ? `the ${first.bonus ? "bonus" : "penalty"}` : "the adjustment";
  const kept = lifted.length > 1 ? "those" : one;
  const moved = { hand: next.number, was: next.was, now: lifted.reduce(withCharge, next.hand) };
  return {
    title,
    lines: [`${listed(lifted)} can move to hand ${next.number}, and still count.`, ...lost],
    answers: [
      [`Strike out, but keep ${kept}`, () => enter([striking(match, place, bare), moved])],
      ["Strike out everything", strikeAll],
    ],
  };
}
