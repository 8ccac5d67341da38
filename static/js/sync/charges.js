// What a change does to a hand's penalties and adjustments.
/** @import { Hand } from "../scoring/types.js" */
import { same } from "../scoring/merge.js";

/** @template T @param {T[]} list @param {T[]} taken each takes away one like it */
function less(list, taken) {
  const left = [...list];
  for (const item of taken) {
    const place = left.findIndex((each) => same(each, item));
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

/** @param {Hand} hand @param {Hand | null | undefined} other @returns {Hand} */
export function withoutChargesOf(hand, other) {
  const penalties = less(hand.penalties ?? [], other?.penalties ?? []);
  const adjustments = less(hand.adjustments ?? [], other?.adjustments ?? []);
  return { ...hand, penalties, adjustments };
}
