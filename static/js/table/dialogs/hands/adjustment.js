// Adding or taking away points, or correcting such an entry.
/** @import { Adjustment } from "../../../scoring/types.js" */
/** @import { Table } from "../../types.js" */
import { sideName, sidesOf } from "../../../scoring/match.js";
import { same } from "../../../scoring/merge.js";
import { cleanLine } from "../../../scoring/names.js";
import { number, signed } from "../../../scoring/words.js";
import { build } from "../../../ui/dom.js";
import { LIMITS, wholeNumber } from "../../../ui/typed.js";
import { describeCharge } from "../../model/describe.js";
import { commit } from "../commit.js";
import { complain, dialogPage, showDialog } from "../dialog.js";
import { field, form, segments, textInput } from "../fields.js";
import { ask } from "../question.js";
import { enterCharge } from "./charge.js";

/** @param {Table} table @param {number} place @param {() => void} back @param {Adjustment} [old] the one to correct */
export function showAdjustment(table, place, back, old) {
  const names = sidesOf(table.match.rules).map((side) => sideName(table.match, side));
  const amount = textInput({ inputmode: "numeric", value: old && Math.abs(old.points) });
  const note = textInput({ maxlength: LIMITS.note, value: old?.note });
  // Real elements, so that what was chosen is still there after a question.
  const choices = [
    segments("For", "side", names, old?.side),
    segments("Points to", "direction", ["Take away", "Add"], Number(Number(old?.points) > 0)),
  ].map(build);
  /** @param {FormData} data */
  const submit = (data) => {
    const typed = wholeNumber(amount.value);
    if (!typed) {
      amount.focus();
      return complain(`Type a whole number of points from 1 to ${number(LIMITS.number)}.`);
    }
    // A typed minus means "take away" whichever way the switch is set.
    const points = data.get("direction") === "0" || typed < 0 ? -Math.abs(typed) : typed;
    const side = Number(data.get("side"));
    const seat = side === old?.side ? old.seat : undefined;
    const charge = { side, points, note: cleanLine(note.value) || undefined, seat };
    const label = `${signed(points)} for ${names[side]}`;
    const add = () => enterCharge(table, { charge, place, label, back, done: back });
    if (!old) return add();

    const { hand, was } = table.deal(place);
    const adjustments = hand.void ? [] : (hand.adjustments ?? []);
    const replaced = adjustments.findIndex((each) => same(each, old));
    if (replaced < 0) return askToAdd(table, place, add, back);
    const now = {
      ...hand,
      adjustments: adjustments.map((each, index) => (index === replaced ? charge : each)),
    };
    return commit(table, [{ hand: place, was, now }], label, back);
  };
  showDialog(() =>
    dialogPage(
      `Adjust hand ${place}`,
      null,
      form("Save", submit, choices, field("How many", amount), field("Note", note)),
    ),
  );
}

/** @param {Table} table @param {number} place @param {() => void} add @param {() => void} back */
function askToAdd(table, place, add, back) {
  ask(() => {
    const { hand, match } = table.deal(place);
    const left = (hand.adjustments ?? []).map((each) => describeCharge(match, each));
    const state = hand.void ? "is struck out" : `now has ${left.join(", ") || "no adjustment"}`;
    return {
      title: "Another phone changed that adjustment",
      lines: [`Hand ${place} ${state}.`],
      answers: [
        ["Keep theirs", back],
        ["Add mine as a new one", add],
      ],
    };
  });
}
