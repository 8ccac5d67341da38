// What waits for one match is judged, and sent, by its net effect on each hand and field.
/** @import { Change, Hand, Match } from "../scoring/types.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Held, Queued } from "./types.js" */
import { applyChange, fieldOf, preferMine } from "../scoring/changes.js";
import { score } from "../scoring/fold.js";
import { mergeHand, same, sameHand } from "../scoring/merge.js";
import { knownTo, noteOwnCharges } from "./disputes/charges.js";
import { objectionTo } from "./disputes/objections.js";
import { newId } from "./outbox.js";
import { subjectOf } from "./replay.js";
import { Steps } from "./steps.js";

/** @typedef {{entries: Queued[], change: Change, isIdle: boolean, after?: Match, code?: string, held?: Held}} Verdict */

/** @param {Change | undefined} one @param {Change | undefined} other */
export const sameSubject = (one, other) => one?.hand === other?.hand && one?.field === other?.field;

/** @type {(match: Match, change: Change, one: any, other: any) => boolean} */
const sameVersion = ({ rules }, { hand }, one, other) =>
  hand ? sameHand(rules, one ?? {}, other ?? {}) : same(one, other);

/**
 * What other phones entered in between goes into `was`, since it was seen and is not this phone's doing.
 * @param {Match} match @param {Change} first @param {Change} next @returns {Change}
 */
function joined(match, first, next) {
  if (same(first.now, next.was)) return { ...next, was: first.was };
  const { field } = first;
  if (!field) {
    const [origin, left, seen, now] = [first.was, first.now, next.was, next.now].map(
      (hand) => hand ?? {},
    );
    /** @type {(base: Hand, theirs: Hand, mine: Hand) => Hand} */
    const merge = (base, theirs, mine) => mergeHand(match.rules, base, theirs, mine, preferMine);
    // An entry that no longer fits, as under new rules, is off the screen. Nobody removed it.
    const whole = merge(origin, seen, left);
    return { ...next, was: merge(left, whole, origin), now: merge(seen, whole, now) };
  }
  const back = { field, was: first.now, now: first.was };
  const seen = applyChange({ ...match, [field]: next.was }, back, preferMine).match;
  return { ...next, was: seen ? fieldOf(seen, field) : first.was };
}

/** Changes to one hand or field, as one. @param {Match} match @param {Change[]} changes */
export const netOf = (match, changes) => changes.reduce((net, next) => joined(match, net, next));

/** Whether the match is already as a change would leave it. @param {Match} stored @param {Change} change */
export function isIdle(stored, change) {
  const theirs = subjectOf(stored, change);
  if ([change.was, theirs].some((each) => sameVersion(stored, change, each, change.now)))
    return true;
  const { match } = applyChange(stored, change, preferMine);
  return Boolean(match && sameVersion(stored, change, theirs, subjectOf(match, change)));
}

/** @param {Match} stored @param {Queued[]} entries all for one hand or field @returns {Verdict} */
function judge(stored, entries) {
  const changes = entries.flatMap((entry) => entry.change ?? []);
  const change = netOf(stored, changes);
  if (isIdle(stored, change)) return { entries, change, isIdle: true };
  const { match: after, conflict, code, error = "" } = applyChange(stored, change);
  // The twin checks less than the server, which therefore words any other refusal.
  const clash = conflict ? { status: 409, code, error } : undefined;
  const asOne = { ...entries[0], known: knownTo(entries) };
  const held = after ? objectionTo(stored, after, change, asOne) : clash;
  return { entries, change, isIdle: false, after, code, held };
}

/** What a strike moved to another hand must not go ahead of it, since the strike may be given up. @param {Queued} entry @param {Queued[]} waiting */
function awaitsStrike(entry, waiting) {
  return waiting.slice(0, waiting.indexOf(entry)).some(({ change, steps }) => {
    const isAlongside = steps?.some((step) => entry.steps?.includes(step));
    if (!isAlongside || sameSubject(change, entry.change)) return false;
    return waiting.filter((each) => sameSubject(each.change, change)).at(-1)?.change?.now?.void;
  });
}

/** The oldest entry, with the later ones that can go as one with it. @param {Match} stored @param {Queued[]} waiting */
export function verdictOn(stored, waiting) {
  const [first] = waiting;
  const end = waiting.findIndex(
    (entry) => entry !== first && (entry.tried || entry.isApart || !entry.change),
  );
  const open = end < 0 ? waiting : waiting.slice(0, end);
  const all = open.filter(({ change }) => sameSubject(change, first.change));
  const cut = all.findIndex((entry) => awaitsStrike(entry, waiting));
  const alike = cut < 0 ? all : all.slice(0, cut);
  const whole = judge(stored, alike);
  const run = alike.filter((entry, place) => entry === waiting[place]);
  const isOutOfTurn = whole.code && (!whole.held || whole.code === "hand_left_open");
  if (!isOutOfTurn || run.length === alike.length) return whole;
  // Where it ends may need the entries in between, such as a change of rules.
  const part = judge(stored, run);
  return part.after && !part.held ? part : whole;
}

/**
 * An entry that got no answer may have been applied, or may be yet. Only sending it again as it is
 * settles that, so it goes alone, unless the match lacks it and a person must be asked first.
 * @param {Match} stored @param {Queued} entry @param {Verdict} net
 */
function mustGoAgain(stored, entry, net) {
  if (entry.tried === false) return false;
  const alone = judge(stored, [entry]);
  return !alone.after || !(alone.held || net.held);
}

/**
 * Whether a match's oldest entry can be sent as it is. If not, it has been joined with later ones,
 * dropped for coming to nothing, or held for a person.
 * @param {Outbox} outbox @param {Match} stored just fetched @param {string} matchId
 */
export function prepare(outbox, stored, matchId) {
  const waiting = outbox.entries(matchId);
  const verdict = verdictOn(stored, waiting);
  const { entries, change, held, after } = verdict;
  const [first] = entries;
  if (mustGoAgain(stored, first, verdict)) return true;
  if (entries.length === 1 && !verdict.isIdle) {
    if (held) outbox.put({ ...first, tried: false, held });
    return !held;
  }
  forgetAgreedSteps(new Steps(outbox.store, matchId), stored, entries);
  if (!verdict.isIdle) {
    const label = entries[entries.length - 1].label;
    const steps = entries.flatMap((entry) => entry.steps ?? []);
    outbox.put({
      ...first,
      id: newId(),
      tried: false,
      change,
      label,
      steps,
      known: knownTo(entries),
    });
  }
  for (const entry of entries) outbox.remove(entry);
  if (verdict.isIdle) noteOwnCharges(outbox, matchId, change);
  const goesAhead = entries.some((entry, place) => entry !== waiting[place]);
  if (goesAhead && after && score(after).result && !score(stored).result) {
    // That ending is this phone's own, so what it overtook has not come late.
    for (const entry of waiting.filter((each) => !entries.includes(each)))
      outbox.put({ ...entry, inPlay: false });
  }
  return false;
}

/** What another phone had entered too is not this one's to undo. @param {Steps} steps @param {Match} stored @param {Queued[]} entries */
function forgetAgreedSteps(steps, stored, entries) {
  let match = stored;
  for (const { id, change } of entries) {
    if (!change) continue;
    if (isIdle(match, change)) steps.forget(id);
    match = applyChange(match, change, preferMine).match ?? match;
  }
}

/**
 * The server says that an entry changed nothing, so the next for that hand or field starts where it
 * did: correcting a bid that another phone made too is then a clash, and undoing it does nothing.
 * @param {Outbox} outbox @param {Match} stored @param {Queued} entry
 */
export function passOn(outbox, stored, { id, matchId, change }) {
  new Steps(outbox.store, matchId).forget(id);
  const next = outbox
    .entries(matchId)
    .find((each) => each.id !== id && sameSubject(each.change, change));
  if (change && next?.change && !next.tried)
    outbox.put({ ...next, change: netOf(stored, [change, next.change]) });
}
