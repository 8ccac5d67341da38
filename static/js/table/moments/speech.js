// Saying the score aloud, with the browser's own voice.
/** @import { Match, Sheet } from "../../scoring/types.js" */
/** @import { Store } from "../../sync/store.js" */
import { sideName } from "../../scoring/match.js";

export const canSpeak = () => Boolean(window.speechSynthesis && window.SpeechSynthesisUtterance);

/** @param {Store} store */
export const speaks = (store) => Boolean(store.get("speaks"));

/** Switching it on says the score, which an iPhone allows only from a tap. @param {Store} store @param {boolean} wanted @param {Match} match @param {Sheet} sheet */
export function setSpeaks(store, wanted, match, sheet) {
  store.set("speaks", wanted);
  if (wanted) sayScore(store, match, sheet);
  else speechSynthesis.cancel();
}

/** @param {Store} store @param {Match} match @param {Sheet} sheet */
export function sayScore(store, match, { totals, result, tiebreak }) {
  if (!speaks(store) || !canSpeak()) return;
  /** @param {number} side */
  const name = (side) => sideName(match, side).replace(/\s*&\s*/g, " and ");
  const sentences = totals.map(
    (total, side) => `${name(side)}, ${total < 0 ? "minus " : ""}${Math.abs(total)}.`,
  );
  if (typeof result?.winner === "number") sentences.unshift(`${name(result.winner)} won.`);
  if (tiebreak) sentences.push("Tied. One more hand.");
  const utterance = new SpeechSynthesisUtterance(sentences.join(" "));
  utterance.lang = navigator.language.startsWith("en") ? navigator.language : "en";
  if (speechSynthesis.speaking) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
