// Only what the keypads or a change of rules can get wrong; the server checks shapes too.
/** @import { Announcement, Hand, Match, Rules } from "./types.js" */
import {
  announcedBy,
  bidsOf,
  blindNumber,
  cells,
  isBlank,
  isGiven,
  isNil,
  penaltyOf,
  sideName,
  sideSize,
  sidesOf,
  specialOf,
  sum,
  total,
  tricksOf,
} from "./match.js";
import { memo } from "./memo.js";

/** @type {ReturnType<typeof memo<{cause: string | undefined, finished: boolean}>>} */
const verdicts = memo();

/** @param {Match} match @returns {{hand: number, cause: string} | null} the first hand at fault */
export function firstFault(match) {
  let open = 0;
  for (const [index, hand] of match.hands.entries()) {
    if (hand.void) continue;
    if (open)
      return { hand: open, cause: "it is not finished, and only the last hand may be left open." };
    const unbid = bidsItself(match, index);
    const { cause, finished } = verdicts(
      hand,
      [match.rules, match.players, match.teams, unbid],
      () => ({
        cause: handFault(match, hand, unbid),
        finished: isFinished(match.rules, hand, unbid),
      }),
    );
    if (cause) return { hand: index + 1, cause };
    if (!finished) open = index + 1;
  }
  return null;
}

/** @param {Match} match @param {number} index */
export const bidsItself = (match, index) =>
  match.rules.bidding.first_hand === "bids_itself" &&
  match.hands.every((hand, earlier) => earlier >= index || hand.void);

/** @param {Rules} rules @param {Hand} hand @param {boolean} unbid */
export const isFinished = (rules, hand, unbid) =>
  sidesOf(rules).every((side) => {
    const special = specialOf(rules, hand, side);
    const hasBid = unbid || special?.replaces_bid || isGiven(bidsOf(hand, side));
    const waits = special?.first && announcedBy(hand, side)?.made === undefined;
    return hasBid && !waits && isGiven(tricksOf(hand, side));
  });

/** @param {Match} match @param {Hand} hand @param {boolean} unbid */
export function handFault(match, hand, unbid) {
  if (unbid && (hand.specials?.length || !(hand.bids ?? []).every(isBlank))) {
    return "the first hand bids itself under these rules, so it can have no bids.";
  }
  const unknown = hand.penalties?.find(({ key }) => !penaltyOf(match.rules, key));
  return [
    ...sidesOf(match.rules).map((side) => bidFault(match, hand, side)),
    trickFault(match.rules, hand),
    ...(hand.specials ?? []).map((announced) => specialFault(match, hand, announced)),
    unknown && `these rules have no penalty "${unknown.key}".`,
  ].find(Boolean);
}

/** @type {(value: unknown, least: number, most: number) => boolean} */
const within = (value, least, most) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** @param {Match} match @param {Hand} hand @param {number} side */
export function bidFault(match, hand, side) {
  const { rules } = match;
  const most = rules.table.tricks;
  for (const bid of cells(bidsOf(hand, side))) {
    const blind = blindNumber(bid);
    if (bid === "nil" && rules.nil.points === null) return "these rules have no nil.";
    if (bid === "blind_nil" && rules.nil.blind_points === null)
      return "these rules have no blind nil.";
    if (isNil(bid)) {
      if (sideSize(rules) > 1 && typeof tricksOf(hand, side) === "number") {
        return `a nil is one player’s, so ${sideName(match, side)} need a trick count each.`;
      }
    } else if (blind !== null) {
      if (!rules.blind.numbers) return "these rules have no blind numbers.";
      if (!within(blind, 1, most)) return `a blind number must be from 1 to ${most}, not ${blind}.`;
    } else if (bid !== null && !within(bid, 0, most)) {
      return `a bid must be from 0 to ${most}, not ${bid}.`;
    }
  }
  return undefined;
}

/** @param {Rules} rules @param {Hand} hand */
export function trickFault(rules, hand) {
  const most = rules.table.tricks;
  const entries = hand.tricks ?? [null];
  const stray = entries.flat().find((count) => count !== null && !within(count, 0, most));
  if (stray !== undefined) return `a trick count must be from 0 to ${most}, not ${stray}.`;
  const taken = sum(entries.map(total));
  const isOff = taken > most || (taken < most && entries.every(isGiven));
  return isOff ? `the tricks add up to ${taken}, but a hand has ${most}.` : undefined;
}

/** @param {Match} match @param {Hand} hand @param {Announcement} announced */
export function specialFault(match, hand, { side, key, made }) {
  const special = specialOf(match.rules, hand, side);
  if (!special) return `these rules have no special bid "${key}".`;
  const [who, tricks] = [sideName(match, side), tricksOf(hand, side)];
  if (special.replaces_bid && !isBlank(bidsOf(hand, side))) {
    return `${special.name} is the whole bid, so ${who} can have no other.`;
  }
  if (made !== undefined && !special.first) {
    return `the tricks decide ${special.name}, so it cannot be marked "made".`;
  }
  if (made && hand.specials?.some((other) => other.made && other.side !== side)) {
    return "two sides cannot both have taken the first tricks.";
  }
  if (made && isGiven(tricks) && total(tricks) < special.tricks) {
    return `${special.name} needs ${special.tricks} tricks, but ${who} took ${total(tricks)}.`;
  }
  if (made === false && total(tricks) === match.rules.table.tricks) {
    return `${who} took every trick, so ${special.name} cannot have failed.`;
  }
  return undefined;
}
