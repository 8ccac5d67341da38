// Typing a hand's score, for a rule that no setting covers.
/** @import { Table } from "../../types.js" */
import { isPlayed, sideName, sidesOf } from "../../../scoring/match.js";
import { sameHand } from "../../../scoring/merge.js";
import { number, word } from "../../../scoring/words.js";
import { build, h } from "../../../ui/dom.js";
import { LIMITS, wholeNumber } from "../../../ui/typed.js";
import { chargesOn, dealtAgain } from "../../model/charges.js";
import { numberInPlay } from "../../model/deal.js";
import { describeHand, hasBags } from "../../model/describe.js";
import { commit } from "../commit.js";
import { closeDialog, complain, dialogPage, showDialog } from "../dialog.js";
import { form, segments, textInput } from "../fields.js";

/** @param {Table} table @param {number} [place] @param {() => void} [back] */
export function showTypedScore(table, place = numberInPlay(table.sheet), back = closeDialog) {
  const { match, hand } = table.deal(place);
  const amounts = sidesOf(match.rules).map((side) =>
    textInput({
      inputmode: "numeric",
      "aria-label": `Points for ${sideName(match, side)}`,
      value: hand.points && Math.abs(hand.points[side]),
    }),
  );
  // Real elements, so that what was typed is still there after a question.
  const rows = amounts.map((amount, side) => {
    const name = h("span", { class: `named side-${side}` }, sideName(match, side));
    const isMinus = Number(hand.points?.[side]) < 0;
    const sign = segments(name, `sign-${side}`, ["Plus", "Minus"], Number(isMinus));
    return build(h("div", { class: "signed-number" }, sign, amount));
  });

  /** @param {boolean} [hasChanged] on another phone, since the form was opened */
  const show = (hasChanged) => {
    const { match, hand, was } = table.deal(place);
    const { rules } = match;
    /** @param {FormData} data */
    const submit = (data) => {
      const typed = amounts.map(({ value }) => wholeNumber(value) ?? Number.NaN);
      const wrong = typed.findIndex(Number.isNaN);
      if (wrong >= 0) {
        amounts[wrong].focus();
        const most = number(LIMITS.number);
        return complain(`Type a whole number from 0 to ${most} for ${sideName(match, wrong)}.`);
      }
      // A typed minus counts whichever way the switch is set.
      const points = typed.map((amount, side) =>
        data.get(`sign-${side}`) === "1" && amount > 0 ? -amount : amount || 0,
      );
      const now = { ...dealtAgain(hand), points, void: undefined };
      return commit(table, [{ hand: place, was, now }], `the typed score of hand ${place}`, back);
    };
    const hints = [
      "What each side scored on this hand alone.",
      isPlayed(hand) && `It replaces the bids and ${word(rules, "trick")}s.`,
      `It counts no ${hasBags(rules) ? `${word(rules, "bag")}s or ` : ""}sets.`,
      chargesOn(hand).length > 0 && "Points already charged or given on it are added.",
    ];
    const content = [
      hasChanged &&
        h(
          "p",
          { class: "notice" },
          `Another phone has just changed this hand. ${describeHand(match, hand).join(". ")}.`,
        ),
      h("p", { class: "hint" }, hints.filter(Boolean).join(" ")),
      ...rows,
    ];
    // Time running out marks the hand, and changes nothing that is being typed.
    const holds = () => sameHand(rules, hand, { ...table.deal(place).hand, last: hand.last });
    showDialog(
      () => dialogPage(`Type the score of hand ${place}`, null, form("Save", submit, content)),
      {
        watch: { holds, otherwise: () => show(true) },
      },
    );
  };
  show();
}
