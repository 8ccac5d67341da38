// The start form's fields, and the rule set that they are about.
/** @import { Rules } from "../../scoring/types.js" */
import { byId, pageData } from "../../ui/dom.js";

/**
 * @typedef {object} Offer
 * @property {Rules} rules
 * @property {Record<"target" | "scores" | "bags", [number, number]>} bounds
 * @property {string} play
 * @property {number | null} blindNil
 */

/** @type {{offers: Record<string, Offer>}} */
export const { offers } = pageData();
export const form = /** @type {HTMLFormElement} */ (byId("start"));

/** @param {string} name */
export const control = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} name @param {number} count */
export const controls = (name, count) =>
  Array.from({ length: count }, (_, place) => control(`${name}-${place}`));

export const offer = () => offers[control("rules").value];
export const seatInputs = () => controls("players", offer().rules.table.players);
