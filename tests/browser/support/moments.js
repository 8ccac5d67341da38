// What the table would make of a change, without a table around it.
import { score } from "/static/any/js/scoring/fold.js";
import { story } from "/static/any/js/table/moments/flourish.js";
import { spot, stampsFor } from "/static/any/js/table/moments/spotting.js";

let matchesSeen = 0;

export function lastMoment(...versions) {
  const [id, sheets] = [`match ${matchesSeen++}`, versions.map(score)];
  const spotted = sheets.slice(1).map((sheet, index) => spot(id, sheets[index], sheet));
  const { hand, isWin } = spotted.at(-1);
  const stamps = stampsFor(versions.at(-1), sheets.at(-1), hand);
  return [...stamps.map(({ deed, who }) => `${deed}: ${who}`), ...(isWin ? ["win"] : [])];
}

export const storyOf = (match) => story(match, score(match));
