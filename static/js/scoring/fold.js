/** @import { Match, Result, Row, Sheet } from "./types.js" */
import { bidsItself, isFinished } from "./check.js";
import { Referee } from "./ending.js";
import { scoreHand, scoreOpenHand } from "./hand.js";
import { memo } from "./memo.js";

/** @type {ReturnType<typeof memo<Required<Row>>>} */
const rows = memo();

/** @param {Match} match @returns {Sheet} */
export function score(match) {
  const { players } = match.rules.table;
  const referee = new Referee(match);
  let totals = match.start.map((start) => start.score);
  let bags = match.start.map((start) => start.bags);
  let nextDealer = players - 1;
  /** @type {Result | null} */
  let result = null;
  /** @type {Row[]} */
  const hands = [];
  for (const [index, hand] of match.hands.entries()) {
    if (hand.void || result) {
      hands.push({ state: hand.void ? "void" : "after_end" });
      continue;
    }
    const dealer = hand.dealer ?? nextDealer;
    nextDealer = (dealer + 1) % players;
    const unbid = bidsItself(match, index);
    const inputs = [match.rules, match.players, unbid, dealer, ...totals, ...bags];
    const row = rows(hand, inputs, () =>
      isFinished(match.rules, hand, unbid)
        ? { state: "scored", dealer, sides: scoreHand(match, hand, unbid, totals, bags) }
        : { state: "open", dealer, sides: scoreOpenHand(match, hand, totals, bags) },
    );
    const { sides } = row;
    hands.push(row);
    if (row.state === "scored") result = referee.afterHand(index + 1, hand, unbid, sides);
    totals = sides.map((side) => side.total);
    bags = sides.map((side) => side.bags);
  }
  result ??= referee.stoppedEarly(totals);
  const out = [...referee.out].sort();
  return { hands, totals, bags, result, out, tiebreak: !result && Boolean(referee.due) };
}
