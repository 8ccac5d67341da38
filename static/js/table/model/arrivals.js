// When each charge reached the sheet, as far as this phone saw. A match does not record it.
/** @import { Hand, Match } from "../../scoring/types.js" */
/** @import { Repeat } from "../../sync/types.js" */
/** @import { Charge } from "../types.js" */
import { penaltyOf } from "../../scoring/match.js";
import { chargesOn, gistOf } from "../../sync/disputes/charges.js";
import { describeCharge } from "./describe.js";

const MOMENT_MS = 60_000;
/** What comes this soon after a sleep or an outage may have waited through all of it. */
const CATCHING_UP_MS = 5000;

export class Arrivals {
  /** The hands that each kind of charge is on, once for each time. @type {Map<string, number[]> | undefined} */
  #places;
  /** @type {Map<string, number>} */
  #times = new Map();
  #wasAway = false;
  #backAt = Number.NEGATIVE_INFINITY;

  /** Give it every version of the hands. @param {Hand[]} hands @param {boolean} isAway asleep, or out of the server's reach */
  see(hands, isAway, now = Date.now()) {
    if (isAway || this.#wasAway) this.#backAt = now;
    this.#wasAway = isAway;
    const before = this.#places;
    /** @type {Map<string, number[]>} */
    const places = new Map();
    hands.forEach((hand, index) => {
      if (!hand.penalties && !hand.adjustments) return;
      for (const gist of chargesOn(hand).map(gistOf))
        places.set(gist, [...(places.get(gist) ?? []), index + 1]);
    });
    this.#places = places;
    if (!before || now - this.#backAt < CATCHING_UP_MS) return;
    for (const [gist, found] of places) {
      const known = before.get(gist) ?? [];
      const added = found.find((place, turn) => place !== known[turn]);
      if (found.length > known.length) this.#times.set(`${added} ${gist}`, now);
    }
  }

  /** @param {number} place @param {Charge} charge */
  isRecent(place, charge, now = Date.now()) {
    const time = this.#times.get(`${place} ${gistOf(charge)}`);
    return time !== undefined && now - time < MOMENT_MS;
  }
}

let watched = { id: "", arrivals: new Arrivals() };

/** @param {string} id of the match on the screen */
export function arrivalsIn(id) {
  if (watched.id !== id) watched = { id, arrivals: new Arrivals() };
  return watched.arrivals;
}

/** @param {string} id @param {Match} match @param {Repeat} repeat */
export function repeatQuestion(id, match, { charge, found }) {
  const isRecent = found.some((each) => arrivalsIn(id).isRecent(each.place, each.charge));
  const when = isRecent ? "a moment ago" : `on hand ${found[found.length - 1].place}`;
  let done = "adjusted";
  if ("key" in charge) done = penaltyOf(match.rules, charge.key)?.bonus ? "given" : "charged";
  return {
    title: `Already ${done} ${when}; again?`,
    lines: found.map((each) => `Hand ${each.place}: ${describeCharge(match, each.charge)}.`),
  };
}
