// Which hand a charge goes on, what it would bring about, and what becomes of it when that hand is
// struck out. Only the rare dialogs need this.
/** @import { Hand, Match, Penalty, Rules, Sheet } from "../../scoring/types.js" */
/** @import { Charge } from "../types.js" */
import { isBegun, penaltyOf } from "../../scoring/match.js";
import { gistOf } from "../../sync/disputes/charges.js";
import { chargesOn, lastScored } from "./charges.js";
import { numberInPlay } from "./deal.js";

/** Undefined for an adjustment. @param {Rules} rules @param {Charge} charge */
export const penaltyIn = (rules, charge) =>
  "key" in charge ? penaltyOf(rules, charge.key) : undefined;

/** Whether one more of a charge would be the one that forfeits. @param {Match} match @param {Sheet} sheet @param {Charge} charge */
export function wouldForfeit({ rules, hands }, sheet, charge) {
  const penalty = penaltyIn(rules, charge);
  const had = hands
    .flatMap((hand, index) => (sheet.hands[index].sides && hand.penalties) || [])
    .filter(({ side, key }) => side === charge.side && key === penalty?.key);
  return had.length + 1 === penalty?.forfeits;
}

/** The hand in play, and the one just scored while nobody has bid since. @param {Match} match @param {Sheet} sheet */
export function handsAtStake({ hands }, sheet) {
  const [scored, current] = [lastScored(sheet), numberInPlay(sheet)];
  const deciding = sheet.result?.hand;
  if (deciding) return { current: deciding, late: deciding };
  const isLate = scored && !isBegun(hands[current - 1] ?? {}) && !hands[scored]?.void;
  return { current, late: isLate ? scored : current };
}

/** Whether a charge on a hand, which may be the next one, would count. @param {Match} match @param {Sheet} sheet @param {number} place */
export const counts = ({ hands }, sheet, place) =>
  !hands[place - 1]?.void && place <= (sheet.result?.hand ?? numberInPlay(sheet));

/** Charges that may be this one, entered already. The hand just scored and the hand in play are looked at together. @param {Match} match @param {Sheet} sheet @param {number} place @param {Charge} charge */
export function lookalikes({ rules, hands }, sheet, place, charge) {
  const latest = [lastScored(sheet), numberInPlay(sheet)];
  // A bonus may well be earned on one hand after another.
  const isAnew =
    penaltyIn(rules, charge)?.bonus && place === latest[1] && isBegun(hands[place - 1] ?? {});
  return (latest.includes(place) && !isAnew ? latest : [place]).flatMap((number) =>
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
    const penalty = /** @type {Penalty} */ (penaltyOf(rules, charge.key));
    const points = penalty.bonus ? penalty.points : -penalty.points;
    if (!penalty.tricks && !penalty.sets && !penalty.concedes) lifted.push(charge);
    else if (points)
      lifted.push({ side: charge.side, seat: charge.seat, points, note: penalty.name });
    else return true;
    return false;
  });
  return {
    lifted: [...lifted, ...(hand.adjustments ?? [])],
    bare: { ...hand, penalties, adjustments: undefined },
  };
}
