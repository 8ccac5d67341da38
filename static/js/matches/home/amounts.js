// Money as people type it. Twin of web/core/amounts.py.
import { cleanLine } from "../../scoring/names.js";

const AMOUNT = /^[$€£]? ?(?=[.,]?\d)(\d{0,9})(?:[.,](\d{0,2}))? ?[$€£]?$/;

/** Takes "1", "$.50" and "0,5 €". Null when empty, and NaN when it is no amount. @param {string} text */
export function readCents(text) {
  const typed = cleanLine(text);
  const [, whole, part = ""] = AMOUNT.exec(typed) ?? [];
  return typed ? 100 * Number(whole) + Number(part.padEnd(2, "0")) : null;
}

/** @param {string} text */
export const signIn = (text) => [..."$€£"].find((sign) => text.includes(sign)) ?? "";
