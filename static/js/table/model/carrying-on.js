// A match carried on from paper is past its first hand, so that hand is bid like any other.
/** @import { Change, Match, Rules } from "../../scoring/types.js" */
import { isBegun } from "../../scoring/match.js";

/** @param {Match["start"]} start */
export const hasScores = (start) => start.some(({ score, bags }) => score || bags);

/** @param {Match} match */
export const isFirstHandBegun = ({ hands }) => isBegun(hands.find((hand) => !hand.void) ?? {});

/** @param {Rules} rules whose first hand bids itself, unless carried on @param {boolean} carriedOn @returns {Rules} */
export const rulesWhen = (rules, carriedOn) => ({
  ...rules,
  bidding: { ...rules.bidding, first_hand: carriedOn ? "bid" : "bids_itself" },
});

/** Marks a match whose first hand would bid itself as carried on, or as not. @param {Match} match @param {boolean} carriedOn @returns {Change[]} */
export function carryingOn({ rules, carried_on }, carriedOn) {
  return [
    { field: "rules", was: rules, now: rulesWhen(rules, carriedOn) },
    { field: "carried_on", was: Boolean(carried_on), now: carriedOn },
  ];
}
