// What a bid or a count would score, before it is entered.
/** @import { Hand } from "../scoring/types.js" */
/** @import { Deal } from "./types.js" */
import { readBid } from "../scoring/bids.js";
import { scoreHand } from "../scoring/hand.js";
import {
  bidsOf,
  cells,
  isGiven,
  isNil,
  sidesOf,
  specialOf,
  sum,
  tricksOf,
} from "../scoring/match.js";
import { withSpecial, withValue } from "./answers.js";

/** Counts that are missing are taken as 0, which only a transfer penalty would notice. @param {Deal} deal @param {Hand} hand @param {number} side */
export function scoreFor({ match, unbid, totals, bags }, hand, side) {
  const tricks = sidesOf(match.rules).map(
    (each) => tricksOf(hand, each) ?? cells(bidsOf(hand, each)).map(() => 0),
  );
  return scoreHand(match, { ...hand, tricks }, unbid, totals, bags)[side];
}

/** @param {Deal} deal @param {Hand} hand @param {number} side */
export function tricksNeeded({ match }, hand, side) {
  const { plain, blind, special } = readBid(match.rules, hand, side);
  return special?.replaces_bid ? special.tricks : (blind ?? plain);
}

/** @param {Deal} deal */
export const tricksBid = (deal) =>
  sum(sidesOf(deal.match.rules).map((side) => tricksNeeded(deal, deal.hand, side)));

/** Whether making the side's bids so far, exactly, would reach the target. @param {Deal} deal @param {Hand} hand @param {number} side */
export function goesOut(deal, hand, side) {
  const { rules } = deal.match;
  const entry = bidsOf(hand, side);
  const needed = tricksNeeded(deal, hand, side);
  if (rules.end.target === null || needed > rules.table.tricks) return false;
  const exact = Array.isArray(entry) ? entry.map((bid) => (isNil(bid) ? 0 : (bid ?? 0))) : needed;
  let played = withValue(rules, hand, "tricks", { side, partner: null }, exact);
  const special = specialOf(rules, hand, side);
  if (special?.first) played = withSpecial(played, side, special.key, true);
  return scoreFor(deal, played, side).total >= rules.end.target;
}

/** @param {Hand} hand @param {number} side */
export const isCounted = (hand, side) => isGiven(tricksOf(hand, side));
