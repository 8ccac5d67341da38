// Fetches the rare dialogs as soon as the keypad is up, since the signal may not last. A tap that
// comes sooner waits on a page that says so.
/** @import * as Dialogs from "./rare-dialogs.js" */
import { h } from "../ui/dom.js";
import { cancel, dialogPage, isShowing, refreshDialog, showDialog } from "./dialogs/dialog.js";

const RETRY_MS = 1000;
/** A request that hangs must not hold up the next. */
const PATIENCE_MS = 5000;

/** @type {typeof Dialogs | undefined} */
let dialogs;
/** @type {"loading" | "unreachable" | "upgraded"} */
let state = "loading";
let openWanted = () => {};

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

export async function loadDialogs() {
  for (let attempt = 0; !dialogs && state !== "upgraded"; attempt++) {
    // A browser remembers that an import failed, so each attempt has an address of its own.
    const address = new URL(`rare-dialogs.js${attempt ? `?${attempt}` : ""}`, import.meta.url);
    const retryLater = () => {
      if (state === "loading") state = "unreachable";
      refreshDialog(false);
      return pause(RETRY_MS);
    };
    await Promise.race([import(address.href).then(receive, retryLater), pause(PATIENCE_MS)]);
  }
}

/** @param {typeof Dialogs} loaded */
function receive(loaded) {
  // After an upgrade they bring their own copy of the table's code, which knows nothing of this page.
  if (loaded.showDialog === showDialog) dialogs = loaded;
  else state = "upgraded";
  if (!isShowing(waitingPage)) return;
  if (dialogs) openWanted();
  else refreshDialog(false);
}

function waitingPage() {
  const [title, sentence] = {
    loading: ["One moment", "This is still loading."],
    unreachable: [
      "No signal",
      "This will open once the server answers. You can still enter bids and tricks.",
    ],
    upgraded: ["Scorekeeper was updated", "Reload the page to open this."],
  }[state];
  const reload = h("button", { class: "primary", onclick: () => location.reload() }, "Reload");
  return dialogPage(
    title,
    null,
    h("p", { role: "status" }, sentence),
    h("div", { class: "buttons" }, cancel(), state === "upgraded" && reload),
  );
}

/**
 * @template {keyof typeof Dialogs} Name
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

export const askSeats = whenLoaded("askSeats");
export const showHand = whenLoaded("showHand");
export const showMenu = whenLoaded("showMenu");
export const showPenalties = whenLoaded("showPenalties");
export const showSeats = whenLoaded("showSeats");
export const showShare = whenLoaded("showShare");
export const showStart = whenLoaded("showStart");
