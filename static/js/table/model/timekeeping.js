// What the clock enters in a match. It touches no DOM, and is told the server's time in seconds.
/** @import { Change, Match } from "../../scoring/types.js" */
/** @import { Deal } from "../types.js" */
import { isBegun, isEmpty } from "../../scoring/match.js";
import { secondsLeft, secondsSpent } from "../../ui/clock.js";
import { lastHand, marking, unmarking } from "./last-hand.js";

/** The phone that took the first bid knows when that was, so the others give it time to say. */
const WAIT_FOR_STARTER = 5;

/** @param {Match} match @param {Match["clock"]} now @returns {Change} */
const setting = ({ clock }, now) => ({ field: "clock", was: clock ?? null, now });

/** @param {Match} match @param {number} now */
const running = (match, now) =>
  setting(match, { spent: match.clock?.spent ?? 0, since: Math.round(now) });

/** @param {Match} match @param {number} now */
const stopped = ({ clock }, now) => ({ spent: Math.floor(secondsSpent(clock, now)), since: null });

/** @param {Match} match @param {number} now */
export const pausingOrResuming = (match, now) =>
  match.clock?.since ? setting(match, stopped(match, now)) : running(match, now);

/** @param {Match} match */
const isBlank = ({ hands }) => hands.every((hand) => isEmpty({ ...hand, dealer: undefined }));

/** Follows one match on one phone. */
export class Timekeeper {
  /** @type {Deal | undefined} */
  #seen;
  #startsAt = 0;

  /**
   * Give it every version of the match, and the same one again as time passes.
   * @param {Deal} deal the hand in play
   * @param {boolean} isOwn this phone has entries waiting, so what is new is its own doing
   * @param {number} now
   * @returns {Change[]}
   */
  changesDue(deal, isOwn, now) {
    const [{ match, sheet, number }, seen] = [deal, this.#seen ?? deal];
    const { clock } = match;
    const { minutes } = match.rules.end;
    this.#seen = deal;
    if (sheet.result) return [];
    if (!clock) {
      if (!isOwn && !seen.match.hands.some(isBegun) && seen !== deal)
        this.#startsAt = now + WAIT_FOR_STARTER;
      const isDue = minutes && match.hands.some(isBegun) && (isOwn || now >= this.#startsAt);
      return isDue ? [running(match, now)] : [];
    }
    if (isOwn && isBlank(match) && !isBlank(seen.match)) return [setting(match, null)];
    if (typeof clock.marked !== "number")
      return minutes && !secondsLeft(minutes, clock, now) ? timeUp(deal, now) : [];
    if (!minutes || clock.spent < minutes * 60) {
      const more = minutes ? running(match, now) : setting(match, stopped(match, now));
      return [...unmarking(match, clock.marked), more];
    }
    // Undo lifted the mark to reopen the hand before it, which is now finished again.
    const isBack = isOwn && number === clock.marked && seen.number < number;
    return isBack && !lastHand(match) ? [marking(deal)] : [];
  }
}

/** @param {Deal} deal @param {number} now */
function timeUp(deal, now) {
  const { match, sheet, number } = deal;
  const marked = sheet.tiebreak || lastHand(match) ? 0 : number;
  return [...(marked ? [marking(deal)] : []), setting(match, { ...stopped(match, now), marked })];
}
