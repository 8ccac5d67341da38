// What each side needs while the cards are played.
/** @import { Deal, Fact, Need } from "../types.js" */
import { readBid } from "../../scoring/bids.js";
import { announcedBy, bidsOf, cells, isNil, range, sidesOf, sum } from "../../scoring/match.js";
import { number, plural, word } from "../../scoring/words.js";
import { withSpecial } from "../model/answers.js";
import { goesOut, scoreFor } from "../model/forecast.js";
import { about, contenders, handNote } from "./bidding.js";

/** @param {Deal} deal with no tricks counted @returns {{needs: Need[], facts: Fact[]}} */
export function playingFacts(deal) {
  const { hand, match, unbid } = deal;
  const { rules } = match;
  const trick = word(rules, "trick");
  const note = handNote(deal);
  if (unbid && !rules.bidding.first_hand_minimum) {
    const each = `Every ${trick} scores ${number(rules.contract.per_trick)}`;
    return { needs: [], facts: [{ before: each }, { before: note || "This hand bids itself" }] };
  }
  const needs = sidesOf(rules).map((side) => needOf(deal, side));
  if (unbid) return { needs, facts: [{ before: note }] };

  const spare = rules.table.tricks - sum(needs.map(({ least }) => least));
  const count = `${spare ? plural(Math.abs(spare), trick) : `No ${trick}s`} ${spare < 0 ? "short" : "to spare"}`;
  const winner = contenders(deal).find((side) => goesOut(deal, hand, side));
  const specials = new Set(needs.map(({ special }) => special));
  const more = [...specials, note].filter(Boolean).join(" · ");
  if (winner !== undefined && !more)
    return { needs, facts: [about(winner, `${count} · `, " can go out")] };
  const aside = more || (spare < 0 && "someone will be set");
  return { needs, facts: [{ before: aside ? `${count} · ${aside}` : count }] };
}

/** @param {Deal} deal @param {number} side @returns {Need} */
function needOf(deal, side) {
  const { hand, match, unbid } = deal;
  const { rules } = match;
  const { tricks } = rules.table;
  const { promised, nils, allNil, blind, special } = readBid(rules, hand, side);
  const whole = special?.replaces_bid ? special : undefined;
  const bid = unbid ? Number(rules.bidding.first_hand_minimum) : promised;
  const nil = nils.length > 1 ? `${nils.length} nils` : nils.length ? "nil" : "";
  if (allNil) return { least: 0, figure: nil.replace(/^n/, "N"), special: special?.name };

  let [least, most] = [bid, tricks];
  // Only these make it other than the bid or more, and then the scorer is asked about every count.
  if (hand.penalties || rules.contract.over || rules.contract.double || whole?.exact) {
    const made = range(tricks + 1).filter((count) => {
      const scored = scoreTaking(deal, side, count);
      return unbid ? scored.counted >= bid : !scored.bid_failed && !(whole?.first && count < bid);
    });
    if (!made.length) return { least: 0, figure: unbid ? "Short" : "Set", nil };
    [least, most] = [made[0], made[made.length - 1]];
  }
  const isExact = least === most && most < tricks;
  return {
    least,
    verb: whole?.first ? "First" : isExact ? "Exactly" : blind ? "Blind" : "Need",
    figure: most < tricks && !isExact ? `${least}–${most}` : `${least}`,
    nil,
    special: special?.name,
  };
}

/** With no nil failed. The others get the rest, which only a transfer notices. @param {Deal} deal @param {number} side @param {number} count */
function scoreTaking(deal, side, count) {
  const { rules } = deal.match;
  const tricks = sidesOf(rules).map((each) => {
    const bids = cells(bidsOf(deal.hand, each));
    const taker = bids.findIndex((bid) => !isNil(bid));
    const taken = each === side ? count : rules.table.tricks - count;
    return bids.map((_, partner) => (partner === taker ? taken : 0));
  });
  const announced = announcedBy(deal.hand, side);
  const hand = withSpecial({ ...deal.hand, tricks }, side, announced?.key ?? null, true);
  return scoreFor(deal, hand, side);
}
