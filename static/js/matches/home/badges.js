// The club's players, with the colours and initials that the server gave them.
import { nameKey } from "../../scoring/names.js";
import { badge } from "../../ui/badge.js";
import { all } from "./form.js";

const options = /** @type {HTMLOptionElement[]} */ (all("#known option"));
const looks = new Map(options.map(({ value, dataset }) => [nameKey(value), dataset]));

export const known = options.map(({ value }) => value);

/** Nothing for someone who is new to the club. @param {string} name */
export const badgeOf = (name) => badge(looks.get(nameKey(name)));
