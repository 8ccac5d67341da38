// What a person can do about an entry that the server would not take.
/** @import { Change, Hand, Match } from "../scoring/types.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Queued, View } from "./types.js" */
import { applyChange, preferMine } from "../scoring/changes.js";
import { bidsItself, isFinished } from "../scoring/check.js";
import { isEmpty } from "../scoring/match.js";
import { same } from "../scoring/merge.js";
import { subjectOf } from "./replay.js";

/**
 * Each way out is the list of changes that replaces all that wait; null where it is not possible.
 * @typedef {object} Dispute
 * @property {Queued[]} entries
 * @property {{status: number, error: string}} held
 * @property {Change} [disputed] all of this device's changes to the hand or field, as one
 * @property {any} [theirs]
 * @property {any} [mine] what using mine would leave
 * @property {Change[]} keepTheirs
 * @property {Change[] | null} useMine
 * @property {Change[] | null} addAsNext
 */

/** @param {View} view @param {Queued[]} entries @returns {Dispute | null} */
export function disputeOf({ match }, entries) {
  const { held, change } = entries.find((entry) => entry.held) ?? {};
  if (!held) return null;
  const stuck = { entries, held, keepTheirs: [], useMine: null, addAsNext: null };
  if (!change || ![409, 422].includes(held.status)) return stuck;

  const changes = squash(entries);
  /** @param {Change} other */
  const isDisputed = (other) => other.hand === change.hand && other.field === change.field;
  const disputed = changes.find(isDisputed) ?? change;
  const rest = changes.filter((other) => !isDisputed(other) && !same(other.was, other.now));
  const theirs = subjectOf(match, disputed);
  const outright = { ...disputed, was: theirs };
  const settled =
    applyChange(match, disputed, preferMine).match ?? applyChange(match, outright).match;
  const mine = settled ? subjectOf(settled, disputed) : disputed.now;
  const isConflict = held.status === 409;
  return {
    ...stuck,
    disputed,
    theirs,
    mine,
    keepTheirs: rest,
    useMine:
      settled && isConflict
        ? [{ ...outright, now: disputed.field ? mine : (mine ?? {}) }, ...rest]
        : null,
    addAsNext: asNextHand(match, disputed, rest),
  };
}

/** One change for each hand and field, in an order that the server can take. @param {Queued[]} entries */
function squash(entries) {
  /** @type {Map<unknown, Change>} */
  const bySubject = new Map();
  for (const { change } of entries) {
    if (!change) continue;
    const subject = change.field ?? change.hand;
    bySubject.set(subject, { ...(bySubject.get(subject) ?? change), now: change.now });
  }
  // Emptied hands go first, from the back, because only the last hand can be dropped.
  /** @param {Change} change */
  const turn = ({ hand, now }) => (!hand ? Number.MAX_VALUE : isEmpty(now ?? {}) ? -hand : hand);
  return [...bySubject.values()]
    .map((change) =>
      change.hand && !change.was && isEmpty(change.now ?? {}) ? { ...change, now: null } : change,
    )
    .sort((one, other) => turn(one) - turn(other));
}

/** @param {Match} match @param {Change} disputed @param {Change[]} rest */
function asNextHand(match, { hand, was, now }, rest) {
  if (!hand || isEmpty(now ?? {})) return null;
  /** @param {Hand} version */
  const finished = (version) => isFinished(match.rules, version, bidsItself(match, hand - 1));
  const isOwnDeal = !was || (!finished(was) && finished(now));
  const moved = { hand: match.hands.length + 1, was: null, now };
  if (!isOwnDeal || moved.hand === hand || !applyChange(match, moved).match) return null;
  /** @param {Change} later */
  const follow = (later) =>
    later.hand && later.hand > hand && !later.was
      ? { ...later, hand: later.hand + moved.hand - hand }
      : later;
  return [moved, ...rest.map(follow)];
}

/** Replaces the held entries, under new ids. @param {Outbox} outbox @param {Dispute} dispute @param {Change[]} changes */
export function settle(outbox, { entries }, changes) {
  // Another tab may have settled it already.
  if (!entries.every((entry) => outbox.has(entry))) return;
  const { matchId } = entries[0];
  for (const change of changes) {
    outbox.add({
      matchId,
      change,
      label: change.hand ? `hand ${change.hand}` : `the ${change.field}`,
    });
  }
  for (const entry of [...entries].reverse()) outbox.remove(entry);
}
