/** @import { Adjustment, Penalty } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */
import { isBegun, sideName, sidesOf } from "../../scoring/match.js";
import { same } from "../../scoring/merge.js";
import { cleanLine } from "../../scoring/names.js";
import { plural, signed } from "../../scoring/words.js";
import { h } from "../../ui/dom.js";
import { LIMITS, wholeNumber } from "../../ui/typed.js";
import { prependNews } from "../sheet/news.js";
import { cancel, closeDialog, complain, dialogPage, finish, showDialog } from "./dialog.js";
import { field, form, segments, textInput } from "./fields.js";

/** @param {Penalty} penalty */
function cost({ points, tricks, transfer, sets }) {
  const lost = sets
    ? "sets the side"
    : tricks && `${plural(tricks, "trick")}${transfer ? " handed over" : ""}`;
  return [points && plural(points, "point"), lost].filter(Boolean).join(", ");
}

/** The hand in play, and the one just scored while nobody has bid since. @param {Table} table */
function handsAtStake(table) {
  const { sheet } = table;
  const scored = sheet.hands.map(({ state }) => state).lastIndexOf("scored") + 1;
  const { number, hand } = table.deal();
  if (sheet.result?.hand) return { current: scored, late: scored };
  const isRedeal = sheet.hands.length > scored && sheet.hands[scored].state === "void";
  return { current: number, late: scored && !isBegun(hand) && !isRedeal ? scored : number };
}

/** @param {Table} table @param {number} [place] without it, the hand is chosen by when the penalty comes @param {() => void} [back] */
export function showPenalties(table, place, back = closeDialog) {
  const { current, late } = place ? { current: place, late: place } : handsAtStake(table);
  const { players } = table.match;
  const offers = table.match.rules.penalties.map((penalty) => {
    const { dealer } = table.deal(current);
    const onclick = () =>
      penalty.dealer
        ? charge(table, penalty, dealer, current, back)
        : showCulprits(table, penalty, late, current, back);
    const detail = [penalty.dealer && players[dealer], cost(penalty)].filter(Boolean).join(" · ");
    return h("button", { onclick }, h("span", {}, penalty.name), " ", h("small", {}, detail));
  });
  const adjust = h("button", { onclick: () => showAdjustment(table, late, back) }, "Adjust points");
  showDialog(() =>
    dialogPage(
      "Penalty",
      null,
      offers.length
        ? h("div", { class: "list" }, offers)
        : h("p", {}, "These rules have no penalties."),
      h("div", { class: "buttons" }, adjust, cancel("Cancel", back)),
    ),
  );
}

/** @param {Table} table @param {Penalty} penalty @param {number} place @param {number} current @param {() => void} back */
function showCulprits(table, penalty, place, current, back) {
  const { players, rules } = table.match;
  const seats = players.map((name, seat) =>
    h(
      "button",
      {
        class: `named side-${seat % rules.table.sides}`,
        onclick: () => charge(table, penalty, seat, place, back),
      },
      name,
    ),
  );
  const isLate = place !== current;
  const instead = () => showCulprits(table, penalty, current, current, back);
  showDialog(() =>
    dialogPage(
      `${penalty.name}: whose?`,
      null,
      h(
        "p",
        { class: isLate ? "notice" : "hint" },
        `It goes on hand ${place}${isLate ? ", the one just scored" : ""}.`,
      ),
      h("div", { class: "choices" }, seats),
      h(
        "div",
        { class: "buttons" },
        isLate && h("button", { onclick: instead }, `Put it on hand ${current}`),
        cancel("Cancel", back),
      ),
    ),
  );
}

/** @param {Table} table @param {Penalty} penalty @param {number} seat @param {number} place @param {() => void} back */
function charge(table, penalty, seat, place, back) {
  const { match, hand, was } = table.deal(place);
  const penalties = [
    ...(hand.penalties ?? []),
    { side: seat % match.rules.table.sides, key: penalty.key, seat },
  ];
  const told = `${penalty.name} (${match.players[seat]})`;
  finish(table.enter({ hand: place, was, now: { ...hand, penalties } }, told), () => {
    back();
    prependNews(`${[told, cost(penalty)].filter(Boolean).join(": ")}, on hand ${place}.`);
  });
}

/** @param {Table} table @param {number} place @param {() => void} back @param {Adjustment} [old] the one to correct */
export function showAdjustment(table, place, back, old) {
  const names = sidesOf(table.match.rules).map((side) => sideName(table.match, side));
  const amount = textInput({ inputmode: "numeric", value: old && Math.abs(old.points) });
  const note = textInput({ maxlength: LIMITS.note, value: old?.note });
  /** @param {FormData} data */
  const submit = (data) => {
    const typed = wholeNumber(amount.value);
    if (!typed) {
      amount.focus();
      return complain("Type how many points, as a whole number.");
    }
    // A typed minus means "take away" whichever way the switch is set.
    const points = data.get("direction") === "0" || typed < 0 ? -Math.abs(typed) : typed;
    const side = Number(data.get("side"));
    const { hand, was } = table.deal(place);
    const replaced = hand.adjustments?.findIndex((each) => same(each, old));
    const others = (hand.adjustments ?? []).filter((_, index) => index !== replaced);
    const adjustments = [...others, { side, points, note: cleanLine(note.value) || undefined }];
    return finish(
      table.enter(
        { hand: place, was, now: { ...hand, adjustments } },
        `${signed(points)} for ${names[side]}`,
      ),
      back,
    );
  };
  showDialog(() =>
    dialogPage(
      `Adjust hand ${place}`,
      null,
      form(
        "Save",
        submit,
        segments("For", "side", names, old?.side),
        segments("Points to", "direction", ["Take away", "Add"], Number(Number(old?.points) > 0)),
        field("How many", amount),
        field("Note", note),
      ),
    ),
  );
}
