// A match carried on from paper is past its first hand, so that hand is bid like any other.
/** @import { Change, Match } from "../../scoring/types.js" */
import { isBegun } from "../../scoring/match.js";

/** @param {Match["start"]} start */
export const hasScores = (start) => start.some(({ score, bags }) => score || bags);

/** @param {Match} match */
export const isFirstHandBegun = ({ hands }) => isBegun(hands.find((hand) => !hand.void) ?? {});

/** Marks a match whose first hand would bid itself as carried on, or as not. @param {Match} match @param {boolean} carriedOn @returns {Change[]} */
export function carryingOn({ rules, carried_on }, carriedOn) {
  const bidding = { ...rules.bidding, first_hand: carriedOn ? "bid" : "bids_itself" };
  return [
    { field: "rules", was: rules, now: { ...rules, bidding } },
    { field: "carried_on", was: Boolean(carried_on), now: carriedOn },
  ];
}
