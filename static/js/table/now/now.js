// The box under the totals, which says what matters now.
/** @import { Match } from "../../scoring/types.js" */
/** @import { Deal, Fact, Need } from "../types.js" */
import { sideName } from "../../scoring/match.js";
import { memo } from "../../scoring/memo.js";
import { capitalised } from "../../scoring/words.js";
import { h } from "../../ui/dom.js";
import { nextQuestion } from "../model/deal.js";
import { standingBefore } from "../model/forecast.js";
import { biddingFacts } from "./bidding.js";
import { playingFacts } from "./playing.js";

const LINES = 2;
const MOST_NAMED = 3;

/** @type {ReturnType<typeof memo<{needs: Need[], facts: Fact[]}>>} */
const remembered = memo();

/** @param {Deal} deal */
export function whatMatters(deal) {
  const hand = { ...deal.hand, tricks: undefined };
  return remembered(standingBefore(deal), [JSON.stringify(hand), deal.sheet.out.length], () =>
    nextQuestion(deal)?.type === "bid"
      ? { needs: [], facts: grouped(biddingFacts({ ...deal, hand })) }
      : playingFacts({ ...deal, hand }),
  );
}

/** Sides of which the same is true share a line. @param {Fact[]} facts */
function grouped(facts) {
  /** @type {Map<string, Fact>} */
  const lines = new Map();
  for (const fact of facts) {
    const words = fact.before + fact.after;
    lines.set(words, {
      ...fact,
      sides: [...(lines.get(words)?.sides ?? []), ...(fact.sides ?? [])],
    });
  }
  return [...lines.values()];
}

/** @param {Deal} deal */
export function nowBox(deal) {
  const { match } = deal;
  const { needs, facts } = whatMatters(deal);
  const cells = needs.map(({ verb, figure, nil }, side) =>
    h(
      "span",
      { class: `side-${side}${verb === "Exactly" || figure.includes("–") ? " wordy" : ""}` },
      h("span", { class: "unseen" }, `${sideName(match, side)}: `),
      verb && h("span", { class: "verb" }, `${verb} `),
      h("b", {}, figure),
      nil && h("small", {}, ` + ${nil}`),
    ),
  );
  return [
    needs.length > 0 && h("p", { class: "needs" }, cells),
    ...facts.slice(0, LINES).map((fact) => line(match, fact)),
  ];
}

/** @param {Match} match @param {Fact} fact */
function line(match, { before, sides = [], after }) {
  const names =
    sides.length > MOST_NAMED
      ? `${sides.length} sides`
      : sides.flatMap((side, at) => [
          at > 0 && ", ",
          h("bdi", { class: `named side-${side}` }, sideName(match, side)),
        ]);
  if (sides.length === match.rules.table.sides)
    return h("p", {}, capitalised(`${before}${sides.length > 2 ? "any" : "either"} side${after}`));
  return h("p", { class: sides.length > 0 && "about" }, before, names, after);
}
