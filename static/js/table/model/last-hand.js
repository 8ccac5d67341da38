// Marking the hand after which the match ends.
/** @import { Change, Match } from "../../scoring/types.js" */
/** @import { Deal } from "../types.js" */

/** The hand that is the last, or 0. A struck one passes its mark on. @param {Match} match */
export function lastHand({ hands }) {
  let index = hands.findIndex(({ last }) => last);
  while (hands[index]?.void) index++;
  return index + 1;
}

/** @param {Deal} deal @returns {Change} */
export const marking = ({ number, was, hand }) => ({
  hand: number,
  was,
  now: { ...hand, last: true },
});

/** @param {Match} match @param {number} [only] one hand's mark, in place of all @returns {Change[]} */
export const unmarking = ({ hands }, only) =>
  hands.flatMap((was, index) =>
    was.last && (only ?? index + 1) === index + 1
      ? { hand: index + 1, was, now: { ...was, last: undefined } }
      : [],
  );
