// Reads the box under the totals as a player would, and plays each thing that it says through the scorer.
import { score } from "/static/any/js/scoring/fold.js";
import { cells, isNil, range, sum, total } from "/static/any/js/scoring/match.js";
import { answerBid } from "/static/any/js/table/model/answers.js";
import { bidPlaces, dealAt, numberInPlay, valueAt } from "/static/any/js/table/model/deal.js";
import { goesOut } from "/static/any/js/table/model/forecast.js";
import { nowBox, whatMatters } from "/static/any/js/table/now/now.js";
import { build } from "/static/any/js/ui/dom.js";

const dealOf = (match) => dealAt(match, score(match), numberInPlay(score(match)), false);

export const lines = (match) =>
  nowBox(dealOf(match))
    .filter(Boolean)
    .map((line) => {
      const drawn = build(line);
      for (const name of drawn.querySelectorAll(".unseen")) name.replaceWith("|");
      return drawn.textContent;
    });

/** What a bid's key says of the first side. */
export const keySaysOut = (match) => goesOut(dealOf(match), dealOf(match).hand, 0);

/** The sheet, and the hand's row, if the hand in play ended so. Its tricks need not add up. */
function outcome({ match, number }, hand) {
  const sheet = score({ ...match, hands: [...match.hands.slice(0, number - 1), hand] });
  return { ...sheet, sides: sheet.hands[number - 1].sides };
}

const specialBy = ({ match }, hand, side) =>
  match.rules.specials.find(({ key }) =>
    hand.specials?.some((each) => each.side === side && each.key === key),
  );

/** Every side takes its count, and no nil takes any. Bids still to come are of nothing. */
function played(deal, hand, counts) {
  const bids = counts.map((_, side) => {
    const entry = hand.bids?.[side] ?? 0;
    if (specialBy(deal, hand, side)?.replaces_bid) return null;
    return Array.isArray(entry) ? entry.map((bid) => bid ?? 0) : entry;
  });
  const tricks = counts.map((count, side) => {
    const taker = cells(bids[side]).findIndex((bid) => !isNil(bid));
    return cells(bids[side]).map((_, partner) => (partner === taker ? count : 0));
  });
  const specials = hand.specials?.map((each) => ({ ...each, made: true }));
  return outcome(deal, { ...hand, bids: deal.unbid ? undefined : bids, tricks, specials });
}

function winsIfAllMake(deal, hand, side) {
  const bids = played(
    deal,
    hand,
    deal.totals.map(() => 0),
  ).sides.map(({ bid }) => bid ?? 0);
  const { result, sides } = played(deal, hand, bids);
  const isOutright = ["special", "all_tricks"].includes(result?.reason);
  const isShort = result?.reason === "first_hand";
  const isHighest = sides.every((each, other) => other === side || each.total < sides[side].total);
  return result?.winner === side || ((isOutright || isShort) && isHighest);
}

/** A hand with no charges in which one side bids and takes so many, and the others score little. */
function alone(deal, side, bid, took) {
  const only = (value, others) => deal.totals.map((_, each) => (each === side ? value : others));
  return outcome(deal, { bids: only(bid, 0), tricks: only(took, 0) });
}

const figure = (text) => Number(text.replaceAll(",", ""));

/** By the words of a claim, whether the scorer bears it out. */
const CLAIMS = [
  [
    /can go out with (?:a bid of|nil and) (\d+)$/,
    (deal, side, bid) => {
      const open = bidPlaces(deal).find(
        (place) => place.side === side && valueAt(deal.hand, "bids", place) === null,
      );
      const { hand } = answerBid(deal, open, bid - total(deal.hand.bids?.[side] ?? null));
      return winsIfAllMake(deal, hand, side);
    },
  ],
  [/bid enough to go out$|can go out$/, (deal, side) => winsIfAllMake(deal, deal.hand, side)],
  [
    /^A set would knock/,
    (deal, side) => {
      // On a first hand with a minimum, the others must not fall short as well.
      const counts = deal.totals.map((_, each) => (each === side ? 0 : 99));
      const bids = counts.map((count, each) => (each === side ? 1 : `blind ${count}`));
      return outcome(deal, { bids, tricks: counts }).out.includes(side);
    },
  ],
  [
    /^(\d+) more \w*bags? (?:costs?|for) .* ([\d,]+)$/,
    (deal, side, bags, cost) => {
      const paid = (count) =>
        alone(deal, side, 0, count).sides.flatMap(({ lines }) =>
          lines.filter(({ kind, points }) => points && /_penalty|others_/.test(kind)),
        );
      return !paid(bags - 1).length && Math.abs(paid(Number(bags))[0].points) === figure(cost);
    },
  ],
  [
    /may bid blind/,
    (deal, side) =>
      alone(deal, side, "blind 6", 6).sides[side].warnings.every(
        ({ kind }) => kind !== "blind_not_behind",
      ),
  ],
  [
    /ahead by ([\d,]+)$/,
    ({ sheet: { totals, out } }, side, gap) =>
      totals[side] - figure(gap) ===
      Math.max(...totals.filter((_, other) => other !== side && !out.includes(other))),
  ],
  [
    /last hand$|^Tiebreak/,
    (deal) => {
      const { result, tiebreak } = outcome(deal, {
        ...deal.hand,
        points: deal.totals.map(() => 0),
      });
      return Boolean(result) || tiebreak;
    },
  ],
];

/** The counts at which a side's bid is made must be those that its "Need" gives. */
function needHolds(deal, side, { verb, figure: shown }) {
  const { tricks } = deal.match.rules.table;
  if (verb === "First" || /nil/i.test(shown)) return true;
  const [least, most = verb === "Exactly" ? least : tricks] = shown.split("–").map(Number);
  return range(tricks + 1).every((count) => {
    const counts = deal.totals.map((_, each) => (each === side ? count : tricks - count));
    const { bid_failed, counted } = played(deal, deal.hand, counts).sides[side];
    const isMade = deal.unbid
      ? counted >= deal.match.rules.bidding.first_hand_minimum
      : !bid_failed;
    return isMade === (count >= least && count <= most);
  });
}

/** Each hand as it stood before each bid, and then before the count. */
function* stages(match) {
  for (const [index, whole] of match.hands.entries()) {
    if (whole.void || whole.points) continue;
    const at = (hand) => dealOf({ ...match, hands: [...match.hands.slice(0, index), hand] });
    const bid = { ...whole, tricks: undefined };
    let deal = at({ ...bid, bids: undefined, specials: undefined });
    if (deal.sheet.result) return;
    for (const place of bidPlaces(at(bid))) {
      yield deal;
      const value = valueAt(whole, "bids", place);
      if (value !== null) deal = at(answerBid(deal, place, value).hand);
    }
    yield at(bid);
  }
}

/** Gives the claims that were false, and how often each kind was tried. */
export function audit(matches) {
  const [wrong, tried] = [[], { needs: 0, spare: 0 }];
  for (const [pattern] of CLAIMS) tried[pattern.source] = 0;
  matches.forEach((match, seed) => {
    for (const deal of stages(match)) {
      const check = (kind, holds, said) => {
        tried[kind] += 1;
        if (!holds) wrong.push(`seed ${seed}, hand ${deal.number}: ${said}`);
      };
      const { needs, facts } = whatMatters(deal);
      needs.forEach((need, side) => {
        check("needs", needHolds(deal, side, need), JSON.stringify(need));
      });
      for (const { before, sides, after = "" } of facts) {
        const said = before + after;
        const [, count, way] = said.match(/^(\d+|No) \w+ (short|to spare)/) ?? [];
        const needed = sum(
          needs.map((need) => Number.parseInt(need.figure, 10) * !!need.verb || 0),
        );
        const spare = (Number(count) || 0) * (way === "short" ? -1 : 1);
        if (way) check("spare", needed + spare === match.rules.table.tricks, said);
        for (const [pattern, holds] of CLAIMS) {
          const found = said.match(pattern);
          for (const side of found ? (sides?.length ? sides : [null]) : [])
            check(pattern.source, holds(deal, side, ...found.slice(1)), `${side}: ${said}`);
        }
      }
    }
  });
  return { wrong, tried };
}
