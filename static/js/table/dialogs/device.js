// The menu's choices that belong to this phone, and not to the match.
/** @import { Table } from "../types.js" */
import { appearanceControls } from "../../ui/appearance-controls.js";
import { setStaysAwake, staysAwake } from "../../ui/awake.js";
import { h } from "../../ui/dom.js";
import { setShowsChances, showsChances } from "../chances-loader.js";
import { canSpeak, setSpeaks, speaks } from "../moments/speech.js";
import { closeDialog, dialogPage, showDialog } from "./dialog.js";

/** @param {string} label @param {boolean} checked @param {(wanted: boolean) => void} set */
const toggle = (label, checked, set) =>
  h(
    "label",
    { class: "switch" },
    h("span", {}, label),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked,
      onchange: ({ target }) => set(target.checked),
    }),
  );

export const deviceTitle = () => (canSpeak() ? "Sound and screen" : "Screen");

/** @param {Table} table */
export function showDevice(table) {
  const { store } = table.session.sync;
  showDialog(() =>
    dialogPage(
      deviceTitle(),
      h("button", { class: "quiet", onclick: closeDialog }, "Close"),
      canSpeak() &&
        toggle("Say the score after each hand", speaks(store), (wanted) =>
          setSpeaks(store, wanted, table.match, table.sheet),
        ),
      toggle("Keep the screen awake", staysAwake(store), (wanted) => setStaysAwake(store, wanted)),
      toggle("Estimate chances to win", showsChances(store), (wanted) =>
        setShowsChances(table, wanted),
      ),
      appearanceControls(),
      h("p", { class: "hint" }, "These are kept on this device."),
    ),
  );
}
