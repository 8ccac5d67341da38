// Twin of services/matches/dating.py, which decides. This only spares other changes the query.
/** @import { Match } from "../scoring/types.js" */
/** @import { Queued } from "./types.js" */
import { isBegun } from "../scoring/match.js";

const LONG_WAIT_MS = 60 * 60 * 1000;

/** Says when an entry was made, if it may be the first bid of a match that was set up long before. @param {Match | undefined} stored @param {Queued} entry */
export function datingQuery(stored, { order: enteredAt, restores }) {
  if (restores) return "";
  const isLate = stored && enteredAt - Date.parse(stored.played_at ?? "") >= LONG_WAIT_MS;
  return isLate && !stored.hands.some(isBegun) ? `?entered_at=${Math.floor(enteredAt / 1000)}` : "";
}
