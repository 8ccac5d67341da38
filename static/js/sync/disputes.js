// What a person can do about an entry that the server would not take.
/** @import { Change, Hand, Match } from "../scoring/types.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Held, Queued, View } from "./types.js" */
import { applyChange, preferMine } from "../scoring/changes.js";
import { bidsItself, isFinished } from "../scoring/check.js";
import { isEmpty } from "../scoring/match.js";
import { same, sameHand } from "../scoring/merge.js";
import { subjectOf, withoutRemoval } from "./replay.js";

/**
 * Each way out is the list of changes that replaces all that wait; null where it is not possible.
 * @typedef {object} Dispute
 * @property {Queued[]} entries
 * @property {Held} held
 * @property {Change} [disputed] all of this device's changes to the hand or field, as one
 * @property {any} [theirs]
 * @property {any} [mine] what using mine would leave
 * @property {Change[]} keepTheirs
 * @property {Change[] | null} useMine
 * @property {Change[] | null} addMyOthers theirs, with the gaps filled from mine
 * @property {Change[] | null} addAsNext
 */

/** @param {View} view @param {Queued[]} entries @returns {Dispute | null} */
export function disputeOf({ match }, entries) {
  const { held, change } = entries.find((entry) => entry.held) ?? {};
  if (!held) return null;
  const stuck = {
    entries,
    held,
    keepTheirs: [],
    useMine: null,
    addMyOthers: null,
    addAsNext: null,
  };
  if (!change || ![409, 422].includes(held.status)) return stuck;

  const changes = squash(entries);
  /** @param {Change} other */
  const isDisputed = (other) => other.hand === change.hand && other.field === change.field;
  const disputed = withoutRemoval(changes.find(isDisputed) ?? change);
  const rest = changes.filter((other) => !isDisputed(other) && !same(other.was, other.now));
  const theirs = subjectOf(match, disputed);
  const outright = { ...disputed, was: theirs };
  const settled =
    applyChange(match, disputed, preferMine).match ?? applyChange(match, outright).match;
  const mine = settled ? subjectOf(settled, disputed) : disputed.now;
  // A refusal of one step on the way need not hold for where the steps ended.
  const isChoice = held.status === 409 || !same(disputed.now, change.now);
  const filled = applyChange(match, disputed, (_, kept) => kept).match;
  const gapsFilled =
    filled && disputed.hand && !isDone(match, theirs, disputed.hand) && subjectOf(filled, disputed);
  const isThird =
    gapsFilled && [theirs, mine].every((each) => !sameHand(match.rules, each ?? {}, gapsFilled));
  return {
    ...stuck,
    disputed,
    theirs,
    mine,
    keepTheirs: rest,
    useMine:
      settled && isChoice
        ? [{ ...outright, now: disputed.field ? mine : (mine ?? {}) }, ...rest]
        : null,
    addMyOthers: isThird ? [{ ...outright, now: gapsFilled }, ...rest] : null,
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

/** @param {Match} match @param {Hand | null} hand @param {number} number */
const isDone = (match, hand, number) =>
  Boolean(hand && (hand.void || isFinished(match.rules, hand, bidsItself(match, number - 1))));

/** @param {Match} match @param {Change} disputed @param {Change[]} rest @returns {Change[] | null} */
function asNextHand(match, { hand, was, now }, rest) {
  if (!hand || isEmpty(now ?? {})) return null;
  const isOwnDeal = !was || (!isDone(match, was, hand) && isDone(match, now, hand));
  const { length } = match.hands;
  // The table may be bidding already. Mine then goes before that hand, which moves along.
  const bidding =
    length > hand && !isDone(match, match.hands[length - 1], length) && isDone(match, now, hand)
      ? match.hands[length - 1]
      : null;
  const moved = { hand: bidding ? length : length + 1, was: bidding, now };
  if (!isOwnDeal || moved.hand === hand || !applyChange(match, moved).match) return null;
  const mine = rest.filter((each) => each.hand && each.hand > hand && !each.was);
  const later = mine.map((each) => ({ ...each, hand: Number(each.hand) + moved.hand - hand }));
  const done = later.filter((each) => isDone(match, each.now, each.hand));
  return [
    moved,
    ...done,
    ...(bidding ? [{ hand: moved.hand + done.length + 1, was: null, now: bidding }] : []),
    ...later.filter((each) => !done.includes(each)),
    ...rest.filter((each) => !mine.includes(each)),
  ];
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
