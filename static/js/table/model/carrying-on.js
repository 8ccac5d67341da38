// A match carried on from paper is past its first hand, so that hand is bid like any other, and has
// no minimum. The match notes what was taken from its rules, for a rematch to put back.
/** @import { Change, Match, Rules } from "../../scoring/types.js" */
import { isBegun } from "../../scoring/match.js";

/** @param {Match["start"]} start */
export const hasScores = (start) => start.some(({ score, bags }) => score || bags);

/** @param {Match} match */
export const isFirstHandBegun = ({ hands }) => isBegun(hands.find((hand) => !hand.void) ?? {});

/** @param {Rules} rules @param {Partial<Rules["bidding"]>} settings @returns {Rules} */
const withBidding = (rules, settings) => ({ ...rules, bidding: { ...rules.bidding, ...settings } });

/** @param {Rules} rules whose first hand bids itself, unless carried on @param {boolean} carriedOn */
export const rulesWhen = (rules, carriedOn) =>
  withBidding(rules, { first_hand: carriedOn ? "bid" : "bids_itself" });

/** A match's rules as they would be had it not come from paper. @param {Pick<Match, "rules" | "carried_on" | "waived_minimum">} match */
export const rulesFromTheStart = ({ rules, carried_on, waived_minimum }) =>
  withBidding(carried_on ? rulesWhen(rules, false) : rules, {
    first_hand_minimum: rules.bidding.first_hand_minimum ?? waived_minimum ?? null,
  });

/** Marks a match as carried on, or as not. @param {Match} match @param {boolean} isFromPaper @returns {Change[]} */
export function carryingOn(match, isFromPaper) {
  const own = rulesFromTheStart(match);
  const { first_hand, first_hand_minimum } = own.bidding;
  const rules = isFromPaper
    ? withBidding(own, { first_hand: "bid", first_hand_minimum: null })
    : own;
  const carriedOn = isFromPaper && first_hand === "bids_itself";
  const waived = (isFromPaper && first_hand_minimum) || null;
  return [
    { field: "rules", was: match.rules, now: rules },
    { field: "carried_on", was: Boolean(match.carried_on), now: carriedOn },
    { field: "waived_minimum", was: match.waived_minimum ?? null, now: waived },
  ];
}
