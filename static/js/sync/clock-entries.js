// A phone that was asleep or had no signal worked its clock from an old copy of the match. What the
// clock entered is nobody's decision, so it is put right against each new copy, and nobody is asked.
/** @import { Change, Match } from "../scoring/types.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Queued, View } from "./types.js" */
import { score } from "../scoring/fold.js";
import { isBegun } from "../scoring/match.js";
import { same } from "../scoring/merge.js";
import { dealAt, numberInPlay } from "../table/model/deal.js";
import { marking, unmarking } from "../table/model/last-hand.js";
import { replay } from "./replay.js";

/** @param {Match["clock"]} clock */
const hasRunOut = (clock) => typeof clock?.marked === "number";

/** Call when the server's `view` has taken the place of `known`. @param {Outbox} outbox @param {View | null} known @param {View} view */
export function reviseClockEntries(outbox, known, { id, match: stored }) {
  const waiting = outbox.entries(id);
  const ofClock = waiting.filter(({ change }) => change?.field === "clock");
  const isInQuestion = ofClock.length || (waiting.length && stored.clock);
  if (!known || !isInQuestion || waiting.some((each) => each.recover || each.restores)) return;
  const newest = ofClock.at(-1);
  // Taking back the first bid resets the clock, unless the others have played on.
  if (newest && !newest.change?.now && replay(stored, waiting).hands.some(isBegun))
    outbox.remove(newest);

  const rings = ofClock.filter(({ change }) => change?.now?.marked && !hasRunOut(change.was));
  const ranOutAs = rings.at(-1)?.change?.now;
  const inPlay = numberInPlay(score(stored));
  const isOver = score(stored).result;
  const mine = replay(known.match, waiting);
  // Had anything here been entered after time, the clock would have run out here first.
  const reached = ranOutAs?.marked ?? (hasRunOut(mine.clock) ? 0 : numberInPlay(score(mine)));
  const theirs = Number(stored.clock?.marked);
  if (!isOver && theirs < reached && theirs >= inPlay && stored.hands[theirs - 1]?.last) {
    /** @param {Change} change */
    const entry = (change) => ({ matchId: id, change, label: "the clock", byClock: true });
    /** @type {Change} */
    const moved = { field: "clock", was: stored.clock, now: { ...stored.clock, marked: reached } };
    for (const each of rings) outbox.remove(each);
    // The table had played past the hand that the others last heard of, so their mark moves on.
    outbox.addFirst([...unmarking(stored, theirs), moved].map(entry));
    if (!ranOutAs && !score(mine).result)
      outbox.add(entry(marking(dealAt(mine, score(mine), reached, false))));
  } else if (ranOutAs && !stored.hands[reached - 1]?.last) {
    // A table that took the mark back has played on by choice, and must not be timed out again.
    const isTakenBack = !mine.hands[reached - 1]?.last;
    const isStillTrue =
      !isOver &&
      (inPlay <= reached || isTakenBack) &&
      (stored.rules.end.minutes ?? Number.POSITIVE_INFINITY) * 60 <= ranOutAs.spent &&
      ofClock.some(({ change }) => same(change?.was, stored.clock));
    if (isStillTrue) return;
    for (const each of rings) outbox.remove(each);
    dropMark(outbox, waiting, reached);
  }
}

/** @param {Outbox} outbox @param {Queued[]} waiting @param {number} hand */
function dropMark(outbox, waiting, hand) {
  for (const entry of waiting) {
    if (entry.change?.hand !== hand) continue;
    const [was, now] = [entry.change.was, entry.change.now].map(
      (version) => version && { ...version, last: undefined },
    );
    if (same(was ?? {}, now)) outbox.remove(entry);
    else outbox.put({ ...entry, change: { hand, was, now } });
  }
}
