/** @import { Change, Match } from "../scoring/types.js" */
/** @import { Queued } from "./types.js" */
import { applyChange, fieldOf, preferMine } from "../scoring/changes.js";

/** The match that this device shows: the server's, plus what it has yet to send. @param {Match} stored @param {Queued[]} entries */
export function replay(stored, entries) {
  let match = stored;
  for (const { change, recover } of entries) {
    if (recover) match = recover.match;
    if (!change) continue;
    // Until the server calls it a conflict, the person keeps seeing what they entered.
    const outright = { ...change, was: subjectOf(match, change) };
    match =
      applyChange(match, change, preferMine).match ?? applyChange(match, outright).match ?? match;
  }
  return match;
}

/** What a change's hand or field is now. @param {Match} match @param {Change} change */
export const subjectOf = (match, { hand, field }) =>
  field ? fieldOf(match, field) : (match.hands[Number(hand) - 1] ?? null);

/**
 * A phone empties a hand and never removes it, so that a bid from another phone is kept.
 * @param {Change} change @returns {Change}
 */
export const withoutRemoval = (change) =>
  change.hand && !change.now ? { ...change, now: {} } : change;

/** Why the oldest entries, as far as they are for one hand, would clash. @param {Match} stored @param {Queued[]} entries */
export function foreseenConflict(stored, entries) {
  const hand = entries[0]?.change?.hand;
  let match = stored;
  for (const { change } of entries) {
    if (!hand || change?.hand !== hand) break;
    const outcome = applyChange(match, change);
    if (!outcome.match) return outcome.conflict ? outcome : undefined;
    match = outcome.match;
  }
  return undefined;
}
