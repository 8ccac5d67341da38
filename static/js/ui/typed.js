// Reading what people type. Twin of web/core/forms.py, with the ceilings of scoring/limits.py.
import { cleanLine } from "../scoring/names.js";

export const LIMITS = { number: 1_000_000, name: 60, note: 200 };

/** Takes "1,000" and "−50". Null when empty, and NaN when it is no whole number in range. @param {string} text */
export function wholeNumber(text) {
  const typed = cleanLine(text).replace(/^[−–-] ?/, "-");
  if (!typed) return null;
  const value = Number(typed.replace(/[,. ]/g, ""));
  const isWhole = /^[-+]?(\d+|\d{1,3}([,. ]\d{3})+)$/.test(typed);
  return isWhole && Math.abs(value) <= LIMITS.number ? value : Number.NaN;
}
