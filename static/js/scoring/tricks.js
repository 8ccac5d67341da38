/** @import { Hand, Penalty, Rules, SideBid, SideTricks } from "./types.js" */
import { cells, penaltyOf, sum, total, tricksOf } from "./match.js";

/** @type {(rules: Rules, hand: Hand, side: number) => Penalty[]} */
export const charged = (rules, hand, side) =>
  (hand.penalties ?? []).flatMap(
    (each) => (each.side === side && penaltyOf(rules, each.key)) || [],
  );

/** @param {Penalty} penalty */
export const takesTricks = (penalty) => penalty.sets || penalty.tricks > 0;

/** @param {Rules} rules @param {SideBid} bid */
export const nilsStandTogether = (rules, bid) =>
  rules.nil.partners === "together" && bid.allNil && bid.nils.length > 1;

/** @type {(rules: Rules, hand: Hand, bids: SideBid[]) => SideTricks[]} */
export function countTricks(rules, hand, bids) {
  const gained = bids.map(() => 0);
  const sides = bids.map((bid, side) => {
    const entry = tricksOf(hand, side);
    const byNils = bid.nils.map((partner) => total(cells(entry)[partner]));
    const helps = rules.nil.tricks === "help" && !nilsStandTogether(rules, bid);
    const beforePenalties = total(entry) - (helps ? 0 : sum(byNils));
    const penalties = charged(rules, hand, side);
    let kept = beforePenalties;
    for (const penalty of penalties) {
      const lost = Math.min(penalty.tricks, kept);
      kept -= lost;
      if (penalty.transfer) gained[1 - side] += lost;
    }
    return { took: total(entry), byNils, beforePenalties, kept, penalties };
  });
  const concedes = sides.map(({ penalties }) => penalties.some((each) => each.concedes));
  return sides.map(({ kept, penalties, ...counts }, side) => {
    const { special, promised } = bids[side];
    const isByCount = !(special?.replaces_bid && special.first);
    const isConceded = concedes.includes(true) && !concedes[side] && isByCount;
    const counted = Math.max(kept + gained[side], isConceded ? promised : 0);
    return {
      ...counts,
      counted: penalties.some(({ sets }) => sets) ? 0 : counted,
      penalised: penalties.some(takesTricks),
    };
  });
}
