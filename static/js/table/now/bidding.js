// What matters while the bids are called, the most pressing first.
/** @import { Deal, Fact } from "../types.js" */
import { bidWarnings, readBid } from "../../scoring/bids.js";
import { scoreUnplayed } from "../../scoring/hand.js";
import { bidsOf, cells, isBlank, range, sidesOf } from "../../scoring/match.js";
import { memo } from "../../scoring/memo.js";
import { number, plural, signed, word } from "../../scoring/words.js";
import { withValue } from "../model/answers.js";
import { dealtAgain, lastScored } from "../model/charges.js";
import { goesOut, hasBid, standingBefore } from "../model/forecast.js";

/** @type {ReturnType<typeof memo<ReturnType<typeof beforeBids>>>} */
const remembered = memo();

/** @param {Deal} deal @returns {Fact[]} */
export function biddingFacts(deal) {
  const { hand, match } = deal;
  const inputs = [hand.penalties, hand.adjustments, hand.last, deal.dealer];
  const { ending, inReach, rest } = remembered(standingBefore(deal), inputs, () =>
    beforeBids(deal),
  );
  const goingOut = contenders(deal).flatMap((side) => {
    if (hasBid(match.rules, hand, side))
      return goesOut(deal, hand, side) ? about(side, "", " bid enough to go out") : [];
    const mayReach = inReach[side] || match.rules.end.lead || !isBlank(bidsOf(hand, side));
    const bid = mayReach && bidToGoOut(deal, hand, side);
    return bid ? about(side, "", ` can go out with ${bid}`) : [];
  });
  return [...ending, ...goingOut, ...rest];
}

/** @type {(side: number, before: string, after: string) => Fact} */
export const about = (side, before, after) => ({ before, sides: [side], after });

/** @param {Deal} deal */
const stillIn = ({ match, sheet }) =>
  sidesOf(match.rules).filter((side) => !sheet.out.includes(side));

/** Those that could go out. A tiebreak has no line to cross. @param {Deal} deal */
export const contenders = (deal) => (deal.sheet.tiebreak ? [] : stillIn(deal));

/** The lowest that the rules allow, with what a partner has bid. @param {Deal} deal @param {Deal["hand"]} hand @param {number} side */
function bidToGoOut(deal, hand, side) {
  const { rules } = deal.match;
  const entry = bidsOf(hand, side);
  const place = { side, partner: isBlank(entry) ? null : cells(entry).indexOf(null) };
  for (const less of range(rules.table.tricks)) {
    const tried = withValue(rules, hand, "bids", place, less + 1);
    if (!goesOut(deal, tried, side) || bidWarnings(rules, tried, side, deal.totals)[0]) continue;
    const { nils, plain } = readBid(rules, tried, side);
    return `${nils.length ? "nil and" : "a bid of"} ${plain}`;
  }
  return "";
}

/** The referee after a hand that scores nothing, and sets one side or none. @param {Deal} deal @param {number} [setSide] */
function refereeAfter(deal, setSide) {
  const { match, totals, bags } = deal;
  const referee = standingBefore(deal).referee.fork(match);
  const hand = { points: totals.map(() => 0) };
  const scores = scoreUnplayed(match, hand, totals, bags);
  if (setSide !== undefined) scores[setSide].set = true;
  referee.afterHand(deal.number, hand, false, scores);
  return referee;
}

/** What is special about this hand for everyone, if anything. @param {Deal} deal */
export function handNote(deal) {
  const { rules } = deal.match;
  const { first_hand_minimum: least, first_hand_short: short } = rules.bidding;
  const { due, hands } = refereeAfter(deal);
  if (deal.sheet.tiebreak) return "Tiebreak: the highest total wins";
  if (least && (deal.unbid || (hands === 1 && short === "always_loses")))
    return `Under ${plural(least, word(rules, "trick"))} ${short === "set" ? "is a set" : "loses"}`;
  return due?.reason === "hands" || due?.reason === "time" ? "This is the last hand" : "";
}

/** All that no bid changes. @param {Deal} deal */
function beforeBids(deal) {
  const { match, sheet, totals, bags } = deal;
  const { rules } = match;
  const { limit, penalty, to_others } = rules.bags;
  const sides = stillIn(deal);
  const note = handNote(deal);

  const sets = sides
    .filter((side) => refereeAfter(deal, side).out.has(side))
    .map((side) => about(side, "A set would knock ", " out"));
  const costlyBags = sides.flatMap((side) => {
    const left = Number(limit) - bags[side];
    if (!limit || !penalty || left > Math.ceil(limit / 4)) return [];
    const more = plural(left, `more ${word(rules, "bag")}`);
    return to_others
      ? about(side, `${more} for `, `: others gain ${number(penalty)}`)
      : about(side, `${more} cost${left > 1 ? "" : "s"} `, ` ${number(penalty)}`);
  });
  const isBlindEarned =
    rules.blind.behind && (rules.blind.numbers || rules.nil.blind_points !== null);
  const blindHand = { bids: totals.map(() => "blind_nil") };
  const blinds = sides
    .filter(
      (side) =>
        isBlindEarned &&
        bidWarnings(rules, blindHand, side, totals).every(
          ({ kind }) => kind !== "blind_not_behind",
        ),
    )
    .map((side) => about(side, "", ` may bid blind${rules.blind.numbers ? "" : " nil"}`));

  const [first, second] = [...sides].sort((one, other) => sheet.totals[other] - sheet.totals[one]);
  const gap = sheet.totals[first] - sheet.totals[second ?? first];
  const previous = lastScored(sheet);
  const points = sheet.hands[previous - 1]?.sides?.map((each) => signed(each.points));
  const opener = match.players[(deal.dealer + 1) % rules.table.players];
  return {
    ending: note ? [{ before: note }] : [],
    inReach: totals.map((_, side) => bidToGoOut(deal, dealtAgain(deal.hand), side)),
    rest: [
      ...sets,
      ...costlyBags,
      ...blinds,
      gap
        ? about(first, "", ` ahead by ${number(gap)}`)
        : { before: new Set(sheet.totals).size > 1 ? "Level at the top" : "All square" },
      { before: points ? `Hand ${previous}: ${points.join(" · ")}` : `${opener} to bid first` },
    ],
  };
}
