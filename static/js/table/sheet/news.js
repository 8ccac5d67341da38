// Saying what just happened: a short-lived note on the screen, which screen readers speak.
/** @import { Hand, Match, Row, Sheet, SideScore } from "../../scoring/types.js" */

import { cells, seatsOf, sideName, tricksOf } from "../../scoring/match.js";
import { sameHand } from "../../scoring/merge.js";
import { nilPhrase } from "../../scoring/side.js";
import { capitalised, number, signed, word } from "../../scoring/words.js";
import { byId } from "../../ui/dom.js";

/** @typedef {{match: Match, sheet: Sheet}} Scored */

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
export const prependNews = (text) => flash(`${text} ${byId("news").textContent}`.trim());

/** A nil that took tricks needs no reason. @type {(match: Match, hand: Hand, side: number, scored: SideScore) => string[]} */
function nilNews(match, hand, side, { lines, nils }) {
  const told = lines.filter(({ kind }) => kind === "nil");
  // Nils that are scored together have one line between them, which names nobody.
  if (told.length < nils.length)
    return told.map(
      ({ text, points }) => `${text}: ${signed(points)} for ${sideName(match, side)}.`,
    );
  return told.map(({ text, points }, index) => {
    const took = cells(tricksOf(hand, side))[seatsOf(match.rules, side).indexOf(nils[index].seat)];
    return `${took ? nilPhrase(match, nils[index]) : text}: ${signed(points)}.`;
  });
}

/** Sets, nils, specials and bag penalties. @param {Match} match @param {Hand} hand @param {Row | undefined} row */
function highlights(match, hand, row) {
  const bag = capitalised(word(match.rules, "bag"));
  return (row?.sides ?? []).flatMap((scored, side) => {
    const { lines, bid_failed, special } = scored;
    const nils = nilNews(match, hand, side, scored);
    const name = sideName(match, side);
    return lines.flatMap(({ kind, points, text }) => {
      if (kind === "nil") return nils.shift() ?? [];
      if (kind === "others_bags") return `${text}: ${signed(points)} for ${name}.`;
      if (kind === "bag_penalty" && !match.rules.bags.to_others)
        return `${bag} penalty for ${name}: ${signed(points)}.`;
      if (kind === "special")
        return `${name} ${special?.made ? "made" : "failed"} ${special?.name}.`;
      return kind === "bid" && bid_failed ? `${name} got set: ${signed(points)}.` : [];
    });
  });
}

/** @param {Sheet} sheet */
const gist = ({ totals, hands }) =>
  `${totals} ${hands.filter(({ state }) => state === "scored").length}`;

/**
 * Tells what a new hand or a correction brought, and speaks the totals and the next question.
 * @param {Scored} before @param {Scored} now @param {string} question @param {boolean} isNewQuestion
 */
export function announce(
  { match: earlier, sheet: before },
  { match, sheet },
  question,
  isNewQuestion,
) {
  if (gist(before) === gist(sheet)) {
    if (isNewQuestion) byId("spoken").textContent = question;
    return;
  }
  const told = sheet.hands.flatMap((row, index) => {
    const old = before.hands[index];
    if (row === old) return [];
    // A hand that was only rescored, as when a bag penalty moves to it, is no news.
    const [was, hand] = [earlier.hands[index], match.hands[index]];
    if (was && sameHand(match.rules, { ...was, dealer: hand.dealer }, hand)) return [];
    const known = highlights(match, was, old);
    const fresh = highlights(match, hand, row).filter((each) => !known.includes(each));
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
