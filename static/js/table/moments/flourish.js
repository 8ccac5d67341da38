// What the end panel can do without: a fan of cards, and a line about the match.
/** @import { Match, Sheet } from "../../scoring/types.js" */
import { number, plural } from "../../scoring/words.js";
import { h } from "../../ui/dom.js";

/** A smaller gap is an ordinary hand's swing, and no comeback. */
const COMEBACK = 50;

/** A royal flush for a win, a pair for a tie, and rags for a match given up. @param {Sheet} sheet */
export function fan({ result }) {
  const undecided = result?.reason === "abandoned" ? ["2", "4", "7"] : ["A", "A"];
  const ranks = result?.winner === null ? undecided : ["10", "J", "Q", "K", "A"];
  return h(
    "span",
    { class: "fan", "aria-hidden": "true" },
    ranks.map((rank) => h("span", { "data-rank": rank })),
  );
}

/** "9 hands · from 120 behind". @param {Match} match @param {Sheet} sheet */
export function story(match, { hands, result, totals: final }) {
  const rows = hands.flatMap(({ state, sides }) => (state === "scored" && sides ? [sides] : []));
  const winner = result?.winner ?? null;
  const isFromPaper = result?.reason === "called" && (winner !== null || final.some(Boolean));
  const noHands = isFromPaper ? "Scored on paper" : "No hands played";
  const length = rows.length ? plural(rows.length, "hand") : noHands;
  if (winner === null || rows.length < 2) return length;
  /** @param {number[]} totals */
  const leadIn = (totals) =>
    totals[winner] - Math.max(...totals.filter((_, side) => side !== winner));
  const leads = rows.map((sides) => leadIn(sides.map(({ total }) => total)));
  const worst = Math.min(leadIn(match.start.map(({ score }) => score)), ...leads);
  const own = rows.map((sides) => sides[winner]);
  const nils = own.flatMap((scored) => scored.nils).filter(({ made }) => made).length;
  const feat =
    (worst <= -COMEBACK && Number(leads.at(-1)) > 0 && `back from ${number(-worst)} behind`) ||
    (worst >= 0 && leads.every((lead) => lead > 0) && "ahead all the way") ||
    (nils > 0 && `${plural(nils, "nil")} made`) ||
    (own.every(({ set, lines }) => !set && lines[0]?.kind !== "typed") && "never set");
  return feat ? `${length} · ${feat}` : length;
}
