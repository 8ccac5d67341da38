// What a person can do about an entry that the server would not take.
/** @import { Change, Match } from "../../scoring/types.js" */
/** @import { Outbox } from "../outbox.js" */
/** @import { Session } from "../session.js" */
/** @import { Held, Queued, Repeat, View } from "../types.js" */
import { applyChange, preferMine } from "../../scoring/changes.js";
import { bidsItself, handFault } from "../../scoring/check.js";
import { score } from "../../scoring/fold.js";
import { isBegun, isEmpty } from "../../scoring/match.js";
import { same, sameHand } from "../../scoring/merge.js";
import { isIdle, netOf, sameSubject } from "../backlog.js";
import { newId } from "../outbox.js";
import { afterChanges, isInPlayAfter, subjectOf, withoutRemoval } from "../replay.js";
import { gistOf, knownTo, placesOf, repeatIn, withoutCharge, withoutChargesOf } from "./charges.js";
import { isAboutContent, isMoot, labelOf } from "./held.js";
import { isDone } from "./objections.js";
import { twoDeals } from "./redeals.js";

/**
 * Each way out is the list of changes that replaces all that wait; null where it is not possible.
 * @typedef {object} Dispute
 * @property {Queued[]} entries
 * @property {Held} held
 * @property {Change} [disputed] all of this device's changes to the hand or field, as one
 * @property {any} [theirs]
 * @property {any} [mine] what using mine would leave
 * @property {Repeat} [repeat] when only a charge is in doubt: keeping theirs drops just that
 * @property {boolean} [areTwoDeals] the hand was dealt again, so the versions are never mixed
 * @property {Change[]} rest the changes to other hands and fields
 * @property {Change[]} keepTheirs
 * @property {Change[] | null} useMine
 * @property {Change[] | null} addMyOthers theirs, with the gaps filled from mine
 * @property {Change[] | null} addAsNext
 * @property {{moved: Change[], left: Change[]} | null} toRematch my hands, as the rematch's first
 */

/** @param {Match} match @param {Change} disputed @param {Queued[]} entries the first of which is held */
function aboutRepeat(match, disputed, [{ known }, ...others]) {
  const after = afterChanges(match, [disputed]);
  const repeat = repeatIn(match, after, Number(disputed.hand), known);
  if (!repeat) return null;
  const mine = subjectOf(after, disputed);
  const rest = others.flatMap((entry) => entry.change ?? []);
  return {
    repeat,
    disputed,
    theirs: withoutCharge(mine, repeat.charge),
    mine,
    rest,
    keepTheirs: [{ ...disputed, now: withoutCharge(disputed.now, repeat.charge) }, ...rest],
    useMine: [disputed, ...rest],
  };
}

/** @param {Session} session */
export function disputeIn({ view, entries, sync }) {
  // Hands cannot be moved on top of others that still wait.
  const isOpen = view.rematch && !sync.outbox.entries(view.rematch).length;
  return disputeOf(view, entries, isOpen ? sync.view(String(view.rematch)) : null);
}

/** @param {View} view @param {Queued[]} entries @param {View | null} [rematch] @returns {Dispute | null} */
function disputeOf(view, entries, rematch) {
  const { match } = view;
  const { held, change } = entries.find((entry) => entry.held) ?? {};
  if (!held || isMoot(view, entries)) return null;
  const stuck = {
    entries,
    held,
    rest: [],
    keepTheirs: [],
    useMine: null,
    addMyOthers: null,
    addAsNext: null,
    toRematch: null,
  };
  if (!change || !isAboutContent(held)) return stuck;
  const doubt = held.code === "charged_meanwhile" && aboutRepeat(match, change, entries);
  if (doubt) return { ...stuck, ...doubt };

  const changes = entries.flatMap((entry) => entry.change ?? []);
  const disputed = withoutRemoval(netFor(match, changes, change));
  // The others stay as they were entered, in an order that is known to work.
  const rest = changes.filter(
    (other) => !sameSubject(other, change) && !isIdle(match, netFor(match, changes, other)),
  );
  const theirs = subjectOf(match, disputed);
  const outright = { ...disputed, was: theirs };
  const deals = twoDeals(match, disputed);
  const settled = deals
    ? applyChange(match, { ...outright, now: deals.mine }).match
    : (applyChange(match, disputed, preferMine).match ?? applyChange(match, outright).match);
  const chosen = settled ? subjectOf(settled, disputed) : disputed.now;
  // A mark as the last hand that came unseen is no part of what is in dispute.
  const mine = theirs?.last && !disputed.was?.last ? { ...chosen, last: true } : chosen;
  // A refusal of one step on the way need not hold for where the steps ended.
  const isChoice = held.status === 409 || !same(disputed.now, change.now);
  const filled = !deals && applyChange(match, disputed, (_, kept) => kept).match;
  const gapsFilled =
    filled && disputed.hand && !isDone(match, theirs, disputed.hand) && subjectOf(filled, disputed);
  const isThird =
    gapsFilled && [theirs, mine].every((each) => !sameHand(match.rules, each ?? {}, gapsFilled));
  const unrelated = withoutStepsOf(change, rest, entries);
  // Their hand keeps the charges that this strike moved on, so the two cannot both stand.
  const movedCharges = disputed.now?.void && unrelated.length < rest.length;
  // Nor is the clock's, which stands whichever version is kept.
  const isTimeUp = disputed.now?.last && changes.some(({ now }) => now?.marked === disputed.hand);
  const kept = isTimeUp ? { ...(deals?.theirs ?? theirs), last: true } : deals?.theirs;
  const stillMine = kept ? [{ ...outright, now: kept }] : [];
  return {
    ...stuck,
    areTwoDeals: Boolean(deals),
    disputed,
    theirs,
    mine,
    rest,
    keepTheirs: [...stillMine.filter((each) => !isIdle(match, each)), ...unrelated],
    useMine:
      settled && isChoice
        ? [{ ...outright, now: disputed.field ? mine : (mine ?? {}) }, ...rest]
        : null,
    addMyOthers: isThird ? [{ ...outright, now: gapsFilled }, ...rest] : null,
    addAsNext: movedCharges ? null : asNextHand(match, disputed, rest),
    toRematch: rematch ? asRematch(match, rematch.match, disputed, rest) : null,
  };
}

/** A penalty that was moved off a struck hand must not count if the strike does not. @param {Change} disputed @param {Change[]} rest @param {Queued[]} entries */
function withoutStepsOf(disputed, rest, entries) {
  const steps = entries.flatMap((each) => (sameSubject(each.change, disputed) && each.steps) || []);
  const alongside = entries.filter((each) => each.steps?.some((step) => steps.includes(step)));
  return rest.filter((change) => !alongside.some((each) => each.change === change));
}

/** All changes to the same hand or field as `one`, as one. @param {Match} match @param {Change[]} changes @param {Change} one */
const netFor = (match, changes, one) =>
  netOf(
    match,
    changes.filter((each) => sameSubject(each, one)),
  );

/** A hand as it moves elsewhere. The charges that it had already stay behind. @param {Change} change */
const ownPart = ({ was, now }) => withoutChargesOf(now ?? {}, was);

/** The hands that this phone began after `hand`, and its other changes. @param {Match} match @param {Change[]} rest @param {number} hand */
function splitOffLater(match, rest, hand) {
  const later = rest
    .filter((each) => each === rest.find((first) => sameSubject(first, each)))
    .map((each) => netFor(match, rest, each))
    .filter((each) => Number(each.hand) > hand && !isBegun(each.was ?? {}))
    .sort((one, other) => Number(one.hand) - Number(other.hand));
  return { later, others: rest.filter((each) => !later.some((mine) => sameSubject(mine, each))) };
}

/** Sides are known by their seats, so the seats must be the same. @param {Match} match @param {Match} rematch @param {Change} disputed @param {Change[]} rest */
function asRematch(match, rematch, disputed, rest) {
  const { hand, was, now } = disputed;
  const isOwnDeal = !isBegun(was ?? {}) && isBegun(now ?? {});
  if (!hand || !isOwnDeal || !score(match).result || !same(match.players, rematch.players))
    return null;
  if (handFault(rematch, now, bidsItself(rematch, 0))) return null;
  const { later, others } = splitOffLater(match, rest, hand);
  const moved = [disputed, ...later].map((each, index) => ({
    hand: index + 1,
    was: null,
    now: { ...ownPart(each), dealer: undefined, last: undefined },
  }));
  return { moved, left: others };
}

/** @param {Match} match @param {Change} disputed @param {Change[]} rest @returns {Change[] | null} */
function asNextHand(match, disputed, rest) {
  const [{ hand, was }, now] = [disputed, ownPart(disputed)];
  if (!hand || isEmpty(now)) return null;
  const isOwnDeal = !was || (!isDone(match, was, hand) && isDone(match, now, hand));
  const { length } = match.hands;
  const last = match.hands[length - 1];
  // Two versions that grew from the same bids are one deal.
  const isOtherDeal = length > hand || (length === hand && isBegun(last) && !isBegun(was ?? {}));
  // The table may be bidding already. Mine then goes before that hand, which moves along.
  const bidding =
    isOtherDeal && !isDone(match, last, length) && isDone(match, now, hand) ? last : null;
  const moved = { hand: bidding ? length : length + 1, was: bidding, now };
  if (!isOwnDeal || (moved.hand === hand && !bidding) || !applyChange(match, moved).match)
    return null;
  const { later: mine, others } = splitOffLater(match, rest, hand);
  const later = mine.map((each, index) => ({
    hand: moved.hand + index + 1,
    was: null,
    now: ownPart(each),
  }));
  // The hand that moves along has been dealt.
  const dealer = bidding?.dealer ?? score(match).hands[length - 1]?.dealer;
  const done = later.filter((each) => isDone(match, each.now, each.hand));
  const next = moved.hand + done.length + 1;
  return [
    moved,
    ...done,
    ...(bidding ? [{ hand: next, was: null, now: { ...bidding, dealer } }] : []),
    ...later.filter((each) => !done.includes(each)),
    ...others.map((each) => (bidding && each.hand === length ? { ...each, hand: next } : each)),
  ];
}

/** All else waits as it was, and may still be asked about. @param {Outbox} outbox @param {Match} match @param {Queued[]} entries @param {Repeat} repeat @param {Change} change */
function settleRepeat(outbox, match, [held, ...others], { charge }, change) {
  const shown = placesOf(match, [gistOf(charge)]);
  const known = { ...held.known, ...shown };
  outbox.put({ ...held, id: newId(), tried: false, held: undefined, change, known });
  outbox.remove(held);
  for (const entry of others.filter((each) => each.known))
    outbox.put({ ...entry, known: { ...entry.known, ...shown } });
}

/** Replaces the held entries, under new ids. @param {Outbox} outbox @param {View} view @param {Dispute} dispute @param {Change[]} changes */
function replaceHeld(outbox, view, { entries, keepTheirs, toRematch, repeat }, changes) {
  // Another tab may have settled it already.
  if (!entries.every((entry) => outbox.has(entry))) return;
  if (repeat) {
    settleRepeat(outbox, view.match, entries, repeat, changes[0]);
    return;
  }
  /** @type {(matchId: string, change: Change, more: Pick<Queued, "inPlay" | "steps" | "isApart" | "known">) => void} */
  const add = (matchId, change, more) =>
    outbox.add({ matchId, change, label: labelOf(change), ...more });
  const moves = changes === toRematch?.left;
  if (moves && view.rematch)
    for (const change of toRematch.moved) add(view.rematch, change, { inPlay: true });
  // Someone who keeps their own entries in a match that is over has been shown what they do to it.
  const knowsEnd = !moves && changes !== keepTheirs && score(view.match).result;
  for (const [place, change] of changes.entries()) {
    const entry = entries.find((each) => each.change === change);
    const inPlay = entry ? entry.inPlay : isInPlayAfter(view.match, changes.slice(0, place));
    // A hand that was moved along may land on one of mine, and the two must agree or be asked about.
    const isApart = entry
      ? entry.isApart
      : changes.slice(0, place).some((each) => sameSubject(each, change));
    const known = knownTo(entry ? [entry] : entries);
    add(view.id, change, { inPlay: inPlay && !knowsEnd, steps: entry?.steps, isApart, known });
  }
  for (const entry of [...entries].reverse()) outbox.remove(entry);
}

/** @param {Session} session @param {Dispute} dispute @param {Change[]} changes */
export function settle({ sync, view, steps }, dispute, changes) {
  replaceHeld(sync.outbox, view, dispute, changes);
  // The steps describe entries that no longer exist in that form, but the choice can be undone.
  steps.clear();
  const { disputed, mine, theirs, keepTheirs, useMine } = dispute;
  if (disputed && (changes === keepTheirs || changes === useMine)) {
    const [was, now, label] =
      changes === useMine ? [theirs, mine, "using mine"] : [mine, theirs, "keeping theirs"];
    steps.add({
      id: newId(),
      label: `${label} in ${labelOf(disputed)}`,
      changes: [{ ...disputed, was, now }],
    });
  }
}
