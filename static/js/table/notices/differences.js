// How a match differs from the one that was on the screen, cell by cell, in the table's words.
/** @import { Entry, Field, Hand, Match } from "../../scoring/types.js" */
import { fieldOf } from "../../scoring/changes.js";
import { score } from "../../scoring/fold.js";
import {
  announcedBy,
  cells,
  givenUpBy,
  isBlank,
  penaltyOf,
  range,
  sideName,
  sideSize,
  sidesOf,
  specialOf,
  total,
} from "../../scoring/match.js";
import { same } from "../../scoring/merge.js";
import { isPlaceholder } from "../../scoring/names.js";
import { bidWord, number, plural, signed, word } from "../../scoring/words.js";
import { dealAt, nameOf, numberInPlay } from "../model/deal.js";
import { describeField, describeHand } from "../model/describe.js";
import { lastHand } from "../model/last-hand.js";

/**
 * `from` is null for what is new, and `to` for what is gone. What is ordinary is just play going on.
 * @typedef {{key: string, hand?: number, side?: number, what: string, from: string | null, to: string | null, isOrdinary?: boolean}} Difference
 */

/** Everything but the rules. @param {Match} before @param {Match} now @returns {Difference[]} */
export function differences(before, now) {
  if (before === now) return [];
  const hands = range(Math.max(before.hands.length, now.hands.length)).flatMap((index) =>
    before.hands[index] === now.hands[index] ? [] : inHand(before, now, index + 1),
  );
  return [...hands, ...inFields(before, now)].filter(({ from, to }) => from !== to);
}

/** @param {Match} before @param {Match} now @param {number} hand @returns {Difference[]} */
function inHand(before, now, hand) {
  const [old, fresh] = [before, now].map((match) => match.hands[hand - 1] ?? {});
  const sheet = score(before);
  const wasScored = sheet.hands[hand - 1]?.state === "scored";
  const found = [
    ...sidesOf(now.rules).flatMap((side) => [
      ...inEntry(now, "bids", side, old, fresh),
      ...inSpecial(before, now, side, old, fresh),
      ...inEntry(now, "tricks", side, old, fresh),
      inPoints(now, side, old, fresh),
    ]),
    ...inList(now, "penalties", old, fresh),
    ...inList(now, "adjustments", old, fresh),
  ].map((each) => ({ ...each, isOrdinary: each.from === null && !wasScored }));
  const isOrdinary = hand > Math.max(before.hands.length, numberInPlay(sheet));
  const [from, to] = [old, fresh].map((each) => (each.void ? "struck out" : "counted"));
  found.push({ key: "void", what: "", from, to, isOrdinary });
  if (old.dealer !== fresh.dealer) {
    const [from, to] = [before, now].map(
      (match) => now.players[dealAt(match, score(match), hand, false).dealer],
    );
    found.push({ key: "dealer", what: "the dealer", from, to, isOrdinary });
  }
  return found.map((each) => ({ ...each, hand, key: `${hand} ${each.key}` }));
}

/** @type {(match: Match, kind: "bids" | "tricks", side: number, old: Hand, fresh: Hand) => Difference[]} */
function inEntry(match, kind, side, old, fresh) {
  const entries = [old, fresh].map((hand) => hand[kind]?.[side] ?? null);
  /** @param {number | null} partner @param {Entry[]} values */
  const difference = (partner, values) => {
    const [from, to] = values.map((value) =>
      isBlank(value)
        ? null
        : cells(value)
            .map((cell) => bidWord(cell ?? "?").toLowerCase())
            .join(" + "),
    );
    const what = `the ${kind === "bids" ? "bid" : `${word(match.rules, "trick")}s`} for ${nameOf(match, { side, partner })}`;
    return { key: `${kind} ${side} ${partner}`, what, from, to };
  };
  if (entries.every((entry) => entry === null || Array.isArray(entry))) {
    return range(sideSize(match.rules)).map((partner) =>
      difference(
        partner,
        entries.map((entry) => cells(entry)[partner] ?? null),
      ),
    );
  }
  const [was, now] = entries;
  const isOnlySplit = cells(now).every(Number.isInteger) && total(now) === was;
  return isOnlySplit ? [] : [difference(null, entries)];
}

/** @type {(match: Match, side: number, old: Hand, fresh: Hand) => Difference} */
function inPoints(match, side, old, fresh) {
  const [from, to] = [old, fresh].map(({ points }) => (points ? signed(points[side]) : null));
  return { key: `points ${side}`, what: `the typed score for ${sideName(match, side)}`, from, to };
}

/** @type {(before: Match, now: Match, side: number, old: Hand, fresh: Hand) => Difference[]} */
function inSpecial(before, now, side, old, fresh) {
  const [from, to] = [specialOf(before.rules, old, side), specialOf(now.rules, fresh, side)];
  const [was, is] = [old, fresh].map((hand) => {
    const made = announcedBy(hand, side)?.made;
    return made === undefined ? null : made ? "made" : "failed";
  });
  const who = sideName(now, side);
  if (from?.key === to?.key)
    return [{ key: `made ${side}`, what: `${to?.name} for ${who}`, from: was, to: is }];
  const what = `the special bid for ${who}`;
  return [{ key: `special ${side}`, what, from: from?.name ?? null, to: to?.name ?? null }];
}

/** @type {(match: Match, kind: "penalties" | "adjustments", old: Hand, fresh: Hand) => Difference[]} */
function inList(match, kind, old, fresh) {
  /** @type {Record<string, string>} */
  const kinds = {};
  const [was, now] = [old, fresh].map((hand) =>
    (hand[kind] ?? []).map((item) => {
      const text = describeHand(match, { [kind]: [item] })[0].trim();
      if ("key" in item)
        kinds[text] = penaltyOf(match.rules, item.key)?.bonus ? "a bonus" : "a penalty";
      return text;
    }),
  );
  return [...new Set([...was, ...now])].flatMap((text) => {
    const [had, has] = [was, now].map((list) => list.filter((each) => each === text).length);
    return range(Math.max(had, has)).map((nth) => ({
      key: `${kind} ${text} ${nth}`,
      what: kinds[text] ?? "an adjustment",
      from: nth < had ? text : null,
      to: nth < has ? text : null,
    }));
  });
}

/** @param {Match} before @param {Match} now @returns {Difference[]} */
function inFields(before, now) {
  /** @type {(field: Field, what: (place: number) => string, say: (value: any) => string | null) => Difference[]} */
  const byPlace = (field, what, say) => {
    const [was, is] = [fieldOf(before, field), fieldOf(now, field)];
    return range(same(was, is) ? 0 : is.length).map((place) => {
      const [from, to] = [say(was[place]), say(is[place])];
      const side = field === "players" ? undefined : place;
      return {
        key: `${field} ${place}`,
        side,
        what: what(place),
        from,
        to,
        isOrdinary: from === null,
      };
    });
  };
  /** @param {string} key @param {(match: Match) => string | null} say */
  const whole = (key, say) => ({ key, what: "", from: say(before), to: say(now) });
  const pace = whole("clock", ({ clock }) => {
    if (!clock || typeof clock.marked === "number") return null;
    return clock.since ? "resumed" : "paused";
  });
  const [was, is] = [before, now].map((match) => score(match).result);
  const [from, to] = [was, is].map((result) => {
    if (!result) return "not decided";
    return result.winner === null ? "nobody" : sideName(now, result.winner);
  });
  return [
    ...byPlace(
      "players",
      (seat) => `the name in seat ${seat + 1}`,
      (name) => (isPlaceholder(name) ? null : name),
    ),
    ...byPlace(
      "teams",
      () => "a team name",
      (name) => name || null,
    ),
    ...byPlace(
      "start",
      (side) => `the starting score for ${sideName(now, side)}`,
      (start) =>
        number(start.score) +
        (start.bags ? ` with ${plural(start.bags, word(now.rules, "bag"))}` : ""),
    ),
    whole("carried_on", (match) =>
      describeField(match, "carried_on", match.carried_on)[0].toLowerCase(),
    ),
    whole("ended", (match) => {
      const side = givenUpBy(match);
      if (side !== null) return `forfeited by ${sideName(now, side)}`;
      if (match.ended?.startsWith("won")) return `won by ${sideName(now, Number(match.ended[4]))}`;
      return match.ended === "called" ? "called early" : (match.ended ?? null);
    }),
    whole("last", (match) => (lastHand(match) ? String(lastHand(match)) : null)),
    // Starting and running out are told by the clock itself, and by the last hand.
    { ...pace, isOrdinary: !pace.from || !pace.to },
    { key: "winner", what: "the winner", from, to, isOrdinary: !was },
  ];
}
