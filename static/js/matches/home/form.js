// The start form's fields, and the rule set that they are about.
/** @import { Rules } from "../../scoring/types.js" */
import { byId, pageData } from "../../ui/dom.js";

/**
 * @typedef {object} Offer
 * @property {Rules} rules
 * @property {Record<"target" | "hands" | "minutes" | "per_points" | "scores" | "bags", [number, number]>} bounds
 * @property {Record<Rules["bidding"]["by"], string>} play its summary, but for the ending and stakes
 * @property {string} asking the address of the questions, for a table that sits like this
 * @property {string} who the line on who plays it
 * @property {boolean} hasFirstHandRule
 * @property {number | null} blindNil
 */

/** @type {{offers: Record<string, Offer>, usual: string, firstFor: Record<string, string>, isRefused: boolean}} */
export const { offers, usual, firstFor, isRefused } = pageData();
export const form = /** @type {HTMLFormElement} */ (byId("start"));

/** @param {string} selector */
export const all = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(selector)),
];

/** @param {string} name */
export const control = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} name @param {number} count */
export const controls = (name, count) =>
  Array.from({ length: count }, (_, place) => control(`${name}-${place}`));

export const offer = () => offers[control("rules").value];
export const seatInputs = () => controls("players", offer().rules.table.players);
