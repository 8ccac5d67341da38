// What a bid or a count would score, before it is entered.
/** @import { Hand, Rules } from "../../scoring/types.js" */
/** @import { Deal } from "../types.js" */
import { bidWarnings, readBid, tableWarnings } from "../../scoring/bids.js";
import { isFinished } from "../../scoring/check.js";
import { fold } from "../../scoring/fold.js";
import { scoreHand } from "../../scoring/hand.js";
import {
  bidsOf,
  cells,
  isGiven,
  sidesOf,
  specialOf,
  sum,
  total,
  tricksOf,
} from "../../scoring/match.js";
import { withSpecial, withValue } from "./answers.js";
import { costsTricks } from "./charges.js";
import { nextQuestion } from "./deal.js";

/** Counts that are missing are taken as 0, which only a transfer penalty would notice. @param {Deal} deal @param {Hand} hand @param {number} side */
export function scoreFor({ match, unbid, totals, bags }, hand, side) {
  const tricks = sidesOf(match.rules).map(
    (each) => tricksOf(hand, each) ?? cells(bidsOf(hand, each)).map(() => 0),
  );
  return scoreHand(match, { ...hand, tricks }, unbid, totals, bags)[side];
}

/** @param {Deal} deal @param {Hand} hand @param {number} side */
export const tricksNeeded = ({ match }, hand, side) => readBid(match.rules, hand, side).promised;

/** @param {Deal} deal */
export const tricksBid = (deal, hand = deal.hand) =>
  sum(sidesOf(deal.match.rules).map((side) => tricksNeeded(deal, hand, side)));

/** What a side's bid is warned of, and the table's total once no later bid can mend it. @param {Deal} deal @param {Hand} hand @param {number} side */
export function warningsFor(deal, hand, side) {
  const { rules } = deal.match;
  const { table_minimum, table_maximum, table_even } = rules.bidding;
  const own = bidWarnings(rules, hand, side, deal.totals);
  if (!table_minimum && !table_maximum && table_even !== false) return own;
  const bids = sidesOf(rules).map((each) => readBid(rules, hand, each));
  const isSettled =
    nextQuestion({ ...deal, hand })?.type !== "bid" ||
    tricksBid(deal, hand) > (table_maximum ?? Infinity);
  return isSettled ? [...own, ...tableWarnings(rules, bids)] : own;
}

/** A side's total if it makes its bids so far, exactly. @param {Deal} deal @param {Hand} hand @param {number} side */
function totalIfMade(deal, hand, side) {
  const { rules } = deal.match;
  const entry = bidsOf(hand, side);
  const exact = Array.isArray(entry) ? entry.map(total) : tricksNeeded(deal, hand, side);
  let played = withValue(rules, hand, "tricks", { side, partner: null }, exact);
  const special = specialOf(rules, hand, side);
  if (special?.first) played = withSpecial(played, side, special.key, true);
  return scoreFor(deal, played, side).total;
}

/** Whether making the bid would win, if the others make theirs. Never said once a penalty moves tricks, when taking a bid is no longer making it. @param {Deal} deal @param {Hand} hand @param {number} side */
export const goesOut = (deal, hand, side) =>
  !costsTricks(deal.match.rules, hand) &&
  readBid(deal.match.rules, hand, side).plain <= deal.match.rules.table.tricks &&
  (reachesTarget(deal, hand, side) || reachesLead(deal, hand, side));

/** Any bid of theirs narrows the lead, so it is not told until the others have bid. @param {Deal} deal @param {Hand} hand @param {number} side */
function reachesLead(deal, hand, side) {
  const { rules } = deal.match;
  const { lead } = rules.end;
  if (!lead) return false;
  const own = totalIfMade(deal, hand, side);
  /** @param {number} other */
  const isFarBehind = (other) =>
    hasBid(rules, hand, other) && own - totalIfMade(deal, hand, other) >= lead;
  return sidesOf(rules).every((other) => other === side || isFarBehind(other));
}

/** It must also beat what the others have bid so far. @param {Deal} deal @param {Hand} hand @param {number} side */
function reachesTarget(deal, hand, side) {
  const { contract, end } = deal.match.rules;
  const { plain, blind, nils, special } = readBid(deal.match.rules, hand, side);
  if (end.target === null) return false;
  // Most keys on most hands are nowhere near, and need no scoring to tell.
  const isPlain =
    blind === null && !nils.length && !special && !hand.adjustments && !hand.penalties;
  if (isPlain && deal.totals[side] + contract.per_trick * plain < end.target) return false;
  const own = totalIfMade(deal, hand, side);
  const isTiebreak = Math.max(...deal.totals) >= end.target;
  return (
    own >= end.target &&
    !isTiebreak &&
    deal.totals.every((_, other) => other === side || totalIfMade(deal, hand, other) < own)
  );
}

/** @param {Rules} rules @param {Hand} hand @param {number} side */
export const hasBid = (rules, hand, side) =>
  isGiven(bidsOf(hand, side)) || specialOf(rules, hand, side)?.replaces_bid;

/** The same object for as long as the earlier hands are. @param {Deal} deal */
export const standingBefore = ({ match, number }) =>
  fold(match)[Math.min(number - 1, match.hands.length)];

/** Gives a function that names the winner, if a finished version of this hand would decide the match. @param {Deal} deal */
export function winnerIf(deal) {
  const { match, number, unbid, totals, bags } = deal;
  const { referee, result } = standingBefore(deal);
  return (/** @type {Hand} */ hand) =>
    result || !isFinished(match.rules, hand, unbid)
      ? undefined
      : referee
          .fork(match)
          .afterHand(number, hand, unbid, scoreHand(match, hand, unbid, totals, bags))?.winner;
}

/** @param {Hand} hand @param {number} side */
export const isCounted = (hand, side) => isGiven(tricksOf(hand, side));
