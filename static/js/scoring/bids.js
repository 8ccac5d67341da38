/** @import { Hand, Rules, SideBid, Warning } from "./types.js" */
import { bidsOf, blindNumber, cells, isNil, sideSize, specialOf, sum, total } from "./match.js";
import { number, plural, word } from "./words.js";

/** @param {Rules} rules @param {Hand} hand @param {number} side @returns {SideBid} */
export function readBid(rules, hand, side) {
  const entry = bidsOf(hand, side);
  const plain = total(entry);
  const nils = cells(entry).flatMap((bid, partner) => (isNil(bid) ? [partner] : []));
  const special =
    specialOf(rules, hand, side) ??
    rules.specials.find((each) => each.automatic && each.tricks === plain);
  const blind = blindNumber(entry);
  return {
    plain,
    blind,
    nils,
    allNil: nils.length === sideSize(rules),
    special,
    promised: special?.replaces_bid ? special.tricks : (blind ?? plain),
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
    const least = word(rules, "minimum") === "board" ? "Board is" : "A side must bid at least";
    warn("under_minimum", `${least} ${bidding.minimum}`);
  }
  if (bid.plain > table.tricks) {
    warn(
      "over_tricks",
      `A side cannot take more than ${plural(table.tricks, word(rules, "trick"))}`,
    );
  }
  if (bidding.maximum && bid.plain > bidding.maximum) {
    warn("barred_bid", `A side may bid at most ${bidding.maximum}`);
  } else if (isPlain && bid.plain === bidding.barred) {
    warn("barred_bid", `A side may not bid ${bid.plain}`);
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
  if (isPlain && !bid.nils.length && bidding.forced === "suicide") {
    warn("no_nil", "One partner must bid nil");
  }
  return warnings;
}

/** For the dealer's side, once every side has bid. @type {(rules: Rules, bids: SideBid[]) => Warning[]} */
export function tableWarnings({ bidding, table }, bids) {
  const promised = sum(bids.map((bid) => bid.promised));
  const { table_minimum: least, table_maximum: most } = bidding;
  const demand =
    (promised < (least ?? 0) && `must add up to ${least} or more`) ||
    (promised > (most ?? promised) && `must add up to ${most} or less`) ||
    (bidding.table_even === false && promised === table.tricks && `may not add up to ${promised}`);
  return demand ? [{ kind: "table_total", text: `The bids ${demand}` }] : [];
}
