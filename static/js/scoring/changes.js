/** @import { Cell, Change, Field, Hand, Match, Rules } from "./types.js" */
/** @import { Fault } from "./check.js" */
/** @import { OnClash } from "./merge.js" */
import { bidsItself, firstFault, handFault } from "./check.js";
import { isEmpty, range, sidesOf } from "./match.js";
import { mergeHand, pick, same, sameHand } from "./merge.js";
import { seatName } from "./names.js";
import { plural, word } from "./words.js";

/** @typedef {{match?: undefined, conflict: boolean, code: string, error: string}} Refusal */
/** @typedef {Refusal | {match: Match, conflict?: undefined, code?: undefined, error?: undefined}} Outcome */

class Clash {
  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }
}

/** @type {OnClash} */
function refuse(_mine, _theirs, code = "changed_meanwhile") {
  throw new Clash(code);
}

/** @type {(hand: number, fault: Fault, conflict?: boolean) => Refusal} */
const refusal = (hand, { code, cause }, conflict = false) => ({
  conflict,
  code,
  error: `Hand ${hand}: ${cause}`,
});

/** @type {OnClash} */
export const preferMine = (mine) => mine;

/** @type {(match: Match, change: Change, clash?: OnClash) => Outcome} */
export function applyChange(match, change, clash = refuse) {
  try {
    if (change.field) return changeField(match, change.field, change, clash);
    return changeHand(match, Number(change.hand), change, clash);
  } catch (error) {
    if (!(error instanceof Clash)) throw error;
    return { conflict: true, code: error.code, error: "Someone else has changed that." };
  }
}

/** A field's value with its defaults filled in. @type {(rules: Rules, field: Field, value: any) => any} */
function speltOut(rules, field, value) {
  if (field === "players")
    return range(rules.table.players).map((seat) => seatName(value?.[seat], seat));
  if (field === "teams") return value ?? sidesOf(rules).map(() => "");
  if (field === "start") return value ?? sidesOf(rules).map(() => ({ score: 0, bags: 0 }));
  return value || null;
}

/** @param {Match} match @param {Field} field */
export const fieldOf = (match, field) => speltOut(match.rules, field, match[field]);

/** @type {(match: Match, field: Field, change: Change, clash: OnClash) => Outcome} */
function changeField(match, field, { was, now }, clash) {
  const [base, theirs, mine] = [was, match[field], now].map((value) =>
    speltOut(match.rules, field, value),
  );
  // Phones start and pause it at the same moments, which is nothing to ask anyone about.
  if (field === "clock") return { match: { ...match, clock: same(base, theirs) ? mine : theirs } };
  if (field === "rules") {
    const rules = mergeValue(base, theirs, mine, clash, true);
    const refused = rulesRefusal(match, rules);
    if (refused) return { ...refused, conflict: !same(rules, mine) };
    // A struck hand is not checked, but its 0 is read under the new rules like any other.
    const hands = match.hands.map((hand) => withNilsSpelt(rules, hand));
    return { match: { ...match, rules, hands } };
  }
  const refused =
    field === "start" && (startRefusal(match.rules, mine) ?? startRefusal(match.rules, base));
  return refused || { match: { ...match, [field]: mergeValue(base, theirs, mine, clash) } };
}

/** Why the same hands cannot be had under other rules, given in full. @type {(match: Match, rules: Rules) => Refusal | undefined} */
function rulesRefusal(match, rules) {
  const [own, other] = [match.rules.table, rules.table];
  if (own.players !== other.players || own.sides !== other.sides) {
    const error = `This match has ${own.players} players on ${own.sides} sides, and those rules are for ${other.players} on ${other.sides}.`;
    return { conflict: false, code: "other_table", error };
  }
  const zero = match.hands.findIndex((hand) => !hand.void && withNilsSpelt(rules, hand) !== hand);
  if (zero >= 0) {
    const cause = "its plain bid of 0 would turn into a nil.";
    return refusal(zero + 1, { code: "zero_would_be_nil", cause });
  }
  const fault = firstFault({ ...match, rules });
  return startRefusal(rules, match.start) ?? (fault ? refusal(fault.hand, fault) : undefined);
}

/** The limit may have been lowered since the sender looked. @type {(rules: Rules, start: Match["start"]) => Refusal | undefined} */
function startRefusal(rules, start) {
  const { limit } = rules.bags;
  const over = start.find(({ bags }) => limit !== null && bags >= limit);
  if (!over) return undefined;
  const error = `A side must start with fewer than ${plural(Number(limit), word(rules, "bag"))}, not ${over.bags}.`;
  return { conflict: false, code: "start_bags_over_limit", error };
}

/**
 * Rules merge setting by setting, and names and starting scores seat by seat.
 * @type {(base: any, theirs: any, mine: any, clash: OnClash, listsAreWhole?: boolean) => any}
 */
function mergeValue(base, theirs, mine, clash, listsAreWhole = false) {
  if (!mine || typeof mine !== "object" || (listsAreWhole && Array.isArray(mine)))
    return pick(base, theirs, mine, clash);
  const merged = Object.keys(mine).map((key) => [
    key,
    mergeValue(base?.[key], theirs?.[key], mine[key], clash, listsAreWhole),
  ]);
  return Array.isArray(mine) ? merged.map(([, value]) => value) : Object.fromEntries(merged);
}

/** A 0 that was entered under other rules may be a nil under these. @type {(rules: Rules, hand: Hand) => Hand} */
function withNilsSpelt(rules, hand) {
  if (rules.nil.points === null || rules.bidding.zero || !hand.bids?.flat().includes(0))
    return hand;
  /** @param {Cell} bid */
  const spelt = (bid) => (bid === 0 ? "nil" : bid);
  return {
    ...hand,
    bids: hand.bids.map((entry) => (Array.isArray(entry) ? entry.map(spelt) : spelt(entry))),
  };
}

/** @type {(match: Match, number: number, change: Change, clash: OnClash) => Outcome} */
function changeHand(match, number, { was, now }, clash) {
  const [base, mine] = [was, now].map((hand) => withNilsSpelt(match.rules, hand ?? {}));
  if (number > match.hands.length + 1) {
    const cause = `the sheet has no hand ${number - 1} before it.`;
    return isEmpty(mine)
      ? { match }
      : refusal(number, { code: "hand_skipped", cause }, Boolean(was));
  }
  const asSent = !mine.void && handFault(match, mine, bidsItself(match, number - 1));
  if (asSent) return refusal(number, asSent);
  if (!now && number < match.hands.length) {
    const cause = "only the last hand can be removed. Strike it out instead.";
    return refusal(number, { code: "not_last_hand", cause });
  }

  const theirs = match.hands[number - 1] ?? {};
  const unseen = !sameHand(match.rules, base, theirs);
  if (!now && unseen && !isEmpty(theirs)) clash(mine, theirs, "removed_over_edit");
  const hands = [...match.hands];
  hands[number - 1] = mergeHand(match.rules, base, theirs, mine, clash);
  if (number === hands.length && isEmpty(hands[number - 1])) hands.pop();
  const fault = firstFault({ ...match, hands });
  return fault ? refusal(fault.hand, fault, unseen) : { match: { ...match, hands } };
}
