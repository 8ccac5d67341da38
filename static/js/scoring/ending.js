/** @import { Hand, Match, Result, SideScore } from "./types.js" */
import { givenUpBy, isLast, penaltyOf, sideName, sideSize, sidesOf } from "./match.js";
import { charged, takesTricks } from "./tricks.js";
import { number, plural, word } from "./words.js";

/** @typedef {{reason: string, text: string}} Why */
/** @typedef {Why & {side: number}} Ground */

/** Follows a match hand by hand, and says when it is decided. */
export class Referee {
  /** @type {Set<number>} */ out = new Set();
  /** @type {Why | undefined} */ due;
  /** Those of penalties that can forfeit. @type {NonNullable<Hand["penalties"]>} */ charges = [];
  hands = 0;

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
    this.sides = sidesOf(match.rules);
    this.sets = this.sides.map(() => 0);
    this.runOfSets = this.sides.map(() => 0);
  }

  /** A copy that carries on in a later version of the match. @param {Match} match @returns {Referee} */
  fork(match) {
    const own = { match, sets: [...this.sets], runOfSets: [...this.runOfSets] };
    return Object.assign(new Referee(match), this, own);
  }

  /** @param {number} place @param {Hand} hand @param {boolean} unbid @param {SideScore[]} scores */
  afterHand(place, hand, unbid, scores) {
    this.hands += 1;
    for (const [side, { set }] of scores.entries()) {
      this.sets[side] += Number(set);
      this.runOfSets[side] = set ? this.runOfSets[side] + 1 : 0;
    }
    const totals = scores.map(({ total }) => total);
    const forfeits = this.forfeits(hand);
    const win = this.outrightWins(hand, scores).find(
      ({ side }) => !this.out.has(side) && !forfeits.some((each) => each.side === side),
    );
    if (win) return this.result(win.side, win, place, totals);
    return this.judge(place, [...forfeits, ...this.falls(hand, unbid, scores)], totals);
  }

  /** Of an open hand, only a forfeit can end the match. @param {number} place @param {Hand} hand @param {SideScore[]} scores */
  duringHand(place, hand, scores) {
    const forfeits = this.forfeits(hand);
    const totals = scores.map(({ total }) => total);
    return forfeits.length ? this.judge(place, forfeits, totals) : null;
  }

  /** @param {number} place @param {Ground[]} grounds @param {number[]} totals */
  judge(place, grounds, totals) {
    const falls = grounds.filter(({ side }) => !this.out.has(side));
    const gravest = falls[0]?.reason === "forfeit" ? "forfeit" : "special";
    const outcomes = [falls, falls.filter(({ reason }) => reason === gravest)].map(
      (leaving) => new Set([...this.out, ...leaving.map(({ side }) => side)]),
    );
    this.out = outcomes.find((out) => out.size < totals.length) ?? this.out;

    const wasDue = Boolean(this.due);
    this.due ??= falls.length ? this.why(falls) : this.finishLine(place, totals);
    const leader = this.leader(totals);
    if (!this.due || leader === null) return null;
    const text = wasDue ? `Hand ${place} broke the tie.` : this.due.text;
    return this.result(leader, { reason: this.due.reason, text }, place, totals);
  }

  /** @param {number[]} totals */
  stoppedEarly(totals) {
    const side = givenUpBy(this.match);
    if (side !== null) {
      const out = new Set([...this.out, side]);
      if (out.size < totals.length) this.out = out;
      const text = `${sideName(this.match, side)} forfeited.`;
      return this.result(this.leader(totals), { reason: "forfeit", text }, null, totals);
    }
    const reason = this.match.ended;
    if (!reason) return null;
    if (reason[0] === "w") {
      const text = `The match was awarded to ${sideName(this.match, +reason[4])}.`;
      return this.result(+reason[4], { reason: "called", text }, null, totals);
    }
    const winner = reason === "called" ? this.leader(totals) : null;
    const called = `The match was called early${winner === null ? ", with a tie" : ""}.`;
    const text = reason === "called" ? called : "The match was abandoned.";
    return this.result(winner, { reason, text }, null, totals);
  }

  /** @param {string} reason @param {(side: number) => unknown} deed what a side did, if anything @returns {Ground[]} */
  grounds(reason, deed) {
    return this.sides.flatMap((side) => {
      const done = deed(side);
      return done ? { side, reason, text: `${sideName(this.match, side)} ${done}.` } : [];
    });
  }

  /** Counts a hand's charges, and gives the sides in play that forfeit by them. @param {Hand} hand */
  forfeits(hand) {
    const { rules } = this.match;
    const grave = (hand.penalties ?? []).filter(({ key }) => penaltyOf(rules, key)?.forfeits);
    if (!grave.length) return [];
    this.charges = [...this.charges, ...grave];
    return this.grounds("forfeit", (side) => {
      const own = this.charges.filter((each) => each.side === side);
      const found = charged(rules, hand, side).find(
        ({ key, forfeits }) =>
          forfeits && own.filter((each) => each.key === key).length >= forfeits,
      );
      const times = Number(found?.forfeits) > 1 ? ` (${found?.forfeits} times)` : "";
      return !this.out.has(side) && found && `forfeited: ${found.name}${times}`;
    });
  }

  /** @param {SideScore[]} scores @param {boolean} made */
  deciders(scores, made) {
    return this.grounds("special", (side) => {
      const { special } = scores[side];
      const decides = this.match.rules.specials.some(
        ({ key, decides, only_wins }) => key === special?.key && decides && (made || !only_wins),
      );
      return decides && special?.made === made && `${made ? "made" : "failed"} ${special.name}`;
    });
  }

  /** @param {Hand} hand @param {SideScore[]} scores */
  outrightWins(hand, scores) {
    const { rules } = this.match;
    const makers = this.deciders(scores, true);
    const sweeps = this.grounds("all_tricks", (side) => {
      const swept = rules.end.all_tricks && scores[side].took === rules.table.tricks;
      return (
        swept &&
        !charged(rules, hand, side).some(takesTricks) &&
        `took every ${word(rules, "trick")}`
      );
    });
    return makers.length === 1 ? [...makers, ...sweeps] : sweeps;
  }

  /** In the order that picks the reason. @param {Hand} hand @param {boolean} unbid @param {SideScore[]} scores */
  falls(hand, unbid, scores) {
    const { rules } = this.match;
    const { sets, sets_in_a_row: inARow, floor } = rules.end;
    const loses = { loses: unbid, always_loses: this.hands === 1, set: false };
    const isJudged = loses[rules.bidding.first_hand_short ?? "loses"] && !hand.points;
    const least = isJudged ? rules.bidding.first_hand_minimum : null;
    return [
      ...this.deciders(scores, false),
      ...this.grounds(
        "first_hand",
        (side) =>
          least &&
          scores[side].counted < least &&
          scores[side].nils.length < sideSize(rules) &&
          `fell short of ${plural(least, word(rules, "trick"))} on the first hand`,
      ),
      ...this.grounds("sets", (side) => {
        if (sets && this.sets[side] >= sets) return `had ${plural(sets, "set")}`;
        return inARow && this.runOfSets[side] >= inARow && `had ${plural(inARow, "set")} in a row`;
      }),
      ...this.grounds(
        "floor",
        (side) =>
          floor !== null && scores[side].total <= floor && `fell to the floor of ${number(floor)}`,
      ),
    ];
  }

  /** @param {Ground[]} falls @returns {Why} */
  why(falls) {
    const all = [...falls.map(({ text }) => text), "The highest total wins."].join(" ");
    return this.out.has(falls[0].side) ? falls[0] : { reason: falls[0].reason, text: all };
  }

  /** @param {number} place @param {number[]} totals @returns {Why | undefined} */
  finishLine(place, totals) {
    const { target, lead, hands } = this.match.rules.end;
    const past = totals.filter((total) => target && total >= target).length;
    if (target && past) {
      const several = `More than one side reached ${number(target)}; the highest wins.`;
      return { reason: "target", text: past > 1 ? several : `First to ${number(target)}.` };
    }
    const [first, second] = [...totals].sort((one, other) => other - one);
    if (lead && first - second >= lead) {
      return { reason: "lead", text: `First to lead by ${number(lead)}.` };
    }
    if (hands && this.hands >= hands) {
      return { reason: "hands", text: `Highest total after ${plural(hands, "hand")}.` };
    }
    const isTime = isLast(this.match, place - 1);
    return isTime ? { reason: "time", text: "Highest total after the last hand." } : undefined;
  }

  /** @param {number[]} totals */
  leader(totals) {
    const stillIn = this.sides.filter((side) => !this.out.has(side));
    const best = Math.max(...stillIn.map((side) => totals[side]));
    const leaders = stillIn.filter((side) => totals[side] === best);
    return leaders.length === 1 ? leaders[0] : null;
  }

  /** @param {number | null} winner @param {Why} why @param {number | null} hand @param {number[]} totals @returns {Result} */
  result(winner, { reason, text }, hand, totals) {
    const { cents, per_points } = this.match.rules.stakes;
    const payments = totals.flatMap((total, from) => {
      if (winner === null) return [];
      const owed = cents * Math.floor((totals[winner] - total) / per_points);
      return owed > 0 ? { from, to: winner, cents: owed } : [];
    });
    return { winner, reason, hand, payments, text };
  }
}
