/** @import { Hand, Match, Result, Row, Sheet } from "./types.js" */
import { bidsItself, isFinished } from "./check.js";
import { Referee } from "./ending.js";
import { scoreHand, scoreUnplayed } from "./hand.js";
import { memo } from "./memo.js";

/**
 * How a match stands after a hand. Standings are shared, so none is ever changed.
 * @typedef {object} Standing
 * @property {Row} row that hand's
 * @property {number[]} totals
 * @property {number[]} bags
 * @property {number} nextDealer
 * @property {Referee} referee
 * @property {Result | null} result
 */

/** @type {ReturnType<typeof memo<Standing>>} */
const standings = memo();

/** @type {ReturnType<typeof memo<Sheet>>} */
const sheets = memo();

/** Sheets are shared, so none is ever changed. @param {Match} match */
export const score = (match) => sheets(match, [], () => sheetOf(match));

/** @param {Match} match @returns {Sheet} */
function sheetOf(match) {
  const all = fold(match);
  const { totals, bags, referee: shared, result: decided } = all[all.length - 1];
  const referee = shared.fork(match);
  const result = decided ?? referee.stoppedEarly(totals);
  const hands = all.slice(1).map(({ row }) => row);
  const out = [...referee.out].sort();
  return { hands, totals, bags, result, out, tiebreak: !result && Boolean(referee.due) };
}

/** The standing at the start, and then after each hand. @param {Match} match */
export function fold(match) {
  const { start, rules, players, teams } = match;
  let standing = standings(start, [rules, players, teams], () => ({
    row: { state: "void" },
    totals: start.map((side) => side.score),
    bags: start.map((side) => side.bags),
    nextDealer: rules.table.players - 1,
    referee: new Referee(match),
    result: null,
  }));
  const all = [standing];
  match.hands.forEach((hand, index) => {
    standing = standings(hand, [standing], () => afterHand(match, standing, hand, index));
    all.push(standing);
  });
  return all;
}

/** @type {(match: Match, before: Standing, hand: Hand, index: number) => Standing} */
function afterHand(match, before, hand, index) {
  if (hand.void || before.result) {
    return { ...before, row: { state: hand.void ? "void" : "after_end" } };
  }
  const dealer = hand.dealer ?? before.nextDealer;
  const unbid = bidsItself(match, index);
  const finished = isFinished(match.rules, hand, unbid);
  const sides = finished
    ? scoreHand(match, hand, unbid, before.totals, before.bags, dealer)
    : scoreUnplayed(match, hand, before.totals, before.bags);
  const referee = before.referee.fork(match);
  return {
    row: { state: finished ? "scored" : "open", dealer, sides },
    totals: sides.map((side) => side.total),
    bags: sides.map((side) => side.bags),
    nextDealer: (dealer + 1) % match.rules.table.players,
    referee,
    result: finished
      ? referee.afterHand(index + 1, hand, unbid, sides)
      : referee.duringHand(index + 1, hand, sides),
  };
}
