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
  isPlayed,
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
import { plural, word } from "./words.js";

/** @typedef {{code: string, cause: string}} Fault */

/** @type {(code: string, cause: string) => Fault} */
const fault = (code, cause) => ({ code, cause });

/** @type {ReturnType<typeof memo<{found: Fault | undefined, finished: boolean}>>} */
const verdicts = memo();

/** @param {Match} match @returns {(Fault & {hand: number}) | null} the first hand at fault */
export function firstFault(match) {
  let open = 0;
  for (const [index, hand] of match.hands.entries()) {
    if (hand.void) continue;
    if (open) {
      const cause = "it is not finished, and only the last hand may be left open.";
      return { hand: open, code: "hand_left_open", cause };
    }
    const unbid = bidsItself(match, index);
    const { found, finished } = verdicts(
      hand,
      [match.rules, match.players, match.teams, unbid],
      () => ({
        found: handFault(match, hand, unbid),
        finished: isFinished(match.rules, hand, unbid),
      }),
    );
    if (found) return { hand: index + 1, ...found };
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
  Boolean(hand.points) ||
  sidesOf(rules).every((side) => {
    const special = specialOf(rules, hand, side);
    const hasBid = unbid || special?.replaces_bid || isGiven(bidsOf(hand, side));
    const waits = special?.first && announcedBy(hand, side)?.made === undefined;
    return hasBid && !waits && isGiven(tricksOf(hand, side));
  });

/** @param {Match} match @param {Hand} hand @param {boolean} unbid */
export function handFault(match, hand, unbid) {
  const sides = match.rules.table.sides;
  if (hand.points && hand.points.filter(Number.isInteger).length !== sides) {
    return fault(
      "wrong_entry_count",
      `the points need one entry for each of ${sides} sides, not ${hand.points.length}.`,
    );
  }
  if (hand.points && isPlayed(hand)) {
    return fault(
      "typed_with_bids",
      `its score is typed, so it can have no bids or ${word(match.rules, "trick")}s.`,
    );
  }
  if (unbid && (hand.specials?.length || !(hand.bids ?? []).every(isBlank))) {
    return fault(
      "first_hand_has_bids",
      "the first hand bids itself under these rules, so it can have no bids.",
    );
  }
  const unknown = hand.penalties?.find(({ key }) => !penaltyOf(match.rules, key));
  return [
    ...sidesOf(match.rules).map((side) => bidFault(match, hand, side)),
    trickFault(match.rules, hand),
    ...(hand.specials ?? []).map((announced) => specialFault(match, hand, announced)),
    unknown && fault("penalty_not_offered", `these rules have no penalty "${unknown.key}".`),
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
    if (bid === "nil" && rules.nil.points === null)
      return fault("nil_not_offered", "these rules have no nil.");
    if (bid === "blind_nil" && rules.nil.blind_points === null)
      return fault("blind_nil_not_offered", "these rules have no blind nil.");
    if (isNil(bid)) {
      if (sideSize(rules) > 1 && !Array.isArray(bidsOf(hand, side))) {
        return fault(
          "nil_needs_own_bid",
          `a nil is one player’s, so enter each partner’s bid for ${sideName(match, side)}.`,
        );
      }
      if (sideSize(rules) > 1 && typeof tricksOf(hand, side) === "number") {
        return fault(
          "nil_needs_own_tricks",
          `a nil is one player’s, so enter each partner’s ${word(rules, "trick")}s for ${sideName(match, side)}.`,
        );
      }
    } else if (blind !== null) {
      if (!rules.blind.numbers)
        return fault("blind_number_not_offered", "these rules have no blind numbers.");
      if (!within(blind, 1, most))
        return fault(
          "blind_number_out_of_range",
          `a blind number must be from 1 to ${most}, not ${blind}.`,
        );
    } else if (bid !== null && !within(bid, 0, most)) {
      return fault("bid_out_of_range", `a bid must be from 0 to ${most}, not ${bid}.`);
    }
  }
  return undefined;
}

/** @param {Rules} rules @param {Hand} hand */
export function trickFault(rules, hand) {
  const most = rules.table.tricks;
  const trick = word(rules, "trick");
  const entries = hand.tricks ?? [null];
  const stray = entries.flat().find((count) => count !== null && !within(count, 0, most));
  if (stray !== undefined)
    return fault(
      "tricks_out_of_range",
      `a ${trick} count must be from 0 to ${most}, not ${stray}.`,
    );
  const taken = sum(entries.map(total));
  const isOff = taken > most || (taken < most && entries.every(isGiven));
  return isOff
    ? fault("tricks_do_not_add_up", `the ${trick}s add up to ${taken}, but a hand has ${most}.`)
    : undefined;
}

/** @param {Match} match @param {Hand} hand @param {Announcement} announced */
export function specialFault(match, hand, { side, key, made }) {
  const special = specialOf(match.rules, hand, side);
  if (!special) return fault("special_not_offered", `these rules have no special bid "${key}".`);
  const [who, tricks] = [sideName(match, side), tricksOf(hand, side)];
  const trick = word(match.rules, "trick");
  if (special.replaces_bid && !isBlank(bidsOf(hand, side))) {
    return fault(
      "special_with_bid",
      `${special.name} is the whole bid, so there can be no other for ${who}.`,
    );
  }
  if (made !== undefined && !special.first) {
    return fault(
      "special_decided_by_tricks",
      `the ${trick}s decide ${special.name}, so it cannot be marked "made".`,
    );
  }
  if (made && hand.specials?.some((other) => other.made && other.side !== side)) {
    return fault("two_specials_made", `two sides cannot both have taken the first ${trick}s.`);
  }
  if (made && isGiven(tricks) && total(tricks) < special.tricks) {
    return fault(
      "special_short_of_tricks",
      `${special.name} needs ${plural(special.tricks, trick)}, but ${who} took ${total(tricks)}.`,
    );
  }
  if (made === false && total(tricks) === match.rules.table.tricks) {
    return fault(
      "special_cannot_fail",
      `${who} took every ${trick}, so ${special.name} cannot have failed.`,
    );
  }
  return undefined;
}
