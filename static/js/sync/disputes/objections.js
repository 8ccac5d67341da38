// What the merge would take, but a person should be asked about first. Scripts are never asked.
/** @import { Change, Entry, Hand, Match } from "../../scoring/types.js" */
/** @import { Held, Queued } from "../types.js" */
import { applyChange } from "../../scoring/changes.js";
import { bidsItself, isFinished } from "../../scoring/check.js";
import { score } from "../../scoring/fold.js";
import { total } from "../../scoring/match.js";
import { same, sameHand } from "../../scoring/merge.js";
import { repeatIn } from "./charges.js";
import { twoDeals } from "./redeals.js";

/** @param {Match} match @param {Hand | null | undefined} hand @param {number} number */
export const isDone = (match, hand, number) =>
  Boolean(hand && (hand.void || isFinished(match.rules, hand, bidsItself(match, number - 1))));

/** Naming the dealer, or splitting a side's total by player, does not. @param {Match} match @param {Hand} theirs @param {Hand} merged */
function rescores({ rules }, theirs = {}, merged = {}) {
  /** @param {"bids" | "tricks"} kind @returns {Entry[] | undefined} */
  const asTheirs = (kind) =>
    merged[kind]?.map((entry, side) =>
      typeof theirs[kind]?.[side] === "number" && Array.isArray(entry) ? total(entry) : entry,
    );
  const [bids, tricks] = [asTheirs("bids"), asTheirs("tricks")];
  return !sameHand(rules, theirs, { ...merged, dealer: theirs.dealer, bids, tricks });
}

/** @param {Match} stored @param {Match} after @param {Change} change @param {Queued} entry @returns {Held | undefined} */
export function objectionTo(stored, after, change, { inPlay, restores, known }) {
  const { hand = 0, was } = change;
  if (restores) return undefined;
  if (twoDeals(stored, change)) {
    return {
      status: 409,
      code: "dealt_again",
      error: "One phone cleared the bids for a new deal.",
    };
  }
  if (repeatIn(stored, after, hand, known)) {
    return { status: 409, code: "charged_meanwhile", error: "Another phone entered one like it." };
  }
  const theirs = stored.hands[hand - 1];
  const counts = hand > 0 && rescores(stored, theirs, after.hands[hand - 1]);
  const isOver = isDone(stored, theirs, hand);
  if (counts && isOver && !isDone(stored, was, hand)) {
    const error = "Another phone finished this hand meanwhile.";
    return { status: 409, code: "finished_meanwhile", error };
  }
  const ending = inPlay && score(stored).result;
  if (ending && ((counts && !isOver) || score(after).result?.winner !== ending.winner)) {
    return { status: 409, code: "ended_meanwhile", error: "The match ended meanwhile." };
  }
  return undefined;
}

/** A dialog may have opened before its hand was finished, which the screen has shown since. @param {Match} shown @param {Change} change @returns {Change} */
export function asSeen(shown, change) {
  const { hand = 0 } = change;
  const was = shown.hands[hand - 1];
  if (!isDone(shown, was, hand) || isDone(shown, change.was, hand)) return change;
  const now = applyChange(shown, change).match?.hands[hand - 1];
  return now ? { hand, was, now } : change;
}

/** @type {(was: any, now: any) => boolean} */
const keepsAll = (was, now) =>
  was && typeof was === "object"
    ? Object.keys(was).every((key) => keepsAll(was[key], now?.[key]))
    : (was ?? now) === now;

/** A new bid or count can only agree or clash with a finished hand, which the server sees to. @param {Change} change */
export const onlyFillsBlanks = ({ hand, was, now }) =>
  Boolean(hand) &&
  keepsAll(was, now) &&
  ["specials", "penalties", "adjustments", "void", "last"].every((key) =>
    same(was?.[key], now?.[key]),
  );
