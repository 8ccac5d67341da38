// A hand's penalties, bonuses and adjustments.
/** @import { Hand, Rules, Sheet } from "../../scoring/types.js" */
/** @import { Charge } from "../types.js" */
import { penaltyOf } from "../../scoring/match.js";
import { chargesOn } from "../../sync/disputes/charges.js";

export { chargesOn };

/** @param {Hand} hand @param {Charge} charge @returns {Hand} */
export const withCharge = (hand, charge) =>
  "key" in charge
    ? { ...hand, penalties: [...(hand.penalties ?? []), charge] }
    : { ...hand, adjustments: [...(hand.adjustments ?? []), charge] };

/** The hand for a new deal: its dealer and its charges stay. @param {Hand} hand @returns {Hand} */
export const dealtAgain = (hand) => ({
  ...hand,
  bids: undefined,
  tricks: undefined,
  specials: undefined,
  points: undefined,
});

/** 0 before any is. @param {Sheet} sheet */
export const lastScored = ({ hands }) => hands.map(({ state }) => state).lastIndexOf("scored") + 1;

/** Whether a penalty takes tricks off a count, or hands them over. @param {Rules} rules @param {Hand} hand */
export const costsTricks = (rules, hand) =>
  (hand.penalties ?? []).some(({ key }) => penaltyOf(rules, key)?.tricks);
