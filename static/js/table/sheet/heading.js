// The rules' name, how long the match is, or else its clock, and whose deal it is.
/** @import { Table } from "../types.js" */
import { number } from "../../scoring/words.js";
import { byId, h, morph } from "../../ui/dom.js";
import { describeLength } from "../model/describe.js";
import { lastHand } from "../model/last-hand.js";

/** @param {Table} table @param {number} place the hand in play */
function progress({ match, sheet }, place) {
  const limit = match.rules.end.hands;
  if (sheet.tiebreak) return "Tiebreak";
  if (lastHand(match) === place) return "Last hand";
  if (!limit) return `Hand ${place}`;
  const played = sheet.hands.filter(({ state }) => state === "scored").length;
  if (played === limit - 1) return "Last hand";
  // A struck hand has a number on the sheet, but is not one of the limit.
  return place === played + 1 ? `Hand ${place} of ${limit}` : `${limit - played} hands left`;
}

/** @param {Table} table */
export function drawHeading(table) {
  const { rules, players } = table.match;
  const { number: place, dealer } = table.deal();
  const now = [
    h("span", {}, `${progress(table, place)} · `),
    h("bdi", {}, players[dealer]),
    h("span", {}, " deals"),
  ];
  const { target, hands, lead, minutes } = rules.end;
  const ends = [target, hands, lead, minutes].filter(Boolean).length;
  const time = !table.sheet.result && table.clock?.text;
  const title = time
    ? h("b", { id: "clock", role: "timer" }, time)
    : h(
        "b",
        { class: ends > 1 && "two-ends" },
        h("bdi", {}, rules.name),
        h("span", {}, " · "),
        h("span", {}, describeLength(rules)),
      );
  const [card, href] = [byId("rule-card"), `${table.session.sync.path(table.session.id)}/rules`];
  if (card.getAttribute("href") !== href) card.setAttribute("href", href);
  morph(card, [
    h("span", { class: "unseen" }, "Rule card: "),
    title,
    " ",
    h("small", {}, table.sheet.result ? "Final score" : now),
  ]);
  const tab = `${table.sheet.totals.map(number).join(" – ")} · Scorekeeper`;
  if (document.title !== tab) document.title = tab;
}
