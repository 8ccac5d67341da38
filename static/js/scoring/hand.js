/** @import { Hand, Line, Match, Penalty, Rules, SideScore } from "./types.js" */
import { readBid, tableWarnings } from "./bids.js";
import { penaltyOf } from "./match.js";
import { SideScorer, sideScore } from "./side.js";
import { countTricks } from "./tricks.js";
import { plural, word } from "./words.js";

/**
 * A finished hand, from the totals and bag counters that it starts with. With no dealer, nobody is
 * warned about the table's total.
 * @type {(match: Match, hand: Hand, unbid: boolean, totals: number[], bags: number[], dealer?: number) => SideScore[]}
 */
export function scoreHand(match, hand, unbid, totals, bags, dealer = Number.NaN) {
  if (hand.points) return scoreUnplayed(match, hand, totals, bags);
  const bids = totals.map((_, side) => readBid(match.rules, hand, side));
  const scorers = countTricks(match.rules, hand, bids).map(
    (tricks, side) => new SideScorer(match, hand, side, bids[side], tricks, unbid, bags[side]),
  );
  return scorers.map((scorer, side) => {
    const gains = scorers.flatMap((other) => (other !== scorer && other.forOthers) || []);
    const deals = !unbid && dealer % totals.length === side;
    const warnings = deals ? tableWarnings(match.rules, bids) : [];
    return scorer.result([...gains, ...charges(match, hand, side)], totals, warnings);
  });
}

/** An open or a typed hand: no bid or trick counts. @type {(match: Match, hand: Hand, totals: number[], bags: number[]) => SideScore[]} */
export const scoreUnplayed = (match, hand, totals, bags) =>
  totals.map((before, side) => {
    const lines = charges(match, hand, side);
    if (hand.points)
      lines.unshift({ points: hand.points[side], text: "Typed score", kind: "typed" });
    return { ...sideScore(lines, before, bags[side]), summary: hand.points ? "Typed" : "" };
  });

/** A side's penalties, then its adjustments. @type {(match: Match, hand: Hand, side: number) => Line[]} */
export function charges(match, hand, side) {
  /** @param {number} [seat] */
  const blame = (seat) => (seat === undefined ? "" : ` (${match.players[seat]})`);
  /** @type {Line[]} */
  const lines = [];
  for (const charge of hand.penalties ?? []) {
    const penalty = penaltyOf(match.rules, charge.key);
    if (!penalty || charge.side !== side) continue;
    const effects = hand.points ? "" : effectsOf(match.rules, penalty);
    const text = penalty.name + blame(charge.seat) + (effects && `: ${effects}`);
    const { bonus, points } = penalty;
    lines.push({ points: bonus ? points : -points, text, kind: bonus ? "bonus" : "penalty" });
  }
  for (const each of hand.adjustments ?? []) {
    const text = (each.note || "Adjustment") + blame(each.seat);
    if (each.side === side) lines.push({ points: each.points, text, kind: "adjustment" });
  }
  return lines;
}

/** What a penalty does to the count. @type {(rules: Rules, penalty: Penalty) => string} */
export function effectsOf(rules, { sets, tricks, transfer, concedes }) {
  const trick = word(rules, "trick");
  const lost = tricks && `${plural(tricks, trick)} ${transfer ? "handed over" : "off"}`;
  const effects = [sets ? `no ${trick}s count` : lost, concedes && "other bids are made"];
  return effects.filter(Boolean).join(", ");
}
