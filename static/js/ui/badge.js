import { h } from "./dom.js";

/** A player's initials on their colour, both as the server chose them. @param {{colour?: string | number, initials?: string}} [look] */
export const badge = (look) =>
  look
    ? h("span", {
        class: `badge player-${look.colour}`,
        "data-initials": look.initials,
        "aria-hidden": "true",
      })
    : null;
