// What an answer does to a hand, including all that follows from it without asking.
/** @import { Cell, Entry, Hand, Rules, Special } from "../../scoring/types.js" */
/** @import { Answer, Deal, Place, Question } from "../types.js" */
import {
  announcedBy,
  bidsOf,
  blindNumber,
  cells,
  isBlank,
  isGiven,
  isNil,
  range,
  sideSize,
  sidesOf,
  specialOf,
  total,
  tricksOf,
} from "../../scoring/match.js";
import { bidWord, plural, word } from "../../scoring/words.js";
import { nameOf, samePlace, trickPlaces, tricksLeft, uncounted, valueAt } from "./deal.js";

/** @type {(rules: Rules, hand: Hand, kind: "bids" | "tricks", place: Place, value: Entry) => Hand} */
export function withValue(rules, hand, kind, { side, partner }, value) {
  const entries = sidesOf(rules).map((each) => hand[kind]?.[each] ?? null);
  /** @param {number} each */
  const cell = (each) =>
    each === partner ? /** @type {Cell} */ (value) : valueAt(hand, kind, { side, partner: each });
  entries[side] = partner === null ? value : range(sideSize(rules)).map(cell);
  return { ...hand, [kind]: entries };
}

/** Null takes the side's special away. @type {(hand: Hand, side: number, key: string | null, made?: boolean) => Hand} */
export function withSpecial(hand, side, key, made) {
  const others = (hand.specials ?? []).filter((each) => each.side !== side);
  const specials =
    key === null ? others : [...others, { side, key, made }].sort((a, b) => a.side - b.side);
  return { ...hand, specials: specials.length ? specials : undefined };
}

/** Fills in the last count, and whether a Mo was made where the counts leave no doubt. @param {Deal} deal @param {Hand} changed */
function workOut(deal, changed) {
  const { rules } = deal.match;
  let hand = changed;
  const [missing, left] = [uncounted({ ...deal, hand }), tricksLeft({ ...deal, hand })];
  if (left === 0 || missing.length === 1) {
    for (const place of missing) hand = withValue(rules, hand, "tricks", place, left);
  }
  for (const side of sidesOf(rules)) {
    const special = specialOf(rules, hand, side);
    if (!special?.first) continue;
    // An answer that the old counts forced says nothing about the new ones.
    const wasForced = forcedOutcome(rules, deal.hand, side, special) !== undefined;
    const given = wasForced ? undefined : announcedBy(hand, side)?.made;
    hand = withSpecial(hand, side, special.key, forcedOutcome(rules, hand, side, special) ?? given);
  }
  const maker = hand.specials?.find(({ made }) => made);
  return maker ? withOutcome(rules, hand, maker.side, true) : hand;
}

/** @type {(rules: Rules, hand: Hand, side: number, special: Special) => boolean | undefined} */
export function forcedOutcome(rules, hand, side, special) {
  const entry = tricksOf(hand, side);
  if (total(entry) === rules.table.tricks) return true;
  return isGiven(entry) && total(entry) < special.tricks ? false : undefined;
}

/** Only one side can have taken the first tricks. @type {(rules: Rules, hand: Hand, side: number, made: boolean) => Hand} */
function withOutcome(rules, hand, side, made) {
  const specials = hand.specials?.map((each) => {
    if (each.side === side) return { ...each, made };
    return made && specialOf(rules, hand, each.side)?.first ? { ...each, made: false } : each;
  });
  return { ...hand, specials };
}

/** Only a player's name takes a possessive. @param {Deal} deal @param {Place} place @param {string} what */
const undoLabel = ({ match }, place, what, preposition = "for") => {
  const name = nameOf(match, place);
  return place.partner === null
    ? `${what} ${preposition} ${name}`
    : `${name}${name.endsWith("s") ? "’" : "’s"} ${what}`;
};

/** @param {Deal} deal @param {Place} asked @param {number | string} bid @returns {Answer} */
export function answerBid(deal, asked, bid) {
  const { rules } = deal.match;
  const side = { side: asked.side, partner: null };
  const place = blindNumber(bid) === null ? asked : side;
  let { hand } = deal;
  if (specialOf(rules, hand, place.side)?.replaces_bid) hand = withSpecial(hand, place.side, null);
  hand = withValue(rules, hand, "bids", place, bid);
  // A nil needs that player's own tricks, and a split is never made up.
  if (isNil(bid) && place.partner !== null && typeof tricksOf(hand, place.side) === "number") {
    hand = splitTricks({ ...deal, hand }, place.side);
  }
  return { hand, label: undoLabel(deal, place, bidWord(bid).toLowerCase()) };
}

/** Forgets a side's total so that its players are asked; the other counts still fix the sum. @param {Deal} deal @param {number} side */
export function splitTricks(deal, side) {
  const { rules } = deal.match;
  const none = tricksOf(deal.hand, side) === 0;
  const blanks = range(sideSize(rules)).map(() => (none ? 0 : null));
  return withValue(rules, deal.hand, "tricks", { side, partner: null }, blanks);
}

/** Announces a special, or takes back a side bet that is already on. @param {Deal} deal @param {number} side @param {Special} special @returns {Answer} */
export function answerSpecial(deal, side, special) {
  const place = { side, partner: null };
  const label = undoLabel(deal, place, special.name, "by");
  if (announcedBy(deal.hand, side)?.key === special.key) {
    return { hand: special.replaces_bid ? deal.hand : withSpecial(deal.hand, side, null), label };
  }
  let hand = withSpecial(deal.hand, side, special.key);
  if (special.replaces_bid && !isBlank(bidsOf(hand, side))) {
    hand = withValue(deal.match.rules, hand, "bids", place, null);
  }
  return { hand: workOut(deal, hand), label };
}

/** @param {Deal} deal @param {number} side @param {boolean} made @returns {Answer} */
export function answerMade(deal, side, made) {
  const { rules } = deal.match;
  const label = `${specialOf(rules, deal.hand, side)?.name} ${made ? "made" : "failed"}`;
  return { hand: withOutcome(rules, deal.hand, side, made), label };
}

/** @param {Deal} deal @param {Place} place */
const countAt = (deal, place) => total(valueAt(deal.hand, "tricks", place));

/** The least and the most that can be entered. @param {Deal} deal @param {Place} place */
export function possibleCounts(deal, place) {
  const missing = uncounted(deal);
  if (!missing.length) return [0, deal.match.rules.table.tricks];
  const most = tricksLeft(deal) + countAt(deal, place);
  return [missing.every((each) => samePlace(each, place)) ? most : 0, most];
}

/** @param {Deal} deal @param {Place} place @param {number} count @returns {Answer} */
export function answerTricks(deal, place, count) {
  const hand = withValue(deal.match.rules, deal.hand, "tricks", place, count);
  const label = undoLabel(deal, place, plural(count, word(deal.match.rules, "trick")));
  const gained = uncounted(deal).length ? 0 : count - countAt(deal, place);
  if (!gained) return { hand: workOut(deal, hand), label };
  return balance(deal, hand, { ...place, type: "whose", gained }, label);
}

/** The places that could give up, or be given, the tricks in question. @param {Deal} deal @param {Question} question */
export const counterparts = (deal, question) =>
  trickPlaces(deal).filter(
    (place) =>
      !samePlace(place, question) && (Number(question.gained) < 0 || countAt(deal, place) > 0),
  );

/** How many of them one place can settle. @param {Deal} deal @param {Question} question @param {Place} place */
export const shareOf = (deal, question, place) =>
  Math.min(Number(question.gained), countAt(deal, place));

/** @param {Deal} deal @param {Question} question @param {Place} place @returns {Answer} */
export const answerWhose = (deal, question, place) => shift(deal, deal.hand, question, place, "");

/** @type {(deal: Deal, hand: Hand, question: Question, place: Place, label: string) => Answer} */
function shift(deal, hand, question, place, label) {
  const moved = shareOf({ ...deal, hand }, question, place);
  const count = countAt({ ...deal, hand }, place) - moved;
  const next = withValue(deal.match.rules, hand, "tricks", place, count);
  return balance(deal, next, { ...question, gained: Number(question.gained) - moved }, label);
}

/** A trick given to one side comes from the other. Where it could be a partner’s or a third side’s, it asks. @type {(deal: Deal, hand: Hand, question: Question, label: string) => Answer} */
function balance(deal, hand, question, label) {
  if (!question.gained) return { hand: workOut({ ...deal, hand: deal.was ?? {} }, hand), label };
  const only = counterparts({ ...deal, hand }, question);
  return only.length === 1
    ? shift(deal, hand, question, only[0], label)
    : { hand, label, followUp: question };
}

/** Whether a side has a nil, whose tricks must stay by player. @param {Hand} hand @param {number} side */
export const hasNil = (hand, side) => cells(bidsOf(hand, side)).some(isNil);
