// What a change does to penalties and adjustments, and whether another phone has charged the same.
/** @import { Change, Hand, Match } from "../../scoring/types.js" */
/** @import { Outbox } from "../outbox.js" */
/** @import { Charge, KnownCharges, Queued, Repeat } from "../types.js" */
import { same } from "../../scoring/merge.js";

/** @param {Hand} hand @returns {Charge[]} */
export const chargesOn = (hand) => [...(hand.penalties ?? []), ...(hand.adjustments ?? [])];

/** The same for two people's records of one event, who may blame different partners or write different notes. @param {Charge} charge */
export const gistOf = (charge) =>
  "key" in charge ? `${charge.side} key ${charge.key}` : `${charge.side} ${charge.points}`;

/** @template T @param {T[]} list @param {T[]} taken each takes away one like it */
function less(list, taken) {
  const left = [...list];
  for (const item of taken) {
    const place = left.findIndex((each) => same(each, item));
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

/** @param {Hand} hand @param {Hand | null | undefined} other @returns {Hand} */
export function withoutChargesOf(hand, other) {
  const penalties = less(hand.penalties ?? [], other?.penalties ?? []);
  const adjustments = less(hand.adjustments ?? [], other?.adjustments ?? []);
  return { ...hand, penalties, adjustments };
}

/** @param {Hand} hand @param {Charge} charge */
export const withoutCharge = (hand, charge) =>
  withoutChargesOf(hand, "key" in charge ? { penalties: [charge] } : { adjustments: [charge] });

/** Blaming another partner, or rewording a note, adds none. @param {Change} change @returns {string[]} */
function gistsAdded({ hand, was, now }) {
  const [before, after] = [was, now].map((each) => chargesOn((hand && each) || {}).map(gistOf));
  return less(after, before);
}

/** @param {Match} match @param {string} gist */
const chargesLike = ({ hands }, gist) =>
  hands.flatMap((hand, index) =>
    chargesOn(hand)
      .filter((charge) => gistOf(charge) === gist)
      .map((charge) => ({ place: index + 1, charge })),
  );

/** @param {Match} match @param {string[]} gists @returns {KnownCharges} */
export const placesOf = (match, gists) =>
  Object.fromEntries(
    gists.map((gist) => [gist, chargesLike(match, gist).map(({ place }) => place)]),
  );

/** @param {Match | undefined} stored as this phone has it when the change is made @param {Change | undefined} change */
export function knownWhenMade(stored, change) {
  const gists = change ? gistsAdded(change) : [];
  return stored && gists.length ? placesOf(stored, gists) : undefined;
}

/** Of each kind, what the earliest entry knew. @param {Queued[]} entries @returns {KnownCharges} */
export const knownTo = (entries) =>
  Object.assign({}, ...entries.map(({ known }) => known).reverse());

/** This phone's own charges, once stored, are no news to what still waits. @param {Outbox} outbox @param {string} matchId @param {Change} stored */
export function noteOwnCharges(outbox, matchId, stored) {
  for (const gist of gistsAdded(stored)) {
    for (const entry of outbox.entries(matchId)) {
      const places = entry.known?.[gist]?.concat(Number(stored.hand));
      if (places) outbox.put({ ...entry, known: { ...entry.known, [gist]: places } });
    }
  }
}

/**
 * A charge that would be added although one like it has come unseen, on that hand or next to it.
 * @param {Match} stored @param {Match} after @param {number} hand @param {KnownCharges} [known]
 * @returns {Repeat | undefined}
 */
export function repeatIn(stored, after, hand, known = {}) {
  const [was, now = {}] = [stored.hands[hand - 1], after.hands[hand - 1]];
  const gists = gistsAdded({ hand, was, now });
  /** @param {number} place */
  const isNear = (place) => Math.abs(place - hand) <= 1 && !stored.hands[place - 1]?.void;
  for (const charge of chargesOn(withoutChargesOf(now, was))) {
    const gist = gistOf(charge);
    if (!known[gist] || !gists.includes(gist)) continue;
    const all = chargesLike(stored, gist);
    const found = all.filter(({ place }) => isNear(place));
    // One that was only moved here from another hand is not new.
    if (all.length > known[gist].length && found.length > known[gist].filter(isNear).length)
      return { charge, found };
  }
  return undefined;
}
