// The pieces that keypads are made of.
/** @import { Match } from "../../scoring/types.js" */
/** @import { VirtualNode } from "../../ui/dom.js" */
/** @import { Place } from "../types.js" */
import { sideNameParts } from "../../scoring/match.js";
import { h } from "../../ui/dom.js";
import { nameOf } from "../model/deal.js";
import { fitting } from "./name-room.js";

export const COLUMNS = 5;

/** A name in its side's colour. Where room is short, each partner is cut separately. @param {Match} match @param {Place} place */
export function named(match, place) {
  const parts = place.partner === null ? sideNameParts(match, place.side) : [nameOf(match, place)];
  const { isLong, shortForms } = fitting(match, parts);
  const [first, ...partners] = parts.map((part, at) =>
    h("bdi", shortForms[at], h("span", {}, part)),
  );
  return h(
    "span",
    { class: `named names side-${place.side}${isLong ? " long" : ""}` },
    first,
    partners.map((partner) => h("span", {}, " & ", partner)),
  );
}

/** @param {number} points */
export const tone = (points) => (points > 0 ? "good" : points < 0 ? "bad" : "muted");

/**
 * @param {string | number} face what the key is, and the start of its accessible name
 * @param {() => void} onclick
 * @param {{note?: string | false, noteClass?: string, spoken?: string, look?: string | false, disabled?: boolean, current?: boolean}} [more]
 */
export function key(face, onclick, { note, noteClass, spoken, look, disabled, current } = {}) {
  const classes = ["key", typeof face === "string" && "worded", look].filter(Boolean).join(" ");
  return h(
    "button",
    {
      class: classes,
      onclick,
      disabled,
      "data-key": face,
      "aria-current": current && "true",
    },
    h("b", {}, face),
    // A dimmed key's note is only the short form of what is spoken.
    note && [
      " ",
      h("small", { class: noteClass, "aria-hidden": look === "dimmed" && "true" }, note),
    ],
    spoken && h("span", { class: "unseen" }, `. ${spoken}`),
  );
}

/**
 * Every page of a table's keypads is the same height, so that nothing moves between taps.
 * @param {Match} match @param {"bids" | "bids one-digit" | "tricks" | "words"} kind @param {VirtualNode[]} keys
 */
export function keyGrid({ rules }, kind, keys) {
  const rows = Math.ceil((rules.table.tricks + 2) / COLUMNS);
  return h("div", { class: `keys ${kind} rows-${rows}` }, keys);
}
