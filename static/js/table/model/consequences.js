// What changes would do to a match, before they are entered.
/** @import { Change, Hand, Match } from "../../scoring/types.js" */
import { applyChange } from "../../scoring/changes.js";
import { score } from "../../scoring/fold.js";
import { isEmpty } from "../../scoring/match.js";
import { sameHand } from "../../scoring/merge.js";

/** Undefined if any of them is refused or clashes. @param {Match} match @param {Change[]} changes */
export const preview = (match, changes) =>
  changes.reduce(
    (/** @type {Match | undefined} */ soFar, change) => soFar && applyChange(soFar, change).match,
    match,
  );

/** Calls a match, or drops its call, unless it is so already. @param {Match} match @param {"called" | null} now @returns {Change[]} */
export const endingAs = ({ ended }, now) =>
  (ended ?? null) === now ? [] : [{ field: "ended", was: ended ?? null, now }];

/** The hands that count in `before`, and come after the end in `after`. @param {Match} before @param {Match} after */
export function newlyUncounted(before, after) {
  const rows = score(before).hands;
  return score(after).hands.flatMap(({ state }, index) => {
    if (state !== "after_end" || !rows[index]?.sides) return [];
    return isEmpty({ ...after.hands[index], dealer: undefined, last: undefined }) ? [] : index + 1;
  });
}

/** Whether a hand is as it was seen, or has only had its blanks filled. @param {Match} match @param {number} place @param {Hand | null} seen */
export function stillHolds(match, place, seen) {
  const stored = match.hands[place - 1] ?? {};
  const merged = preview(match, [{ hand: place, was: null, now: seen ?? {} }]);
  return (
    Boolean(stored.void) === Boolean(seen?.void) &&
    merged !== undefined &&
    sameHand(match.rules, merged.hands[place - 1] ?? {}, stored)
  );
}
