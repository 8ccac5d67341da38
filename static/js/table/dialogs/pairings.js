// New partners or seats for a rematch.
/** @import { Table } from "../types.js" */
import { sideSize } from "../../scoring/match.js";
import { h } from "../../ui/dom.js";
import { named } from "../keypads/keys.js";
import { rematch } from "../panels/end.js";
import { cancel, dialogPage, showDialog } from "./dialog.js";
import { askSeats } from "./seats.js";

/** @param {Table} table */
export function showPairings(table) {
  const match = { ...table.match, teams: undefined };
  const arrange = () =>
    askSeats(table, match, "Seats for the rematch", "Start rematch", (players, teams) =>
      rematch(table, players, teams),
    );
  if (match.players.length !== 4 || sideSize(match.rules) !== 2) return arrange();
  const [first, second, third, fourth] = match.players;
  const pairings = [
    [first, third, second, fourth],
    [first, second, fourth, third],
  ].map((players) => {
    const [one, other] = [0, 1].map((side) =>
      named({ ...match, players }, { side, partner: null }),
    );
    return h(
      "button",
      { class: "large", onclick: () => rematch(table, players) },
      h("span", {}, one, " against ", other),
    );
  });
  return showDialog(() =>
    dialogPage(
      "New partners",
      null,
      h("div", { class: "stack" }, pairings),
      h("div", { class: "buttons" }, h("button", { onclick: arrange }, "Other players"), cancel()),
    ),
  );
}
