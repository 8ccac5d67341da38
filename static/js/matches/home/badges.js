// The club's players, with the colours and initials that the server gave them.
import { nameKey } from "../../scoring/names.js";
import { h } from "../../ui/dom.js";
import { all } from "./form.js";

const options = /** @type {HTMLOptionElement[]} */ (all("#known option"));
const looks = new Map(options.map(({ value, dataset }) => [nameKey(value), dataset]));

export const known = options.map(({ value }) => value);

/** Nothing for someone who is new to the club. @param {string} name */
export function badgeOf(name) {
  const look = looks.get(nameKey(name));
  if (!look) return null;
  const { colour, initials } = look;
  return h("span", {
    class: `badge player-${colour}`,
    "data-initials": initials,
    "aria-hidden": "true",
  });
}
