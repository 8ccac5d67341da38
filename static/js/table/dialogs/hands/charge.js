// Entering a penalty, a bonus or an adjustment: once, and on a hand that counts.
/** @import { Hand } from "../../../scoring/types.js" */
/** @import { Charge, Table } from "../../types.js" */
/** @import { Query } from "../question.js" */
import { score } from "../../../scoring/fold.js";
import { isBegun, isBlank, sideName, total } from "../../../scoring/match.js";
import { plural, word } from "../../../scoring/words.js";
import { repeatQuestion } from "../../model/arrivals.js";
import { dealtAgain, withCharge } from "../../model/charges.js";
import { counts, handsAtStake, lookalikes, penaltyIn, wouldForfeit } from "../../model/charging.js";
import { preview, stillHolds } from "../../model/consequences.js";
import { nextQuestion, numberInPlay } from "../../model/deal.js";
import { describeCharge } from "../../model/describe.js";
import { flash } from "../../sheet/news.js";
import { commit } from "../commit.js";
import { ask } from "../question.js";
import { correct } from "./correction.js";

/**
 * @typedef {object} Charging
 * @property {Charge} charge
 * @property {number} place
 * @property {string} label
 * @property {() => void} back where to go if it turns out to be entered already
 * @property {(place: number, isNewDeal: boolean) => void} done
 * @property {number} [repeats] how many like it the person knows of, and still wants another
 * @property {boolean} [isNewDeal] once they have said
 * @property {boolean} [isAsWon] whether the count that is there came before the penalty
 * @property {boolean} [mayForfeit] once they have been told
 */

/** Asks whatever is in doubt, one thing at a time, and then enters it. @param {Table} table @param {Charging} charging */
export function enterCharge(table, charging) {
  const { charge, place, label, done, back, isNewDeal = false, isAsWon } = charging;
  /** @param {Partial<Charging>} answer */
  const given = (answer) => () => enterCharge(table, { ...charging, ...answer });
  const pose = () =>
    handGone(table, charging, given) ??
    repeated(table, charging, given) ??
    newDeal(table, charging, given) ??
    countedAlready(table, charging, given) ??
    forfeit(table, charging, given);
  ask(pose, () => {
    const deal = table.deal(place);
    const charged = withCharge(isNewDeal ? dealtAgain(deal.hand) : deal.hand, charge);
    /** @param {Hand} now */
    const save = (now) =>
      commit(table, [{ hand: place, was: deal.was, now }], label, () => done(place, isNewDeal));
    if (isAsWon !== false) return save(charged);
    const specials = charged.specials?.map(({ side, key }) => ({ side, key }));
    const uncounted = { ...deal, hand: { ...charged, tricks: undefined, specials } };
    const watch = {
      holds: () => stillHolds(table.match, place, deal.was),
      otherwise() {
        back();
        flash(`Another phone has just changed hand ${place}, so ${label} was not entered.`);
      },
    };
    return correct(uncounted, nextQuestion(uncounted), { mustFinish: true, save, back, watch });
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

/** @type {Doubt} */
function forfeit(table, { charge, place, mayForfeit }, given) {
  const { match, sheet } = table;
  if (mayForfeit || !wouldForfeit(match, sheet, charge)) return undefined;
  const { hand, was } = table.deal(place);
  const after = preview(match, [{ hand: place, was, now: withCharge(hand, charge) }]);
  const winner = (after && score(after).result?.winner) ?? null;
  const times = Number(penaltyIn(match.rules, charge)?.forfeits);
  const name = sideName(match, charge.side);
  const why =
    times > 1 ? `makes ${times} for ${name}, and a side with ${times} is out` : `puts ${name} out`;
  return {
    title: "This forfeits the match",
    lines: [
      `${describeCharge(match, charge)} ${why}.`,
      winner === null
        ? "Play goes on until a side leads."
        : `The win goes to ${sideName(match, winner)}.`,
    ],
    answers: [["Charge it and forfeit", given({ mayForfeit: true })]],
  };
}

/** A table that has moved the cards may have counted them moved, and they must not move twice. @type {Doubt} */
function countedAlready({ match }, { charge, place, isNewDeal, isAsWon }, given) {
  const penalty = penaltyIn(match.rules, charge);
  const tricks = match.hands[place - 1]?.tricks ?? [];
  const movesTricks = penalty?.transfer && penalty.tricks;
  if (!movesTricks || tricks.every(isBlank) || isNewDeal || isAsWon !== undefined) return undefined;
  const trick = word(match.rules, "trick");
  const taken = tricks.flatMap((entry, side) =>
    isBlank(entry) ? [] : `${total(entry)} for ${sideName(match, side)}`,
  );
  return {
    title: `Are these the ${trick}s as won, before the penalty?`,
    lines: [
      `Hand ${place} has ${taken.join(" and ")}.`,
      `${describeCharge(match, charge)} will hand ${plural(penalty.tricks, trick)} over from there.`,
    ],
    answers: [
      ["Yes, as won", given({ isAsWon: true })],
      ["No, count them again", given({ isAsWon: false })],
    ],
  };
}

/** A dealer's penalty usually means that the cards are dealt again. @type {Doubt} */
function newDeal({ match, sheet }, { charge, place, isNewDeal }, given) {
  const penalty = penaltyIn(match.rules, charge);
  const isDealers = penalty?.dealer && !penalty.bonus;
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
