// Reading a match's facts. Twin of scorekeeper/scoring/match.py, as each file here is of its namesake.
/** @import { Cell, Entry, Hand, Match, Rules } from "./types.js" */

/** A plain loop, which is many times quicker than `Array.from`. @param {number} count */
export function range(count) {
  const numbers = [];
  while (numbers.length < count) numbers.push(numbers.length);
  return numbers;
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((all, each) => all + each, 0);

/** @param {Rules} rules */
export const sidesOf = (rules) => range(rules.table.sides);

/** @param {Rules} rules */
export const sideSize = ({ table }) => table.players / table.sides;

/** @type {(rules: Rules, side: number) => number[]} */
export const seatsOf = (rules, side) =>
  range(sideSize(rules)).map((partner) => side + partner * rules.table.sides);

/** @param {Entry} bid */
export const isNil = (bid) => bid === "nil" || bid === "blind_nil";

/** @param {Entry} bid */
export const blindNumber = (bid) =>
  typeof bid === "string" && bid.startsWith("blind ") ? Number(bid.slice(6)) : null;

/** @type {(entry: Entry) => Cell[]} */
export const cells = (entry) => (Array.isArray(entry) ? entry : [entry]);

/** @param {Entry} entry */
export const isGiven = (entry) => !cells(entry).includes(null);

/** @param {Entry} entry */
export const isBlank = (entry) => cells(entry).every((cell) => cell === null);

/** @param {Entry} entry */
export const total = (entry) => sum(cells(entry).filter((cell) => typeof cell === "number"));

/** @type {(hand: Hand, side: number) => Entry} */
export const bidsOf = (hand, side) => hand.bids?.[side] ?? null;

/** @type {(hand: Hand, side: number) => Entry} */
export const tricksOf = (hand, side) => hand.tricks?.[side] ?? null;

/** @param {Hand} hand @param {number} side */
export const announcedBy = (hand, side) => hand.specials?.find((each) => each.side === side);

/** @param {Rules} rules @param {Hand} hand @param {number} side */
export function specialOf(rules, hand, side) {
  const announced = announcedBy(hand, side);
  return announced && rules.specials.find(({ key }) => key === announced.key);
}

/** @param {Rules} rules @param {string} key */
export const penaltyOf = (rules, key) => rules.penalties.find((each) => each.key === key);

/** Whether any bid or trick has been entered. @param {Hand} hand */
export const isBegun = (hand) =>
  Boolean(hand.specials?.length) || ![...(hand.bids ?? []), ...(hand.tricks ?? [])].every(isBlank);

/** @param {Hand} hand */
export const isEmpty = (hand) =>
  !(isBegun(hand) || hand.penalties?.length || hand.adjustments?.length || hand.void) &&
  hand.dealer === undefined;

/** @param {number} seat */
export const placeholder = (seat) => `Player ${seat + 1}`;

/** @param {string} name */
export const isPlaceholder = (name) => /^player [1-6]$/i.test(name);

/** @param {Match} match @param {number} side */
export function sideName(match, side) {
  const seats = seatsOf(match.rules, side);
  const names = seats.map((seat) => match.players[seat]);
  const unnamed = names.length > 1 && names.every(isPlaceholder);
  const joined = unnamed
    ? `Players ${seats.map((seat) => seat + 1).join(" & ")}`
    : names.join(" & ");
  return match.teams?.[side] || joined;
}
