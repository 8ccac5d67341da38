// Penalties and adjustments: which hand they go on, and what becomes of them when it is struck out.
/** @import { Hand, Match, Penalty, Sheet } from "../../scoring/types.js" */
/** @import { Charge } from "../types.js" */
import { isBegun, penaltyOf } from "../../scoring/match.js";
import { chargesOn, gistOf } from "../../sync/disputes/charges.js";
import { numberInPlay } from "./deal.js";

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

/** The hand in play, and the one just scored while nobody has bid since. @param {Match} match @param {Sheet} sheet */
export function handsAtStake({ hands }, sheet) {
  const [scored, current] = [lastScored(sheet), numberInPlay(sheet)];
  if (sheet.result?.hand) return { current: scored, late: scored };
  const isLate = scored && !isBegun(hands[current - 1] ?? {}) && !hands[scored]?.void;
  return { current, late: isLate ? scored : current };
}

/** Whether a charge on a hand, which may be the next one, would count. @param {Match} match @param {Sheet} sheet @param {number} place */
export const counts = ({ hands }, sheet, place) =>
  !hands[place - 1]?.void && place <= (sheet.result?.hand ?? numberInPlay(sheet));

/** Charges that may be this one, entered already. The hand just scored and the hand in play are looked at together. @param {Match} match @param {Sheet} sheet @param {number} place @param {Charge} charge */
export function lookalikes({ hands }, sheet, place, charge) {
  const latest = [lastScored(sheet), numberInPlay(sheet)];
  return (latest.includes(place) ? latest : [place]).flatMap((number) =>
    chargesOn(hands[number - 1] ?? {})
      .filter((other) => gistOf(other) === gistOf(charge))
      .map((other) => ({ place: number, charge: other })),
  );
}

/**
 * What can outlive a hand, and the hand without it. Lost tricks belong to their own hand, so a
 * penalty of tricks alone stays there, and one of tricks and points becomes an adjustment.
 * @param {Match} match @param {Hand} hand
 */
export function liftCharges({ rules }, hand) {
  /** @type {Charge[]} */
  const lifted = [];
  const penalties = (hand.penalties ?? []).filter((charge) => {
    const { name, points, tricks, sets } = /** @type {Penalty} */ (penaltyOf(rules, charge.key));
    if (!tricks && !sets) lifted.push(charge);
    else if (points)
      lifted.push({ side: charge.side, seat: charge.seat, points: -points, note: name });
    else return true;
    return false;
  });
  return {
    lifted: [...lifted, ...(hand.adjustments ?? [])],
    bare: { ...hand, penalties, adjustments: undefined },
  };
}
