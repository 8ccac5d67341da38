// Choosing a hand's dealer.
/** @import { Table } from "../types.js" */
import { h } from "../../ui/dom.js";
import { numberInPlay } from "../model/deal.js";
import { commit } from "./commit.js";
import { cancel, closeDialog, dialogPage, showDialog } from "./dialog.js";

/** @param {Table} table @param {number} [place] @param {() => void} [back] */
export function showDealers(table, place = numberInPlay(table.sheet), back = closeDialog) {
  const state = () =>
    table.sheet.hands[place - 1]?.state ?? (table.sheet.result?.hand ? "after_end" : "open");
  const seen = state();
  const draw = () => {
    const { match, hand, was, dealer } = table.deal(place);
    const seats = match.players.map((name, seat) => {
      const change = { hand: place, was, now: { ...hand, dealer: seat } };
      return h(
        "button",
        {
          class: `named side-${seat % match.rules.table.sides}`,
          "aria-current": seat === dealer && "true",
          onclick:
            seat === dealer ? back : () => commit(table, [change], `${name} as dealer`, back),
        },
        name,
      );
    });
    return dialogPage(
      `Who ${seen === "open" ? "deals" : "dealt"} hand ${place}?`,
      null,
      h("div", { class: "choices" }, seats),
      h("div", { class: "buttons" }, cancel("Cancel", back)),
    );
  };
  const otherwise = () =>
    showDialog(() =>
      dialogPage(
        `Hand ${place} has moved on`,
        null,
        h("p", {}, "Another phone has just changed it, so no dealer was chosen."),
        h("div", { class: "buttons" }, cancel("Close", back)),
      ),
    );
  showDialog(draw, { live: true, watch: { holds: () => state() === seen, otherwise } });
}
