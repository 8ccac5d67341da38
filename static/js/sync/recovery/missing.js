// What a phone's copy of a match has that the server's lacks.
/** @import { Change, Field, Hand, Match } from "../../scoring/types.js" */
/** @import { View } from "../types.js" */
import { fieldOf } from "../../scoring/changes.js";
import { bidsItself, isFinished } from "../../scoring/check.js";
import { mergeHand, same, sameHand } from "../../scoring/merge.js";
import { sameRules } from "../same-rules.js";

/** Rules come before the hands that need them, and the ending after the hands that led to it. */
const [BEFORE_HANDS, AFTER_HANDS] = /** @type {Field[][]} */ ([
  ["rules", "carried_on", "waived_minimum", "players", "teams", "start"],
  ["clock", "ended", "played_at", "place", "notes"],
]);

/** Whether nobody has entered anything since the server went back. @param {View} server @param {View} copy */
export const isUntouched = (server, copy) =>
  server.revision < copy.revision && (server.updated_at ?? "") <= (copy.updated_at ?? "");

/** The changes that would give the server all that a copy has. @param {View} server @param {View} copy @returns {Change[]} */
export function missingFrom(server, copy) {
  const [theirs, mine] = [server.match, copy.match];
  /** @param {Field} field */
  const ofField = (field) => {
    const [was, now] = [fieldOf(theirs, field), fieldOf(mine, field)];
    // A clock that was started or paused since is the one that the table goes by.
    if (field === "clock" && (!now || (was && !isUntouched(server, copy)))) return [];
    return (field === "rules" ? sameRules : same)(was, now) ? [] : { field, was, now };
  };
  const hands = isUntouched(server, copy)
    ? handsAsCopied(theirs, mine)
    : mine.hands.flatMap((_, index) => missingHand(theirs.hands[index], mine, index));
  return [...BEFORE_HANDS.flatMap(ofField), ...hands, ...AFTER_HANDS.flatMap(ofField)];
}

/** The copy is simply the later version, so what it lacks was taken back. @param {Match} server @param {Match} copy @returns {Change[]} */
function handsAsCopied(server, copy) {
  const undone = server.hands.map((was, index) => ({ hand: index + 1, was, now: {} }));
  const changed = copy.hands.flatMap((now, index) => {
    const was = server.hands[index] ?? null;
    return sameHand(copy.rules, was ?? {}, now) ? [] : { hand: index + 1, was, now };
  });
  return [...undone.slice(copy.hands.length).reverse(), ...changed];
}

/**
 * Sent as if entered on a blank hand, so that another deal in its place is a conflict.
 * @param {Hand | undefined} theirs @param {Match} copy @param {number} index @returns {Change[]}
 */
function missingHand(theirs = {}, copy, index) {
  const [{ rules }, mine, hand] = [copy, copy.hands[index], index + 1];
  if (theirs === mine || sameHand(rules, theirs, mine)) return [];
  let clashes = false;
  const merged = mergeHand(rules, {}, theirs, mine, (kept) => {
    clashes = true;
    return kept;
  });
  if (clashes || !sameHand(rules, merged, theirs)) return [{ hand, was: null, now: mine }];
  // The server has more. In an open hand that is play going on; in a finished one, it was removed.
  return isFinished(rules, mine, bidsItself(copy, index)) ? [{ hand, was: theirs, now: mine }] : [];
}
