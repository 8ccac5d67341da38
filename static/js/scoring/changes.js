/** @import { Change, Field, Match } from "./types.js" */
/** @import { OnClash } from "./merge.js" */
import { bidsItself, firstFault, handFault } from "./check.js";
import { isEmpty, sidesOf } from "./match.js";
import { mergeHand, pick, sameHand } from "./merge.js";

/** @typedef {{match?: Match, conflict?: boolean, error?: string}} Outcome */

const CLASH = Symbol("clash");

/** @type {OnClash} */
function refuse() {
  throw CLASH;
}

/** @type {OnClash} */
export const preferMine = (mine) => mine;

/** @type {(match: Match, change: Change, clash?: OnClash) => Outcome} */
export function applyChange(match, change, clash = refuse) {
  try {
    if (change.field) return { match: changeField(match, change.field, change, clash) };
    return changeHand(match, Number(change.hand), change, clash);
  } catch (error) {
    if (error !== CLASH) throw error;
    return { conflict: true, error: "Someone else has changed that." };
  }
}

/** @param {Match} match @param {Field} field @returns {any} */
export const fieldOf = (match, field) =>
  match[field] ?? (field === "teams" ? sidesOf(match.rules).map(() => "") : null);

/** @type {(match: Match, field: Field, change: Change, clash: OnClash) => Match} */
function changeField(match, field, { was, now }, clash) {
  /** @type {(base: any, theirs: any, mine: any) => any} */
  const merge = (base, theirs, mine) => {
    if (!mine || typeof mine !== "object") return pick(base, theirs, mine, clash);
    const merged = Object.keys(mine).map((key) => [
      key,
      merge(base?.[key], theirs[key], mine[key]),
    ]);
    return Array.isArray(mine) ? merged.map(([, value]) => value) : Object.fromEntries(merged);
  };
  return { ...match, [field]: merge(was, fieldOf(match, field), now) };
}

/** @type {(match: Match, number: number, change: Change, clash: OnClash) => Outcome} */
function changeHand(match, number, { was, now }, clash) {
  const [base, theirs, mine] = [was ?? {}, match.hands[number - 1] ?? {}, now ?? {}];
  if (number > match.hands.length + 1) {
    const error = `Hand ${number}: the sheet has no hand ${number - 1} before it.`;
    return isEmpty(mine) ? { match } : { conflict: Boolean(was), error };
  }
  const cause = !mine.void && handFault(match, mine, bidsItself(match, number - 1));
  if (cause) return { error: `Hand ${number}: ${cause}` };
  const hands = [...match.hands];
  hands[number - 1] = mergeHand(match.rules, base, theirs, mine, clash);
  if (number === hands.length && isEmpty(hands[number - 1])) hands.pop();
  const fault = firstFault({ ...match, hands });
  if (!fault) return { match: { ...match, hands } };
  const conflict = !sameHand(match.rules, base, theirs);
  return { conflict, error: `Hand ${fault.hand}: ${fault.cause}` };
}
