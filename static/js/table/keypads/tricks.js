/** @import { Hand } from "../../scoring/types.js" */
/** @import { Answer, Asker, Deal, Keypad, Question } from "../types.js" */
import { readBid } from "../../scoring/bids.js";
import { announcedBy, isNil, range, sideSize, specialOf, tricksOf } from "../../scoring/match.js";
import { nilsStandTogether } from "../../scoring/tricks.js";
import { plural, signed, word } from "../../scoring/words.js";
import {
  answerMade,
  answerTricks,
  forcedOutcome,
  hasNil,
  possibleCounts,
  splitTricks,
} from "../model/answers.js";
import { costsTricks } from "../model/charges.js";
import { nameOf, uncounted, valueAt } from "../model/deal.js";
import { isCounted, scoreFor, tricksBid, winnerIf } from "../model/forecast.js";
import { key, keyGrid, named, tone } from "./keys.js";

/** @param {Deal} deal @param {Question} question @param {Asker} asker @returns {Keypad & {isUrgent: boolean}} */
export function tricksKeypad(deal, question, asker) {
  const { match, hand } = deal;
  const [least, most] = possibleCounts(deal, question);
  const winner = winnerIf(deal);
  const keys = range(match.rules.table.tricks + 1).map((count) => {
    if (count < least || count > most) return key(count, () => {}, { disabled: true });
    const answer = answerTricks(deal, question, count);
    const current = valueAt(hand, "tricks", question) === count;
    const shown = withVerdict(preview(deal, question, answer), winner(answer.hand), question.side);
    return key(count, () => asker.answer(answer), { ...shown, current });
  });
  // The scoring moves the tricks that a penalty costs, so the count must not.
  const isUrgent = costsTricks(match.rules, hand);
  const bid = deal.unbid
    ? "This hand bids itself"
    : `${tricksBid(deal)} of ${match.rules.table.tricks} bid`;
  return {
    title: [named(match, question), " took"],
    hint: isUrgent ? "As won, before the penalty" : bid,
    isUrgent,
    keys: keyGrid(match, "tricks", [...keys, ...splitKey(deal, question, asker)]),
  };
}

/** @param {{note: string, noteClass?: string}} shown @param {number | null | undefined} winner @param {number} side */
function withVerdict(shown, winner, side) {
  if (winner === undefined) return shown;
  const [verdict, look] = winner === side ? ["wins", "good"] : ["loses", "bad"];
  return {
    ...shown,
    note: shown.note === "0" ? verdict : `${shown.note} ${verdict}`,
    noteClass: `${look} decisive`,
  };
}

/** @param {Deal} deal @param {Question} question @param {Asker} asker */
function splitKey(deal, { side, partner }, asker) {
  const { hand, match } = deal;
  if (sideSize(match.rules) === 1 || hasNil(hand, side)) return [];
  if (typeof tricksOf(hand, side) === "number") {
    return [
      key("By player", () =>
        asker.answer({
          hand: splitTricks(deal, side),
          label: `${word(match.rules, "trick")}s by player`,
        }),
      ),
    ];
  }
  const isBegun = valueAt(hand, "tricks", { side, partner: 0 }) !== null;
  const isLast = uncounted({ ...deal, byPlayer: !deal.byPlayer }).length < 2;
  return isBegun || isLast
    ? []
    : [key(partner === null ? "By player" : "By side", asker.switchByPlayer)];
}

/** What a key would score, as far as that is known. @param {Deal} deal @param {Question} question @param {Answer} answer */
function preview(deal, question, { hand }) {
  const { rules } = deal.match;
  const { side } = question;
  const bid = valueAt(hand, "bids", question);
  if (isCounted(hand, side)) {
    const special = specialOf(rules, hand, side);
    if (special?.first && announcedBy(hand, side)?.made === undefined) {
      const ifMade = scoreFor(deal, answerMade({ ...deal, hand }, side, true).hand, side);
      return { note: `${signed(ifMade.points)}?`, spoken: `If ${special.name} was made` };
    }
    const scored = scoreFor(deal, hand, side);
    const spare = Math.max(0, rules.table.tricks - tricksBid(deal));
    const isLikely = isNil(bid)
      ? !scored.took
      : scored.bid !== null &&
        !scored.bid_failed &&
        scored.counted - scored.bid <= Math.min(spare, 2);
    return {
      note: signed(scored.points),
      noteClass: tone(scored.points),
      look: isLikely && "likely",
    };
  }
  if (isNil(bid)) return nilPreview(deal, question, hand);
  // The partner's count is still to come, so show the score that the side would stand on.
  const standing = scoreFor(deal, hand, side);
  const short = Number(standing.bid) - standing.counted;
  if (short > 0) return { note: `needs ${short}` };
  return { note: signed(standing.points), noteClass: tone(standing.points), spoken: "So far" };
}

/** What a nil bidder's count would score, before the partner's is known. @param {Deal} deal @param {Question} question @param {Hand} hand */
function nilPreview(deal, question, hand) {
  const { rules } = deal.match;
  const { nil } = rules;
  const bid = readBid(rules, hand, question.side);
  const isClean = !valueAt(hand, "tricks", question);
  const together = nilsStandTogether(rules, bid);
  const value = Number(valueAt(hand, "bids", question) === "nil" ? nil.points : nil.blind_points);
  const decidesSide = together || (!isClean && nil.failed === "sets_side" && bid.plain > 0);
  const points = decidesSide
    ? scoreFor(deal, hand, question.side).points
    : isClean
      ? value
      : -value;
  const depends = isClean && (together || (nil.needs_bid && bid.plain > 0));
  return {
    note: signed(points) + (depends ? "?" : ""),
    noteClass: tone(points),
    spoken: depends ? `If ${together ? "both nils are" : "the bid is"} made` : undefined,
    look: isClean && points > 0 && "likely",
  };
}

/** @param {Deal} deal @param {Question} question @param {Asker} asker @returns {Keypad} */
export function madeKeypad(deal, { side }, asker) {
  const { match, hand } = deal;
  const special = specialOf(match.rules, hand, side);
  const forced = special && forcedOutcome(match.rules, hand, side, special);
  const keys = [true, false].map((made) => {
    const answer = answerMade(deal, side, made);
    const { points } = scoreFor(deal, answer.hand, side);
    return key(made ? "Made" : "Failed", () => asker.answer(answer), {
      note: `${signed(points)} for ${nameOf(match, { side, partner: null })}`,
      noteClass: tone(points),
      disabled: forced === !made,
      current: announcedBy(hand, side)?.made === made,
    });
  });
  return {
    title: [`Was ${special?.name} made?`],
    hint: `First ${plural(Number(special?.tricks), word(match.rules, "trick"))}`,
    keys: keyGrid(match, "words", keys),
  };
}
