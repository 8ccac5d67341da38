/** @import { Hand, Rules, SideBid, Warning } from "./types.js" */
import { bidsOf, blindNumber, cells, isNil, sideSize, specialOf, total } from "./match.js";
import { number } from "./words.js";

/** @param {Rules} rules @param {Hand} hand @param {number} side @returns {SideBid} */
export function readBid(rules, hand, side) {
  const entry = bidsOf(hand, side);
  const plain = total(entry);
  const nils = cells(entry).flatMap((bid, partner) => (isNil(bid) ? [partner] : []));
  const special =
    specialOf(rules, hand, side) ??
    rules.specials.find((each) => each.automatic && each.tricks === plain);
  return {
    plain,
    blind: blindNumber(entry),
    nils,
    allNil: nils.length === sideSize(rules),
    special,
  };
}

/** @type {(rules: Rules, hand: Hand, side: number, totals: number[]) => Warning[]} */
export function bidWarnings(rules, hand, side, totals) {
  const { bidding, blind, table } = rules;
  const bid = readBid(rules, hand, side);
  const entry = cells(bidsOf(hand, side));
  const isPlain = !entry.includes(null) && bid.blind === null && !bid.allNil;
  const isBlind = bid.blind !== null || entry.includes("blind_nil");
  const behind = Math.max(...totals.filter((_, other) => other !== side)) - totals[side];
  /** @type {Warning[]} */
  const warnings = [];
  /** @param {string} kind @param {string} text */
  const warn = (kind, text) => warnings.push({ kind, text });
  if (isPlain && bid.plain < bidding.minimum) {
    warn("under_minimum", `A side must bid at least ${bidding.minimum}`);
  }
  if (bid.plain > table.tricks) {
    warn("over_tricks", `A side cannot take more than ${table.tricks} tricks`);
  }
  if (entry.includes(0) && !bidding.zero) warn("zero_bid", "A bid of 0 is not allowed");
  if (isBlind && blind.behind && behind < blind.behind) {
    warn("blind_not_behind", `A blind bid needs to be ${number(blind.behind)} behind`);
  }
  if (bid.blind !== null && bid.blind < blind.minimum) {
    warn("blind_under_minimum", `A blind bid must be at least ${blind.minimum}`);
  }
  if (bid.nils.length > 1 && rules.nil.partners === "forbidden") {
    warn("partner_nils", "Partners may not both bid nil");
  }
  return warnings;
}
