// Reading a match's clock. Times are in seconds, and `now` is the server's (server-time.js).
/** @import { Match } from "../scoring/types.js" */

/** @typedef {Match["clock"]} Clock */

/** @param {Clock} clock @param {number} now */
export const secondsSpent = (clock, now) =>
  (clock?.spent ?? 0) + Math.max(0, now - (clock?.since ?? now));

/** @param {number} minutes @param {Clock} clock @param {number} now */
export const secondsLeft = (minutes, clock, now) =>
  Math.max(0, Math.ceil(minutes * 60 - secondsSpent(clock, now)));

/** "38:05", or "1:20:00". @param {number} seconds */
function digits(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, place) => String(part).padStart(place ? 2 : 1, "0")).join(":");
}

/** "40:00" until it starts, then "38:05 left", "38:05 paused" or "Time is up". @param {number} minutes @param {Clock} clock @param {number} now */
export function clockText(minutes, clock, now) {
  const left = secondsLeft(minutes, clock, now);
  if (!left) return "Time is up";
  if (!clock) return digits(left);
  return `${digits(left)} ${clock.since ? "left" : "paused"}`;
}
