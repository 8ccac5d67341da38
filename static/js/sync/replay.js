/** @import { Change, Match } from "../scoring/types.js" */
/** @import { Queued } from "./types.js" */
import { applyChange, fieldOf, preferMine } from "../scoring/changes.js";
import { score } from "../scoring/fold.js";
import { memo } from "../scoring/memo.js";

/** @type {ReturnType<typeof memo<Match>>} */
const replayed = memo();

/** The match that this device shows: the server's, plus what it has yet to send. @param {Match} stored @param {Pick<Queued, "change" | "recover">[]} entries */
export function replay(stored, entries) {
  let match = stored;
  for (const { change, recover } of entries) {
    if (recover) match = recover.match;
    if (change) match = replayed(change, [match], () => shownAfter(match, change));
  }
  return match;
}

/** Until the server calls it a conflict, the person keeps seeing what they entered. @param {Match} match @param {Change} change */
const shownAfter = (match, change) =>
  applyChange(match, change, preferMine).match ??
  applyChange(match, { ...change, was: subjectOf(match, change) }).match ??
  match;

/** Whether a match is still being played once some changes are made. @param {Match} match @param {Change[]} changes */
export const isInPlayAfter = (match, changes) => !score(afterChanges(match, changes)).result;

/** @param {Match} match @param {Change[]} changes */
export const afterChanges = (match, changes) =>
  replay(
    match,
    changes.map((change) => ({ change })),
  );

/** What a change's hand or field is now. @param {Match} match @param {Change} change */
export const subjectOf = (match, { hand, field }) =>
  field ? fieldOf(match, field) : (match.hands[Number(hand) - 1] ?? null);

/**
 * A phone empties a hand and never removes it, so that a bid from another phone is kept.
 * @param {Change} change @returns {Change}
 */
export const withoutRemoval = (change) =>
  change.hand && !change.now ? { ...change, now: {} } : change;
