// Which hand is in play, and what to ask about it next.
/** @import { Hand, Match, Sheet } from "../../scoring/types.js" */
/** @import { Deal, Place, Question } from "../types.js" */
import { bidsItself } from "../../scoring/check.js";
import {
  announcedBy,
  bidsOf,
  cells,
  isBlank,
  isNil,
  range,
  seatsOf,
  sideName,
  sideSize,
  sidesOf,
  specialOf,
  sum,
  total,
  tricksOf,
} from "../../scoring/match.js";

/** The open hand's number, or else the next one's. @param {Sheet} sheet */
export const numberInPlay = ({ hands }) =>
  hands.findIndex(({ state }) => state === "open") + 1 || hands.length + 1;

/** @type {(match: Match, sheet: Sheet, number: number, byPlayer: boolean) => Deal} */
export function dealAt(match, sheet, number, byPlayer) {
  const { players } = match.rules.table;
  const earlier = match.hands.slice(0, number - 1);
  const was = match.hands[number - 1] ?? null;
  // A dealer named on a hand that was thrown in deals again.
  const redeals = earlier.at(-1)?.void ? earlier.at(-1)?.dealer : undefined;
  const hand = was ?? (redeals === undefined ? {} : { dealer: redeals });
  const next = earlier.reduce(
    (seat, each) => (each.void ? seat : ((each.dealer ?? seat) + 1) % players),
    players - 1,
  );
  const before = sheet.hands
    .slice(0, number - 1)
    .reverse()
    .find((row) => row.sides)?.sides;
  return {
    match,
    sheet,
    number,
    was,
    hand,
    dealer: hand.dealer ?? next,
    unbid: bidsItself(match, number - 1),
    totals: before?.map((side) => side.total) ?? match.start.map((start) => start.score),
    bags: (before ?? match.start).map((side) => side.bags),
    byPlayer,
  };
}

/** @param {Match} match @param {Place} place */
export const nameOf = (match, { side, partner }) =>
  partner === null ? sideName(match, side) : match.players[seatsOf(match.rules, side)[partner]];

/** @param {Hand} hand @param {"bids" | "tricks"} kind @param {Place} place */
export function valueAt(hand, kind, { side, partner }) {
  const entry = hand[kind]?.[side] ?? null;
  if (Array.isArray(entry)) return partner === null ? null : entry[partner];
  return partner === null ? entry : null;
}

/** @param {Place} one @param {Place | null | undefined} other */
export const samePlace = (one, other) => one.side === other?.side && one.partner === other.partner;

/** Who bids, in order from the dealer's left. @param {Deal} deal @returns {Place[]} */
export function bidPlaces({ match: { rules }, hand, dealer, unbid }) {
  const { players, sides } = rules.table;
  return range(unbid ? 0 : players).flatMap((turn) => {
    const seat = (dealer + 1 + turn) % players;
    const side = seat % sides;
    const entry = bidsOf(hand, side);
    const asksEach = rules.bidding.by === "player" && !specialOf(rules, hand, side)?.replaces_bid;
    const isSplit = sideSize(rules) > 1 && (isBlank(entry) ? asksEach : Array.isArray(entry));
    if (isSplit) return /** @type {Place} */ ({ side, partner: Math.floor(seat / sides) });
    return turn < sides ? { side, partner: null } : [];
  });
}

/** Whose tricks are counted, side by side. @param {Deal} deal @returns {Place[]} */
export function trickPlaces({ match: { rules }, hand, byPlayer }) {
  return sidesOf(rules).flatMap((side) => {
    const entry = tricksOf(hand, side);
    const asksEach = byPlayer || cells(bidsOf(hand, side)).some(isNil);
    const isSplit = sideSize(rules) > 1 && (isBlank(entry) ? asksEach : Array.isArray(entry));
    /** @type {(number | null)[]} */
    const partners = isSplit ? range(sideSize(rules)) : [null];
    return partners.map((partner) => ({ side, partner }));
  });
}

/** @param {Deal} deal */
export const uncounted = (deal) =>
  trickPlaces(deal).filter((place) => valueAt(deal.hand, "tricks", place) === null);

/** @param {Deal} deal */
export const tricksLeft = ({ match, hand }) =>
  match.rules.table.tricks - sum((hand.tricks ?? []).map(total));

/** Null when the hand is finished. @param {Deal} deal @returns {Question | null} */
export function nextQuestion(deal) {
  const { hand, match } = deal;
  if (hand.points) return null;
  const bidder = bidPlaces(deal).find(
    (place) =>
      valueAt(hand, "bids", place) === null &&
      !specialOf(match.rules, hand, place.side)?.replaces_bid,
  );
  if (bidder) return { type: "bid", ...bidder };
  // A nil first: it is what the table wants to know, and the last count is never asked.
  const missing = uncounted(deal);
  const taker =
    missing.find((place) => place.partner !== null && isNil(valueAt(hand, "bids", place))) ??
    missing[0];
  if (taker) return { type: "tricks", ...taker };
  const side = sidesOf(match.rules).find(
    (each) =>
      specialOf(match.rules, hand, each)?.first && announcedBy(hand, each)?.made === undefined,
  );
  return side === undefined ? null : { type: "made", side, partner: null };
}
