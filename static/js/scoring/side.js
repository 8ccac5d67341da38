/** @import { Hand, Line, Match, SideBid, SideScore, SideTricks, Special, Warning } from "./types.js" */
import { bidWarnings } from "./bids.js";
import { announcedBy, bidsOf, cells, seatsOf, sideName, sum } from "./match.js";
import { nilsStandTogether } from "./tricks.js";
import { number, plural, word } from "./words.js";

/** @type {(lines: Line[], before: number, bags: number) => SideScore} */
export function sideScore(lines, before, bags) {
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
    bid_failed: false,
  };
}

/** @param {string} name @param {boolean} made */
export const marked = (name, made) => `${name} ${made ? "✓" : "✗"}`;

/** @param {number} took @param {number} counted after penalties */
export const tookPhrase = (took, counted) =>
  `took ${took}${counted === took ? "" : `, counted ${counted}`}`;

/** @param {Match} match @param {SideScore["nils"][number]} nil */
export const nilPhrase = (match, { seat, blind, made }) =>
  `${match.players[seat]} ${made ? "made" : "failed"} ${blind ? "blind nil" : "nil"}`;

export class SideScorer {
  /** @type {Line[]} */ lines = [];
  /** @type {string[]} */ phrases = [];
  /** @type {number | null} */ needed = null;
  /** @type {SideScore["special"]} */ special = null;
  /** A bag penalty that each other side gains. @type {Line | undefined} */ forOthers;
  paidBags = 0;
  unpaidBags = 0;
  bidFailed = false;

  /** @param {Match} match @param {Hand} hand @param {number} side @param {SideBid} bid @param {SideTricks} tricks @param {boolean} unbid @param {number} bags */
  constructor(match, hand, side, bid, tricks, unbid, bags) {
    this.match = match;
    this.rules = match.rules;
    this.hand = hand;
    this.side = side;
    this.bid = bid;
    this.tricks = tricks;
    this.seats = seatsOf(match.rules, side);
    this.took = tookPhrase(tricks.beforePenalties, tricks.counted);
    this.isSetByNil =
      this.rules.nil.failed === "sets_side" && bid.plain > 0 && sum(tricks.byNils) > 0;

    const { special, blind } = bid;
    if (unbid) this.scoreUnbid();
    else if (blind !== null) this.scoreBlind(blind);
    else if (!special?.replaces_bid) this.scoreNumber();
    if (special) this.scoreSpecial(special);
    this.nils = this.scoreNils();
    this.bags = this.scoreBags(bags);
  }

  /** @param {Line[]} moreLines @param {number[]} totals @param {Warning[]} moreWarnings @returns {SideScore} */
  result(moreLines, totals, moreWarnings) {
    const { nils, bags, bidFailed } = this;
    const lines = [...this.lines, ...moreLines];
    const nilIsASet =
      (this.rules.nil.failed ?? "alone") !== "alone" && nils.some(({ made }) => !made);
    const nilPhrases = nils.map((nil) => marked(nil.blind ? "Blind nil" : "Nil", nil.made));
    return Object.assign(sideScore(lines, totals[this.side], bags), {
      set: bidFailed || nilIsASet,
      warnings: [...bidWarnings(this.rules, this.hand, this.side, totals), ...moreWarnings],
      summary: [...nilPhrases, ...this.phrases].join(" · "),
      bid: this.needed,
      blind: this.bid.blind !== null,
      took: this.tricks.took,
      counted: this.tricks.counted,
      new_bags: this.paidBags + this.unpaidBags,
      nils,
      special: this.special,
      bid_failed: bidFailed,
    });
  }

  /** @param {number} points @param {string} text @param {Line["kind"]} kind */
  add(points, text, kind) {
    this.lines.push({ points, text, kind });
  }

  /** @param {number} needed @param {boolean} made @param {boolean} overtricks */
  settle(needed, made, overtricks) {
    this.needed = needed;
    this.bidFailed = !made;
    if (made && overtricks) this.paidBags += Math.max(0, this.tricks.counted - needed);
  }

  /** @param {number} bid @param {number} shortBy */
  costOfSet(bid, shortBy) {
    const { set, flat, per_trick } = this.rules.contract;
    return set === "flat" ? flat : per_trick * { bid, shortfall: shortBy, none: 0 }[set];
  }

  scoreUnbid() {
    const { bidding, contract } = this.rules;
    const { counted } = this.tricks;
    const least = bidding.first_hand_minimum ?? 0;
    if (bidding.first_hand_short === "set" && counted < least) {
      this.settle(least, false, false);
      this.add(
        -this.costOfSet(least, least - counted),
        `Needed ${least}, ${this.took}: set`,
        "bid",
      );
    } else this.add(contract.per_trick * counted, `No bids, ${this.took}`, "bid");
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
    // Before penalties, so that one side's renege never sets the other.
    const over = this.tricks.beforePenalties - plain;
    const isTooMany =
      plain > 0 && (over >= (contract.over ?? Infinity) || (contract.double && over >= plain));
    const why = isTooMany ? `, ${over} over` : this.isSetByNil ? " by the nil" : "";
    const made = counted >= plain && !why;
    this.settle(plain, made, true);
    const bidders = this.seats.filter((_, partner) => !nils.includes(partner));
    const names = bidders.map((seat) => this.match.players[seat]).join(" & ");
    const text = `${nils.length ? `${names} bid` : "Bid"} ${plain}, ${this.took}`;
    if (made) this.add(contract.per_trick * plain, text, "bid");
    else
      this.add(-this.costOfSet(plain, why ? plain : plain - counted), `${text}: set${why}`, "bid");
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
  scoreSpecial({ key, name, first, tricks, exact, win, lose, replaces_bid, overtricks }) {
    const isLost =
      (exact && this.tricks.beforePenalties > tricks) || (replaces_bid && this.isSetByNil);
    const made = first
      ? Boolean(announcedBy(this.hand, this.side)?.made) && !this.tricks.penalised
      : this.tricks.counted >= tricks && !isLost;
    if (replaces_bid) this.settle(tricks, made, overtricks);
    this.special = { key, name, made };
    this.add(made ? win : -lose, `${name} ${made ? "made" : "failed"}, ${this.took}`, "special");
    this.phrases.push(marked(name, made));
  }

  scoreNils() {
    const { nil } = this.rules;
    const together = nilsStandTogether(this.rules, this.bid);
    const forfeited = this.bid.allNil && this.tricks.penalised;
    const fallWithBid = nil.needs_bid && this.bidFailed;
    const isClean = !forfeited && !this.tricks.took;
    const both = together ? ((isClean ? nil.both_win : nil.both_lose) ?? null) : null;
    if (both !== null) {
      const text = isClean
        ? "Nils made together"
        : `Nils failed together, took ${this.tricks.took}`;
      this.add(isClean ? both : -both, text, "nil");
    }
    return this.bid.nils.map((partner, place) => {
      const [seat, took] = [this.seats[partner], this.tricks.byNils[place]];
      const blind = cells(bidsOf(this.hand, this.side))[partner] === "blind_nil";
      const made = !forfeited && !fallWithBid && (together ? this.tricks.took : took) === 0;
      const value = (blind ? nil.blind_points : nil.points) ?? 0;
      let text = nilPhrase(this.match, { seat, blind, made });
      if (took) text += `, took ${took}`;
      else if (fallWithBid) text += ", with the bid";
      else if (!made) text += forfeited ? ", by a penalty" : ", with a partner";
      if (both === null) this.add(made ? value : -value, text, "nil");
      if (!together && nil.tricks === "bags") this.paidBags += took;
      if (!together && nil.tricks === "unpaid_bags") this.unpaidBags += took;
      return { seat, blind, made };
    });
  }

  /** @param {number} before */
  scoreBags(before) {
    const { points, limit, penalty, carry, to_others } = this.rules.bags;
    const bag = word(this.rules, "bag");
    if (this.paidBags) this.add(points * this.paidBags, plural(this.paidBags, bag), "bags");
    if (this.unpaidBags) this.add(0, `${plural(this.unpaidBags, bag)} from nil`, "bags");
    const counter = before + this.paidBags + this.unpaidBags;
    if (limit === null || counter < limit) return counter;
    const times = Math.floor(counter / limit);
    const reached = plural(times * limit, bag);
    if (to_others) {
      const text = `${sideName(this.match, this.side)} reached ${reached}`;
      this.forOthers = { points: penalty * times, text, kind: "others_bags" };
      this.add(0, `${reached}: others gain ${number(penalty * times)}`, "bag_penalty");
    } else this.add(-penalty * times, `Penalty for ${reached}`, "bag_penalty");
    return carry ? counter % limit : 0;
  }
}
