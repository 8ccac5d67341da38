// Saying what just happened: a short-lived note on the screen, which screen readers speak.
/** @import { Match, Row, Sheet } from "../../scoring/types.js" */
import { sideName, sideSize } from "../../scoring/match.js";
import { number, signed } from "../../scoring/words.js";
import { byId } from "../../ui/dom.js";

const SHOWN_MS = 7000;
const MOST_TOLD = 6;
let timer = 0;

/** @param {string} text */
export function flash(text) {
  byId("news").textContent = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => flash(""), SHOWN_MS);
}

/** Adds to the note that is showing. @param {string} text */
export const flashFirst = (text) => flash(`${text} ${byId("news").textContent}`.trim());

/** Sets, nils, specials and bag penalties. @param {Match} match @param {Row | undefined} row */
function highlights(match, row) {
  return (row?.sides ?? []).flatMap(({ lines, set, special }, side) => {
    const name = sideName(match, side);
    const isSet = `${name} ${sideSize(match.rules) > 1 ? "are" : "is"} set`;
    return lines.flatMap(({ kind, text, points }) => {
      if (kind === "nil") return `${text.split(", took")[0]}: ${signed(points)}.`;
      if (kind === "bag_penalty") return `Bag penalty for ${name}: ${signed(points)}.`;
      if (kind === "special")
        return `${name} ${special?.made ? "made" : "failed"} ${special?.name}.`;
      return kind === "bid" && set ? `${isSet}: ${signed(points)}.` : [];
    });
  });
}

/** @param {Sheet} sheet */
const gist = ({ totals, hands }) =>
  `${totals} ${hands.filter(({ state }) => state === "scored").length}`;

/**
 * Tells what a new hand or a correction brought, and speaks the totals and the next question.
 * @param {Match} match @param {Sheet} before @param {Sheet} sheet @param {string} question @param {boolean} isNewQuestion
 */
export function announce(match, before, sheet, question, isNewQuestion) {
  if (gist(before) === gist(sheet)) {
    if (isNewQuestion) byId("spoken").textContent = question;
    return;
  }
  const told = sheet.hands.flatMap((row, index) => {
    const old = before.hands[index];
    if (row === old) return [];
    const known = highlights(match, old);
    const fresh = highlights(match, row).filter((each) => !known.includes(each));
    return fresh.length && old?.state === "scored"
      ? `Hand ${index + 1}: ${fresh.join(" ")}`
      : fresh;
  });
  if (sheet.tiebreak) told.push("Tied: one more hand.");
  if (before.result && sheet.result && before.result.winner !== sheet.result.winner) {
    told.push("That changes who won.");
  }
  flash(told.slice(-MOST_TOLD).join(" "));
  const totals = sheet.totals.map((total, side) => `${sideName(match, side)} ${number(total)}`);
  byId("spoken").textContent = `${totals.join(", ")}. ${question}`;
}
