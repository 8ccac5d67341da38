/** @import { Table } from "../types.js" */

import { h } from "../../ui/dom.js";
import { numberInPlay } from "../model/deal.js";
import { showDealers } from "./dealer.js";
import { deviceTitle, showDevice } from "./device.js";
import { closeDialog, dialogPage, showDialog } from "./dialog.js";
import { endAs, lastHandButton, showForfeit } from "./ending.js";
import { showHand } from "./hand.js";
import { showSeats } from "./seats.js";
import { showStart } from "./starting-scores.js";
import { showTypedScore } from "./typed-score.js";

/** @param {Table} table */
export const showMenu = (table) => showDialog(() => menuPage(table), { live: true });

/** @param {Table} table */
function menuPage(table) {
  const { session, sheet, match } = table;
  /** @param {string} label @param {() => void} onclick */
  const item = (label, onclick) => h("button", { onclick }, label);
  /** @param {string} label @param {string} href */
  const link = (label, href) => h("a", { class: "button quiet", href }, label);
  const address = `/matches/${session.id}`;
  const place = numberInPlay(sheet);
  const { clock } = table;
  const canPause = match.rules.end.minutes && match.clock && typeof match.clock.marked !== "number";
  const pauseOrResume = () => {
    clock?.pauseOrResume();
    closeDialog();
  };
  const last = lastHandButton(table);
  return dialogPage(
    "This match",
    h("button", { class: "quiet", onclick: closeDialog }, "Close"),
    Boolean(clock && canPause && !sheet.result) &&
      h(
        "button",
        { class: "primary", onclick: pauseOrResume },
        match.clock?.since ? "Pause the clock" : "Resume the clock",
      ),
    h(
      "div",
      { class: "choices" },
      item("Players and teams", () => showSeats(table)),
      item("Starting scores", () => showStart(table)),
      !sheet.result && [
        item("Change the dealer", () => showDealers(table)),
        item(`Open hand ${place}`, () => showHand(table, place)),
        item("Type the score", () => showTypedScore(table)),
      ],
      h("a", { class: "button", href: `${address}/rules/change` }, "Change the rules"),
    ),
    h(
      "div",
      { class: "elsewhere" },
      link("Who changed what", `${address}/log`),
      link("Chart and review", `${address}/review`),
      link("All matches", "/history"),
      link("Help", "/help#entering-a-hand"),
    ),
    (last || !sheet.result) &&
      h(
        "div",
        {},
        h("h3", { class: "caption" }, "Ending early"),
        h(
          "div",
          { class: "choices" },
          last,
          !sheet.result && [
            item("Call it now", () => endAs(table, "called", "calling the match")),
            item("Forfeit", () => showForfeit(table)),
            item("Abandon", () => endAs(table, "abandoned", "abandoning the match")),
          ],
        ),
      ),
    !sheet.result &&
      h(
        "p",
        { class: "hint" },
        "Called, the leader wins. Abandoned, nobody does. You can reopen it.",
      ),
    item(deviceTitle(), () => showDevice(table)),
  );
}
