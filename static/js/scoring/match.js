// Reading a match's facts. Twin of scorekeeper/scoring/match.py, as each file here is of its namesake.
/** @import { Cell, Entry, Hand, Match, Rules } from "./types.js" */
import { isPlaceholder } from "./names.js";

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

/** Whether any bid, trick or special has been entered. @param {Hand} hand */
export const isPlayed = (hand) =>
  Boolean(hand.specials?.length) || ![...(hand.bids ?? []), ...(hand.tricks ?? [])].every(isBlank);

/** @param {Hand} hand */
export const isBegun = (hand) => Boolean(hand.points) || isPlayed(hand);

/** Whether the hand at `index` is marked as the last, or follows struck ones that were. @type {(match: Match, index: number) => boolean} */
export function isLast({ hands }, index) {
  for (let at = index; at === index || hands[at]?.void; at--) if (hands[at]?.last) return true;
  return false;
}

/** The side that forfeited the match. @param {Match} match */
export const givenUpBy = ({ ended }) => (ended?.startsWith("forfeit") ? Number(ended[8]) : null);

/** @param {Hand} hand */
export const isEmpty = (hand) =>
  !(
    isBegun(hand) ||
    hand.penalties?.length ||
    hand.adjustments?.length ||
    hand.void ||
    hand.last
  ) && hand.dealer === undefined;

/** Whether a side has partners, and no name for the team or any of them. @param {Match} match @param {number} side */
export const isUnnamed = ({ rules, players, teams }, side) =>
  !teams?.[side] &&
  sideSize(rules) > 1 &&
  seatsOf(rules, side).every((seat) => isPlaceholder(players[seat]));

/** A side's name, in the parts that "&" joins. @param {Match} match @param {number} side */
export function sideNameParts(match, side) {
  if (match.teams?.[side]) return [match.teams[side]];
  if (isUnnamed(match, side)) return [`Team ${"ABC"[side]}`];
  return seatsOf(match.rules, side).map((seat) => match.players[seat]);
}

/** @param {Match} match @param {number} side */
export const sideName = (match, side) => sideNameParts(match, side).join(" & ");
