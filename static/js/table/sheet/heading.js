// The rules' name, how long the match is, and whose deal it is.
/** @import { Table } from "../types.js" */
import { number, plural } from "../../scoring/words.js";
import { byId, h, morph } from "../../ui/dom.js";

/** @param {Table} table */
export function drawHeading(table) {
  const { rules, players } = table.match;
  const { target, hands } = rules.end;
  const { number: place, dealer } = table.deal();
  const length = target ? `to ${number(target)}` : hands ? plural(hands, "hand") : "no target";
  const now = [
    ` ${table.sheet.tiebreak ? "Tiebreak" : `Hand ${place}`} · `,
    h("bdi", {}, players[dealer]),
    " deals",
  ];
  const [card, href] = [byId("rule-card"), `/matches/${table.session.id}/rules`];
  if (card.getAttribute("href") !== href) card.setAttribute("href", href);
  morph(card, [
    h("span", { class: "unseen" }, "Rule card: "),
    h("b", {}, h("bdi", {}, rules.name), ` · ${length}`),
    h("small", {}, table.sheet.result ? " Final score" : now),
  ]);
  const title = `${table.sheet.totals.map(number).join(" – ")} · Scorekeeper`;
  if (document.title !== title) document.title = title;
}
