// The table's own elements and dialog. A second copy in this bundle could not draw on its page.
/** @import { kit } from "../event-loader.js" */

export const NO_SIGNAL = "No signal. Nothing is lost: try again when it is back.";

export const ui = /** @type {typeof kit} */ ({});

/** @type {typeof ui.h} */
export const h = (tag, props, ...children) => ui.h(tag, props, ...children);

/** @param {string[]} names @param {string} between */
export const joined = (names, between) =>
  names.flatMap((name, place) => [place > 0 && between, h("bdi", {}, name)]);
