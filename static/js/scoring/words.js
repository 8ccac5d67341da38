// The twin of words.py, which says how a sentence may use a side's name.
/** @import { Cell, Rules } from "./types.js" */

/** @param {number} value */
export const number = (value) =>
  String(value)
    .replace(/\B(?=(\d{3})+$)/g, ",")
    .replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + number(value);

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** The table's own word. @type {(rules: Rules, ours: keyof Rules["words"]) => string} */
export const word = (rules, ours) => rules.words?.[ours] ?? ours;

/** @param {number} count */
export const entryCount = (count) => `${count} ${count === 1 ? "entry" : "entries"}`;

/** @param {number} cents @param {string} symbol */
export function money(cents, symbol) {
  const part = cents % 100 ? `.${String(cents % 100).padStart(2, "0")}` : "";
  return symbol + (/\p{L}$/u.test(symbol) ? " " : "") + number(Math.floor(cents / 100)) + part;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Cell} bid */
export const bidWord = (bid) => capitalised(String(bid).replace("_", " "));
