// Saying what just happened: a short-lived note on the screen, which screen readers speak.
/** @import { Match, Sheet, SideScore } from "../scoring/types.js" */
import { sideName, sideSize } from "../scoring/match.js";
import { number, signed } from "../scoring/words.js";
import { byId } from "../ui/dom.js";

const SHOWN_MS = 7000;
let timer = 0;

/** @param {string} text */
export function flash(text) {
  byId("news").textContent = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => flash(""), SHOWN_MS);
}

/** For screen readers only. @param {string} text */
export function speak(text) {
  if (byId("spoken").textContent !== text) byId("spoken").textContent = text;
}

/** Sets, nils, specials and bag penalties. @param {Match} match @param {SideScore[]} sides */
export function highlights(match, sides) {
  return sides.flatMap(({ lines, set, special }, side) => {
    const name = sideName(match, side);
    const told = lines.flatMap(({ kind, text, points }) => {
      if (kind === "nil") return `${text.split(", took")[0]}: ${signed(points)}.`;
      if (kind === "bag_penalty") return `Bag penalty for ${name}: ${signed(points)}.`;
      if (kind === "special")
        return `${name} ${special?.made ? "made" : "failed"} ${special?.name}.`;
      return kind === "bid" && set
        ? `${name} ${sideSize(match.rules) > 1 ? "are" : "is"} set: ${signed(points)}.`
        : [];
    });
    return told;
  });
}

/** @param {Match} match @param {Sheet} sheet */
export const standings = (match, { totals }) =>
  `${totals.map((total, side) => `${sideName(match, side)} ${number(total)}`).join(", ")}.`;
