// Telling a hand that has just finished, or a match just won, from every other change to the sheet.
/** @import { Match, Sheet } from "../../scoring/types.js" */
/** @import { Stamp } from "../types.js" */
import { sideName } from "../../scoring/match.js";
import { word } from "../../scoring/words.js";
import { lastScored } from "../model/charges.js";

/** Scores that this page has shown. Going back to one, as another phone's undo does, is no news. */
const seen = new Set();

/**
 * Give it every change. `hand` is the one that has just finished, or 0.
 * @param {string} id of the match @param {Sheet} before @param {Sheet} sheet
 */
export function spot(id, before, sheet) {
  /** @param {Sheet} each */
  const gist = (each) => `${id} ${lastScored(each)} ${each.totals} ${each.result?.winner}`;
  seen.add(gist(before));
  const isNews = !seen.has(gist(sheet)) && !before.result;
  const place = lastScored(sheet);
  // A phone that catches up on several hands saw none of them finish.
  const added = sheet.hands.filter(
    ({ state }, index) => state === "scored" && before.hands[index]?.state !== "scored",
  );
  const wasInPlay = (before.hands[place - 1]?.state ?? "open") === "open";
  const hand = isNews && added.length === 1 && wasInPlay ? place : 0;
  const { result } = sheet;
  const endsNow = hand > 0 || (!added.length && (result?.hand ?? Infinity) > place);
  return { hand, isWin: isNews && endsNow && typeof result?.winner === "number" };
}

/** What a hand is stamped with, the rarest first. @param {Match} match @param {Sheet} sheet @param {number} place @returns {Stamp[]} */
export function stampsFor(match, sheet, place) {
  const { rules, players } = match;
  const sides = sheet.hands[place - 1]?.sides ?? [];
  const sweeps = sides.flatMap(({ took, special, set }, side) => {
    if (took < rules.table.tricks || set) return [];
    const bid = rules.specials.find(({ key }) => special?.made && key === special.key);
    const deed = bid?.tricks === took ? bid.name : `Every ${word(rules, "trick")}`;
    return { deed, who: sideName(match, side), look: "sweep" };
  });
  const nils = sides.flatMap((scored) =>
    scored.nils
      .filter(({ made }) => made)
      .map(({ seat, blind }) => ({
        deed: blind ? "Blind nil" : "Nil",
        who: `${players[seat]} made it`,
        look: "made",
      })),
  );
  const sets = sides.flatMap(({ set }, side) =>
    set ? { deed: "Set", who: sideName(match, side), look: "set" } : [],
  );
  return [...sweeps, ...nils, ...sets];
}
