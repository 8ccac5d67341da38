// A hand that was dealt again has two deals under one number, and the merge cannot tell them apart.
/** @import { Change, Hand, Match, Rules } from "../../scoring/types.js" */
import { preferMine } from "../../scoring/changes.js";
import { bidsOf, cells, isBegun, penaltyOf, sidesOf, total } from "../../scoring/match.js";
import { mergeHand, sameHand } from "../../scoring/merge.js";
import { withoutChargesOf } from "./charges.js";

/** What goes when the cards are thrown in. @param {Hand} hand @returns {Hand} */
const dealOf = ({ bids, tricks, specials, points }) => ({ bids, tricks, specials, points });

/** For each bid of `was`, whether `hand` still has it. @param {Rules} rules @param {Hand} was @param {Hand} hand */
const survivals = (rules, was, hand) =>
  sidesOf(rules).flatMap((side) => {
    const [old, entry] = [bidsOf(was, side), bidsOf(hand, side)];
    const isRespelt = entry !== null && Array.isArray(old) !== Array.isArray(entry);
    return cells(old).flatMap((bid, partner) => {
      if (bid === null) return [];
      return isRespelt ? total(old) === total(entry) : bid === cells(entry)[partner];
    });
  });

/** Without a dealer's penalty, losing one bid or a few is only an undo. @param {Rules} rules @param {Hand} was @param {Hand} hand */
function isRedealt(rules, was, hand) {
  const kept = survivals(rules, was, hand);
  const { penalties = [] } = withoutChargesOf(hand, was);
  if (penalties.some(({ key }) => penaltyOf(rules, key)?.dealer)) return kept.includes(false);
  return kept.length > 1 && !kept.includes(true);
}

/**
 * If one version has cleared the bids that the other plays on from, the hand with each deal whole.
 * Both have everyone's charges.
 * @param {Match} stored @param {Change} change @returns {{theirs: Hand, mine: Hand} | undefined}
 */
export function twoDeals({ rules, hands }, { hand, was, now }) {
  const theirs = hands[Number(hand) - 1] ?? {};
  if (!hand || !was || !now || theirs.void || now.void) return undefined;
  /** @param {Hand} one @param {Hand} other */
  const differ = (one, other) => !sameHand(rules, dealOf(one), dealOf(other));
  const [old, ...others] = [theirs, now].filter((each) => !isRedealt(rules, was, each));
  if (!old || others.length || !isBegun(old) || !differ(old, was) || !differ(theirs, now))
    return undefined;
  const merged = mergeHand(rules, was, theirs, now, preferMine);
  return { theirs: { ...merged, ...dealOf(theirs) }, mine: { ...merged, ...dealOf(now) } };
}
