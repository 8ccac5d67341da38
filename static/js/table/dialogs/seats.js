// Naming and reassigning seats. Scores stay with the seats.
/** @import { Match } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */
import arrowDown from "lucide-static/icons/arrow-down.svg";
import { fieldOf } from "../../scoring/changes.js";
import { sideSize, sidesOf } from "../../scoring/match.js";
import { cleanName, isPlaceholder, nameKey, placeholder, seatName } from "../../scoring/names.js";
import { isLinked } from "../../sync/table-link.js";
import { build, h, morph } from "../../ui/dom.js";
import { icon } from "../../ui/icon.js";
import { offerPlayers, repeatedName } from "../../ui/seating.js";
import { LIMITS } from "../../ui/typed.js";
import { flash } from "../sheet/news.js";
import { badgeOf, fetchBadges } from "./badges.js";
import { complain, dialogPage, finish, showDialog } from "./dialog.js";
import { field, form, textInput } from "./fields.js";

/** @param {Table} table */
export function showSeats(table) {
  if (isLinked(table.session)) {
    flash("Only the organiser can change who plays.");
    return;
  }
  const { match } = table;
  /** @param {string[]} players @param {string[]} teams */
  const save = (players, teams) =>
    finish(
      table.enter(
        [
          { field: "players", was: match.players, now: players },
          { field: "teams", was: fieldOf(match, "teams"), now: teams },
        ],
        "the change of names",
      ),
    );
  askSeats(table, match, "Players and teams", "Save", save, true);
}

/**
 * @param {Table} table @param {Match} match @param {string} title @param {string} action
 * @param {(players: string[], teams: string[]) => void} save
 * @param {boolean} mayRespell A new match takes the club's spellings.
 */
export function askSeats(table, match, title, action, save, mayRespell = false) {
  const { sides } = match.rules.table;
  const { store } = table.session.sync;
  /** @type {string[]} */
  const known = store.get("players") ?? [];
  const seats = match.players.map((name, seat) =>
    textInput({
      value: isPlaceholder(name) ? "" : name,
      placeholder: placeholder(seat),
      "aria-label": `Seat ${seat + 1}`,
      maxlength: LIMITS.name,
      autocapitalize: "words",
      class: `named side-${seat % sides}`,
    }),
  );
  const sitters = seats.map(() => build(h("span", { class: "sitter" })));
  const drawSitters = () => {
    for (const [seat, { value }] of seats.entries()) morph(sitters[seat], [badgeOf(value)]);
  };
  const rows = seats.map((input, seat) => {
    const next = seats[(seat + 1) % seats.length];
    const swap = () => {
      [input.value, next.value] = [next.value, input.value];
      drawSitters();
    };
    const label = `Swap seat ${seat + 1} with seat ${seats.indexOf(next) + 1}`;
    return h(
      "div",
      { class: "seat-row", oninput: drawSitters },
      sitters[seat],
      input,
      h("button", { onclick: swap, "aria-label": label, title: label }, icon(arrowDown)),
    );
  });
  const teams = sidesOf(match.rules).map((side) =>
    textInput({
      value: match.teams?.[side],
      placeholder: "Optional",
      maxlength: LIMITS.name,
      class: `named side-${side}`,
    }),
  );
  const submit = () => {
    const typed = seats.map(({ value }) => cleanName(value));
    const repeat = repeatedName(typed);
    if (repeat) {
      seats[repeat.seat].focus();
      return complain(repeat.error);
    }
    const players = typed.map((name, seat) => {
      /** @param {string} other */
      const isSame = (other) => nameKey(other) === nameKey(name);
      // Retyping a seat's own name respells its player. Anywhere else, it only finds them.
      if (mayRespell && isSame(match.players[seat])) return seatName(name, seat);
      return seatName([...table.match.players, ...known].find(isSame) ?? name, seat);
    });
    return save(
      players,
      teams.map(({ value }) => cleanName(value)),
    );
  };
  const bench = build(
    h("div", { class: "chips", role: "group", "aria-label": "Players in the club" }),
  );
  const hasPartners = sideSize(match.rules) > 1;
  /** @param {number} side */
  const teamLabel = (side) => `Team ${side + 1} name`;
  showDialog(() =>
    dialogPage(
      title,
      null,
      form(
        action,
        submit,
        h(
          "p",
          { class: "hint" },
          `In order round the table.${hasPartners ? " Partners sit apart." : ""}`,
        ),
        h("div", { class: "list" }, rows),
        bench,
        hasPartners &&
          h(
            "div",
            { class: "columns" },
            teams.map((input, side) => field(teamLabel(side), input)),
          ),
      ),
    ),
  );
  const drawBench = offerPlayers(bench, known, () => seats, badgeOf);
  drawSitters();
  fetchBadges(table.session).then(() => {
    drawSitters();
    // A button that is replaced under a finger loses its tap.
    if (!bench.matches(":active, :focus-within")) drawBench();
  });
}
