// The start form's quick changes to its rules. Twin of web/matches/start_changes.py.
/** @import { Rules } from "../../scoring/types.js" */
/** @import { Offer } from "./form.js" */
import { number } from "../../scoring/words.js";
import { LIMITS, wholeNumber } from "../../ui/typed.js";
import { readCents, signIn } from "./amounts.js";
import { control, offer } from "./form.js";

/** What to say if a number is out of bounds. @param {HTMLInputElement} input */
export function numberProblem({ name, value }) {
  const [least, most] = offer().bounds[/** @type {keyof Offer["bounds"]} */ (name.split("-")[0])];
  const typed = wholeNumber(value) ?? least;
  const fits = typed >= least && typed <= most;
  return fits ? null : `Type a whole number from ${number(least)} to ${number(most)}.`;
}

export function stakeProblem() {
  const fits = (readCents(control("stake").value) ?? 0) <= LIMITS.number;
  return fits ? null : `Type an amount such as 1 or 0.50, up to ${LIMITS.number / 100}.`;
}

/** Null for a field that is empty or at fault. @param {string} name */
const given = (name) => (numberProblem(control(name)) ? null : wholeNumber(control(name).value));

/** A copy of the chosen rules, with each change that is valid. @returns {Rules} */
export function changedRules() {
  const rules = structuredClone(offer().rules);
  const { table, bidding, end, nil, stakes } = rules;
  for (const name of /** @type {const} */ (["target", "hands", "minutes"])) {
    end[name] = (given(name) ?? end[name]) || null;
  }
  nil.blind_points = control("blind_nil").checked ? offer().blindNil : null;
  const by = control("bids_by").value;
  if (table.players > table.sides && (by === "player" || by === "side")) bidding.by = by;
  const stake = stakeProblem() ? "" : control("stake").value;
  stakes.cents = readCents(stake) ?? stakes.cents;
  stakes.per_points = given("per_points") ?? stakes.per_points;
  if (!stakes.symbol.includes(signIn(stake))) stakes.symbol = signIn(stake);
  return rules;
}
