// `base` is what the sender saw, `theirs` is what is stored, `mine` is what the sender wants.
/** @import { Announcement, Entry, Hand, Rules } from "./types.js" */
import {
  announcedBy,
  bidsOf,
  cells,
  isBlank,
  isGiven,
  isPlayed,
  sidesOf,
  total,
  tricksOf,
} from "./match.js";

/**
 * Settles what both changed differently, or throws. A clash over the whole hand gives its `code`.
 * @typedef {<T>(mine: T, theirs: T, code?: string) => T} OnClash
 */

/** Deep equality, where a missing key is the same as null. @type {(one: any, other: any) => boolean} */
export function same(one, other) {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") {
    return (one ?? null) === (other ?? null);
  }
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/** @template T @param {T} base @param {T} theirs @param {T} mine @param {OnClash} clash */
export function pick(base, theirs, mine, clash) {
  if (same(mine, base) || same(mine, theirs)) return theirs;
  return same(theirs, base) ? mine : clash(mine, theirs);
}

/** @param {Entry} entry */
const plain = (entry) => (isBlank(entry) ? null : entry);

/** @param {Rules} rules @param {Hand} hand */
const facts = (rules, hand) => ({
  dealer: hand.dealer,
  bids: sidesOf(rules).map((side) => plain(bidsOf(hand, side))),
  tricks: sidesOf(rules).map((side) => plain(tricksOf(hand, side))),
  points: hand.points,
  specials: sidesOf(rules).map((side) => announcedBy(hand, side)),
  penalties: hand.penalties ?? [],
  adjustments: hand.adjustments ?? [],
  void: Boolean(hand.void),
  last: Boolean(hand.last),
});

/** @param {Rules} rules @param {Hand} one @param {Hand} other */
export const sameHand = (rules, one, other) => same(facts(rules, one), facts(rules, other));

/** @type {(rules: Rules, base: Hand, theirs: Hand, mine: Hand, clash: OnClash) => Hand} */
export function mergeHand(rules, base, theirs, mine, clash) {
  if (sameHand(rules, base, theirs)) return mine;
  const strikes = mine.void && !base.void && !theirs.void;
  if (strikes && !sameHand(rules, { ...mine, void: false, last: theirs.last }, theirs))
    clash(mine, theirs, "struck_over_edit");
  const [b, t, m] = [base, theirs, mine].map((hand) => facts(rules, hand));
  const sides = sidesOf(rules);
  /** @param {Entry[]} entries */
  const unlessBlank = (entries) => (entries.every(isBlank) ? undefined : entries);
  const merged = {
    dealer: pick(b.dealer, t.dealer, m.dealer, clash),
    bids: unlessBlank(
      sides.map((side) => mergeEntry(b.bids[side], t.bids[side], m.bids[side], clash)),
    ),
    tricks: unlessBlank(mergeTricks(b.tricks, t.tricks, m.tricks, clash)),
    points: pick(b.points, t.points, m.points, clash),
    specials: sides.flatMap(
      (side) => mergeSpecial(b.specials[side], t.specials[side], m.specials[side], clash) ?? [],
    ),
    penalties: mergeTally(b.penalties, t.penalties, m.penalties),
    adjustments: mergeTally(b.adjustments, t.adjustments, m.adjustments),
    void: pick(b.void, t.void, m.void, clash),
    last: pick(b.last, t.last, m.last, clash),
  };
  if (merged.points && isPlayed(merged)) return clash(mine, theirs, "typed_over_bids");
  // A mark as the last hand is not lost, since it passes to the next.
  const wouldVanish =
    t.void && !b.void && !m.void && !sameHand(rules, { ...merged, last: t.last }, theirs);
  return wouldVanish ? clash(mine, theirs, "struck_meanwhile") : merged;
}

/** A list that sums to the other's total agrees with it. @param {Entry} theirs @param {Entry} mine */
function agreement(theirs, mine) {
  /** @param {Entry} parts @param {Entry} whole */
  const splits = (parts, whole) => cells(parts).every(Number.isInteger) && total(parts) === whole;
  if (same(theirs, mine) || splits(theirs, mine)) return theirs;
  return splits(mine, theirs) ? mine : undefined;
}

/** @type {(base: Entry, theirs: Entry, mine: Entry, clash: OnClash) => Entry} */
function mergeEntry(base, theirs, mine, clash) {
  if (same(mine, base) || same(theirs, base)) return pick(base, theirs, mine, clash);
  if ([base, theirs, mine].some((entry) => entry !== null && !Array.isArray(entry))) {
    const agreed = agreement(theirs, mine);
    return agreed === undefined ? clash(mine, theirs) : agreed;
  }
  return cells(base ?? mine).map((_, partner) => {
    const [was, one, other] = [base, theirs, mine].map((entry) => cells(entry)[partner] ?? null);
    return pick(was, one, other, clash);
  });
}

/** @type {(base: Entry[], theirs: Entry[], mine: Entry[], clash: OnClash) => Entry[]} */
function mergeTricks(base, theirs, mine, clash) {
  if (same(mine, base) || same(theirs, base)) return pick(base, theirs, mine, clash);
  // Counts that must add up cannot be mixed from two versions.
  if (base.every(isGiven) || [...theirs, ...mine].every(isGiven)) {
    const agreed = theirs.map((entry, side) => agreement(entry, mine[side]));
    return agreed.every((entry) => entry !== undefined) ? agreed : clash(mine, theirs);
  }
  return base.map((entry, side) => mergeEntry(entry, theirs[side], mine[side], clash));
}

/** @typedef {Announcement | undefined} Announced */
/** @type {(base: Announced, theirs: Announced, mine: Announced, clash: OnClash) => Announced} */
function mergeSpecial(base, theirs, mine, clash) {
  if (!theirs || theirs.key !== mine?.key) return pick(base, theirs, mine, clash);
  const answered = base?.key === mine.key ? base.made : undefined;
  return { ...mine, made: pick(answered, theirs.made, mine.made, clash) };
}

/** @template T @param {T[]} base @param {T[]} theirs @param {T[]} mine */
function mergeTally(base, theirs, mine) {
  const merged = [...theirs];
  for (const [place, item] of [...base, ...mine].entries()) {
    /** @param {T} other */
    const isItem = (other) => same(item, other);
    if ([...base, ...mine].findIndex(isItem) < place) continue;
    const [byMe, byThem] = [mine, theirs].map(
      (list) => list.filter(isItem).length - base.filter(isItem).length,
    );
    for (let left = byMe - Math.max(0, byThem); left > 0; left--) merged.push(item);
    for (let left = -byMe - Math.max(0, -byThem); left > 0; left--)
      merged.splice(merged.findIndex(isItem), 1);
  }
  return merged;
}
