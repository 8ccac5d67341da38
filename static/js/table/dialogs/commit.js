// How a dialog enters its changes: dealers are kept, and a change to the ending is told first.
/** @import { Change, Match } from "../../scoring/types.js" */
/** @import { Table } from "../types.js" */
/** @import { Query } from "./question.js" */
import { keepDealers } from "../../scoring/dealers.js";
import { score } from "../../scoring/fold.js";
import { sideName } from "../../scoring/match.js";
import { number } from "../../scoring/words.js";
import { endingAs, newlyUncounted, preview } from "../model/consequences.js";
import { closeDialog, finish, unwatched } from "./dialog.js";
import { ask } from "./question.js";

/**
 * Enters changes as one step.
 * @param {Table} table @param {Change[]} changes @param {string} label
 * @param {() => void} [then] once they are entered; a refusal is shown on the open page instead
 */
export function commit(table, changes, label, then = closeDialog) {
  checkEnding(table, changes, (ending) => {
    const after = preview(table.match, changes);
    const dealers = after ? keepDealers(table.match, after, changes[0].hand) : [];
    const refusal = unwatched(() => table.enter([...changes, ...dealers, ...ending], label));
    finish(refusal, then);
  });
}

/**
 * Asks first if changes would leave a finished match unfinished, or end it before its last hands.
 * A call is dropped once the hands decide the match, and is never left to take over from them.
 * @param {Table} table @param {Change[]} changes
 * @param {(ending: Change[]) => void} proceed given the change that makes or drops a call, if any
 */
export function checkEnding(table, changes, proceed) {
  const save = () => {
    const after = preview(table.match, changes);
    proceed(after && score(after).result?.hand ? endingAs(after, null) : []);
  };
  const pose = () => {
    const after = preview(table.match, changes);
    if (!after) return undefined;
    const { result } = table.sheet;
    if (!result?.hand || score(after).result?.hand) return endedSooner(table.match, after, save);
    const query = unfinished(after, proceed);
    // A table that lifts a forfeit means to play on.
    if (result.reason === "forfeit") query.answers.reverse();
    return query;
  };
  ask(pose, save);
}

/** "a win for Ann & Cat, with 511", or a tie. @param {Match} match */
export function verdict(match) {
  const { result, totals } = score(match);
  const winner = result?.winner ?? null;
  if (winner === null) return "a tie, with no winner";
  return `a win for ${sideName(match, winner)}, with ${number(totals[winner])}`;
}

/** @param {Match} after @param {(ending: Change[]) => void} proceed @returns {Query} */
const unfinished = (after, proceed) => ({
  title: "This leaves the match unfinished",
  lines: [
    "Nobody will have won, and an unfinished match is left out of the statistics.",
    `If you call it, it is ${verdict({ ...after, ended: "called" })}.`,
  ],
  answers: [
    ["Save and call it", () => proceed(endingAs(after, "called"))],
    ["Save and play on", () => proceed(endingAs(after, null))],
  ],
});

/** @param {Match} before @param {Match} after @param {() => void} save @returns {Query | undefined} */
function endedSooner(before, after, save) {
  const [first, ...others] = newlyUncounted(before, after);
  if (!first) return undefined;
  const [hands, stay] = others.length
    ? [`Hands ${first} ${others.length > 1 ? "to" : "and"} ${others.at(-1)}`, "stay"]
    : [`Hand ${first}`, "stays"];
  return {
    title: `This ends the match on hand ${score(after).result?.hand}`,
    lines: [`It is ${verdict(after)}.`, `${hands} ${stay} on the sheet, but will not count.`],
    answers: [["Save and end it there", save]],
  };
}
