// Fetches the rare dialogs as soon as the keypad is up, since the signal may not last. A tap that
// comes sooner waits on a page that says so.
/** @import { Table } from "./types.js" */
/** @import * as Dialogs from "./rare-dialogs.js" */
import { h } from "../ui/dom.js";
import { cancel, dialogPage, isShowing, refreshDialog, showDialog } from "./dialogs/dialog.js";
import { importPatiently } from "./lazy.js";

/** @type {typeof Dialogs | undefined} */
let dialogs;
/** @type {"loading" | "unreachable" | "upgraded"} */
let state = "loading";
let openWanted = () => {};

/** @param {() => void} redraw when they come, or fail to */
export async function loadDialogs(redraw) {
  const loaded = await importPatiently("rare-dialogs", () => {
    if (state !== "loading") return;
    state = "unreachable";
    refreshDialog(false);
    redraw();
  });
  // After an upgrade they bring their own copy of the table's code, which knows nothing of this page.
  if (loaded.showDialog === showDialog) dialogs = loaded;
  else state = "upgraded";
  redraw();
  if (!isShowing(waitingPage)) return;
  if (dialogs) openWanted();
  else refreshDialog(false);
}

/** For what the table can do without. */
export const ifLoaded = () => dialogs;

const reloadButton = () =>
  state === "upgraded" &&
  h("button", { class: "primary", onclick: () => location.reload() }, "Reload");

/** Takes the keypad's place while an entry is held. @param {Table} table */
export function heldPanel(table) {
  const [first] = table.session.entries;
  if (dialogs && first.recover) return dialogs.recoveryPanel(table, first, first.recover);
  if (dialogs) return dialogs.disputePanel(table);
  const next = state === "upgraded" ? "Reload the page" : "Once the server answers, you can go on";
  return [
    h("h2", { tabindex: -1 }, "Not saved yet"),
    h("p", {}, `Your entries are kept on this phone. ${next} to settle them.`),
    reloadButton(),
  ];
}

function waitingPage() {
  const [title, sentence] = {
    loading: ["One moment", "This is still loading."],
    unreachable: ["No signal", "This will open once the server answers. The keypad still works."],
    upgraded: ["Scorekeeper was updated", "Reload the page to open this."],
  }[state];
  return dialogPage(
    title,
    null,
    h("p", { role: "status" }, sentence),
    h("div", { class: "buttons" }, cancel(), reloadButton()),
  );
}

/**
 * @template {keyof typeof Dialogs & `show${string}`} Name
 * @param {Name} name
 * @returns {(...given: Parameters<(typeof Dialogs)[Name]>) => void}
 */
const whenLoaded =
  (name) =>
  (...given) => {
    openWanted = () => dialogs && Reflect.apply(dialogs[name], undefined, given);
    if (dialogs) openWanted();
    else showDialog(waitingPage, { live: true });
  };

export const showHand = whenLoaded("showHand");
export const showMenu = whenLoaded("showMenu");
export const showPairings = whenLoaded("showPairings");
export const showPenalties = whenLoaded("showPenalties");
export const showSeats = whenLoaded("showSeats");
export const showShare = whenLoaded("showShare");
export const showStart = whenLoaded("showStart");
