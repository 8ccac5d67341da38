// Entering a penalty or an adjustment: once, and on a hand that counts.
/** @import { Charge, Table } from "../types.js" */
/** @import { Query } from "./question.js" */
import { isBegun, penaltyOf } from "../../scoring/match.js";
import { repeatQuestion } from "../model/arrivals.js";
import { counts, dealtAgain, handsAtStake, lookalikes, withCharge } from "../model/charges.js";
import { numberInPlay } from "../model/deal.js";
import { describeCharge } from "../model/describe.js";
import { commit } from "./commit.js";
import { ask } from "./question.js";

/**
 * @typedef {object} Charging
 * @property {Charge} charge
 * @property {number} place
 * @property {string} label
 * @property {() => void} back where to go if it turns out to be entered already
 * @property {(place: number, isNewDeal: boolean) => void} done
 * @property {number} [repeats] how many like it the person knows of, and still wants another
 * @property {boolean} [isNewDeal] once they have said
 */

/** Asks whatever is in doubt, one thing at a time, and then enters it. @param {Table} table @param {Charging} charging */
export function enterCharge(table, charging) {
  const { charge, place, label, done, isNewDeal = false } = charging;
  /** @param {Partial<Charging>} answer */
  const given = (answer) => () => enterCharge(table, { ...charging, ...answer });
  const pose = () =>
    handGone(table, charging, given) ??
    repeated(table, charging, given) ??
    newDeal(table, charging, given);
  ask(pose, () => {
    const { hand, was } = table.deal(place);
    const now = withCharge(isNewDeal ? dealtAgain(hand) : hand, charge);
    commit(table, [{ hand: place, was, now }], label, () => done(place, isNewDeal));
  });
}

/** @typedef {(table: Table, charging: Charging, given: (answer: Partial<Charging>) => () => void) => Query | undefined} Doubt */

/** @type {Doubt} */
function handGone({ match, sheet }, { place }, given) {
  if (counts(match, sheet, place)) return undefined;
  const { current } = handsAtStake(match, sheet);
  const why = match.hands[place - 1]?.void ? "is struck out" : "is not being counted";
  return {
    title: `Hand ${place} ${why}`,
    lines: ["Nothing that is put on it would count."],
    answers: [[`Put it on hand ${current}`, given({ place: current })]],
  };
}

/** @type {Doubt} */
function repeated({ match, sheet, session }, { charge, place, back, repeats = 0 }, given) {
  const found = lookalikes(match, sheet, place, charge);
  if (found.length <= repeats) return undefined;
  return {
    ...repeatQuestion(session.id, match, { charge, found }),
    answers: [
      ["No, it is the same one", back],
      ["Yes, again", given({ repeats: found.length })],
    ],
  };
}

/** A dealer's penalty usually means that the cards are dealt again. @type {Doubt} */
function newDeal({ match, sheet }, { charge, place, isNewDeal }, given) {
  const isDealers = "key" in charge && penaltyOf(match.rules, charge.key)?.dealer;
  const isUnderWay = place === numberInPlay(sheet) && isBegun(match.hands[place - 1] ?? {});
  if (!isDealers || !isUnderWay || isNewDeal !== undefined) return undefined;
  return {
    title: "Are the cards dealt again?",
    lines: [`${describeCharge(match, charge)} is charged either way.`],
    answers: [
      ["New deal: clear the bids", given({ isNewDeal: true })],
      ["Keep the bids", given({ isNewDeal: false })],
    ],
  };
}
