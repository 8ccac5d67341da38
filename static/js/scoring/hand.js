/** @import { Hand, Line, Match, SideBid, SideScore, SideTricks, Special } from "./types.js" */
import { bidWarnings, readBid } from "./bids.js";
import { announcedBy, bidsOf, cells, penaltyOf, seatsOf, sum } from "./match.js";
import { countTricks, nilsStandTogether } from "./tricks.js";
import { plural } from "./words.js";

/**
 * A finished hand, from the totals and bag counters that it starts with.
 * @type {(match: Match, hand: Hand, unbid: boolean, totals: number[], bags: number[]) => SideScore[]}
 */
export function scoreHand(match, hand, unbid, totals, bags) {
  const bids = totals.map((_, side) => readBid(match.rules, hand, side));
  return countTricks(match.rules, hand, bids).map((tricks, side) =>
    new SideScorer(match, hand, side, bids[side], tricks).score(unbid, totals, bags[side]),
  );
}

/** @type {(match: Match, hand: Hand, totals: number[], bags: number[]) => SideScore[]} */
export const scoreOpenHand = (match, hand, totals, bags) =>
  totals.map((before, side) => sideScore(charges(match, hand, side), before, bags[side]));

/** @type {(lines: Line[], before: number, bags: number) => SideScore} */
function sideScore(lines, before, bags) {
  const points = sum(lines.map((line) => line.points));
  const unplayed = { set: false, warnings: [], summary: "", bid: null, blind: false, took: 0 };
  return {
    points,
    total: before + points,
    bags,
    lines,
    ...unplayed,
    counted: 0,
    new_bags: 0,
    nils: [],
    special: null,
  };
}

/** A side's penalties, then its adjustments. @type {(match: Match, hand: Hand, side: number) => Line[]} */
export function charges(match, hand, side) {
  /** @param {number} [seat] */
  const blame = (seat) => (seat === undefined ? "" : ` (${match.players[seat]})`);
  /** @type {Line[]} */
  const lines = [];
  for (const charge of hand.penalties ?? []) {
    const penalty = penaltyOf(match.rules, charge.key);
    if (!penalty || charge.side !== side) continue;
    let text = penalty.name + blame(charge.seat);
    if (penalty.sets) text += ": no tricks count";
    else if (penalty.tricks) {
      text += `: ${plural(penalty.tricks, "trick")} ${penalty.transfer ? "handed over" : "off"}`;
    }
    lines.push({ points: -penalty.points, text, kind: "penalty" });
  }
  for (const each of hand.adjustments ?? []) {
    const text = (each.note || "Adjustment") + blame(each.seat);
    if (each.side === side) lines.push({ points: each.points, text, kind: "adjustment" });
  }
  return lines;
}

/** @param {string} name @param {boolean} made */
export const marked = (name, made) => `${name} ${made ? "✓" : "✗"}`;

/** @param {number} took @param {number} counted after penalties */
export const tookPhrase = (took, counted) =>
  `took ${took}${counted === took ? "" : `, counted ${counted}`}`;

/** @param {Match} match @param {SideScore["nils"][number]} nil */
export const nilPhrase = (match, { seat, blind, made }) =>
  `${match.players[seat]} ${made ? "made" : "failed"} ${blind ? "blind nil" : "nil"}`;

class SideScorer {
  /** @type {Line[]} */ lines = [];
  /** @type {string[]} */ phrases = [];
  /** @type {number | null} */ needed = null;
  /** @type {SideScore["special"]} */ special = null;
  paidBags = 0;
  unpaidBags = 0;
  isSet = false;

  /** @param {Match} match @param {Hand} hand @param {number} side @param {SideBid} bid @param {SideTricks} tricks */
  constructor(match, hand, side, bid, tricks) {
    this.match = match;
    this.rules = match.rules;
    this.hand = hand;
    this.side = side;
    this.bid = bid;
    this.tricks = tricks;
    this.seats = seatsOf(match.rules, side);
    this.took = tookPhrase(tricks.beforePenalties, tricks.counted);
  }

  /** @param {boolean} unbid @param {number[]} totals @param {number} counter @returns {SideScore} */
  score(unbid, totals, counter) {
    const { special, blind } = this.bid;
    if (unbid) this.scoreUnbid();
    else if (blind !== null) this.scoreBlind(blind);
    else if (!special?.replaces_bid) this.scoreNumber();
    if (special) this.scoreSpecial(special);
    const nils = this.scoreNils();
    const bags = this.scoreBags(counter);
    const lines = [...this.lines, ...charges(this.match, this.hand, this.side)];
    const nilPhrases = nils.map((nil) => marked(nil.blind ? "Blind nil" : "Nil", nil.made));
    return Object.assign(sideScore(lines, totals[this.side], bags), {
      set: this.isSet,
      warnings: bidWarnings(this.rules, this.hand, this.side, totals),
      summary: [...nilPhrases, ...this.phrases].join(" · "),
      bid: this.needed,
      blind: blind !== null,
      took: this.tricks.took,
      counted: this.tricks.counted,
      new_bags: this.paidBags + this.unpaidBags,
      nils,
      special: this.special,
    });
  }

  /** @param {number} points @param {string} text @param {Line["kind"]} kind */
  add(points, text, kind) {
    this.lines.push({ points, text, kind });
  }

  /** @param {number} needed @param {boolean} made @param {boolean} overtricks */
  settle(needed, made, overtricks) {
    this.needed = needed;
    this.isSet = !made;
    if (made && overtricks) this.paidBags += Math.max(0, this.tricks.counted - needed);
  }

  scoreUnbid() {
    this.add(this.rules.contract.per_trick * this.tricks.counted, `No bids, ${this.took}`, "bid");
    this.phrases.push(`Took ${this.tricks.took}`);
  }

  scoreNumber() {
    const { plain, nils, allNil } = this.bid;
    const { counted } = this.tricks;
    const { contract } = this.rules;
    if (allNil) {
      this.paidBags += counted;
      return;
    }
    const made = counted >= plain;
    this.settle(plain, made, true);
    const lost = { bid: plain, shortfall: plain - counted, none: 0 }[contract.set];
    const bidders = this.seats.filter((_, partner) => !nils.includes(partner));
    const names = bidders.map((seat) => this.match.players[seat]).join(" & ");
    const text = `${nils.length ? `${names} bid` : "Bid"} ${plain}, ${this.took}`;
    this.add(contract.per_trick * (made ? plain : -lost), made ? text : `${text}: set`, "bid");
    this.phrases.push(`Bid ${plain}, ${this.took}`);
  }

  /** @param {number} bid */
  scoreBlind(bid) {
    const { blind } = this.rules;
    const made = this.tricks.counted >= bid;
    this.settle(bid, made, blind.overtricks);
    const text = `Blind ${bid}, ${this.took}`;
    if (made) this.add(blind.made_per_trick * bid + blind.bonus, text, "bid");
    else this.add(-(blind.set_per_trick * bid + blind.bonus), `${text}: set`, "bid");
    this.phrases.push(text);
  }

  /** @param {Special} special */
  scoreSpecial({ key, name, first, tricks, win, lose, replaces_bid, overtricks }) {
    const made = first
      ? Boolean(announcedBy(this.hand, this.side)?.made) && !this.tricks.penalised
      : this.tricks.counted >= tricks;
    if (replaces_bid) this.settle(tricks, made, overtricks);
    this.special = { key, name, made };
    this.add(made ? win : -lose, `${name} ${made ? "made" : "failed"}, ${this.took}`, "special");
    this.phrases.push(marked(name, made));
  }

  scoreNils() {
    const { nil } = this.rules;
    const together = nilsStandTogether(this.rules, this.bid);
    const forfeited = this.bid.allNil && this.tricks.penalised;
    return this.bid.nils.map((partner, place) => {
      const [seat, took] = [this.seats[partner], this.tricks.byNils[place]];
      const blind = cells(bidsOf(this.hand, this.side))[partner] === "blind_nil";
      const made = !forfeited && (together ? this.tricks.took : took) === 0;
      const value = (blind ? nil.blind_points : nil.points) ?? 0;
      let text = nilPhrase(this.match, { seat, blind, made });
      if (took) text += `, took ${took}`;
      else if (!made) text += forfeited ? ", by a penalty" : ", with a partner";
      this.add(made ? value : -value, text, "nil");
      if (!together && nil.tricks === "bags") this.paidBags += took;
      if (!together && nil.tricks === "unpaid_bags") this.unpaidBags += took;
      return { seat, blind, made };
    });
  }

  /** @param {number} before */
  scoreBags(before) {
    const { points, limit, penalty, carry } = this.rules.bags;
    if (this.paidBags) this.add(points * this.paidBags, plural(this.paidBags, "bag"), "bags");
    if (this.unpaidBags) this.add(0, `${plural(this.unpaidBags, "bag")} from nil`, "bags");
    const counter = before + this.paidBags + this.unpaidBags;
    if (limit === null || counter < limit) return counter;
    const times = Math.floor(counter / limit);
    this.add(-penalty * times, `Penalty for ${plural(times * limit, "bag")}`, "bag_penalty");
    return carry ? counter % limit : 0;
  }
}
