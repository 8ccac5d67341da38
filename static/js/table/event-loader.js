// Fetches what events add to the table, once a match is in one or somebody has got next.
/** @import { Table } from "./types.js" */
/** @import * as EventBundle from "./event/main.js" */
import { build, byId, h, morph, pageData } from "../ui/dom.js";
import { offerPlayers } from "../ui/seating.js";
import {
  cancel,
  closeDialog,
  complain,
  dialogPage,
  isDialogOpen,
  isShowing,
  showDialog,
} from "./dialogs/dialog.js";
import { field, form, textInput } from "./dialogs/fields.js";
import { importPatiently } from "./lazy.js";
import { flash } from "./sheet/news.js";

/** The bundle is whole in itself, so it is lent the table's own copy of these. */
export const kit = {
  ...{ build, byId, h, morph, flash, offerPlayers, field, form, textInput },
  ...{ cancel, closeDialog, complain, dialogPage, isDialogOpen, showDialog },
};

const PATIENCE_MS = 600;
/** @type {Promise<unknown> | undefined} */
let loading;
const { view } = pageData();
/** The version of a match that was last found to be in no event. */
let asked = `${view?.id} ${view?.revision}`;

/** @param {Table} table */
function load(table) {
  loading ??= importPatiently("event/main").then((/** @type {typeof EventBundle} */ loaded) => {
    table.event = loaded.joinTable(table, kit);
    table.catchUp();
  });
  return loading;
}

/** @param {Table} table */
const hasWinnersToStay = ({ sheet }) =>
  sheet.totals.length === 2 && typeof sheet.result?.winner === "number";

/** Call at every drawing. @param {Table} table */
export async function followEvent(table) {
  const { sync, id, view } = table.session;
  table.event?.look();
  const version = `${id} ${view.revision}`;
  if (sync.store.get(`event:${id}`)) load(table);
  else if (hasWinnersToStay(table) && view.revision && !sync.outage && version !== asked) {
    // Another phone may have begun a night with it.
    asked = version;
    const { status, body } = await sync.request(`${sync.path(id)}/event`);
    if (!status) asked = "";
    if (!body.event) return;
    sync.store.set(`event:${id}`, body.event);
    table.catchUp();
  }
}

const waitingPage = () =>
  dialogPage(
    "Who’s got next?",
    null,
    h("p", { role: "status" }, "This needs a signal, and opens when the server answers."),
    h("div", { class: "buttons" }, cancel()),
  );

/** @param {Table} table */
export function whoIsNextButton(table) {
  const onclick = async () => {
    let wasSlow = false;
    const slow = setTimeout(() => {
      wasSlow = true;
      showDialog(waitingPage);
    }, PATIENCE_MS);
    await load(table);
    clearTimeout(slow);
    if (!wasSlow || isShowing(waitingPage)) table.event?.askWhoIsNext();
  };
  return hasWinnersToStay(table) && h("button", { class: "quiet", onclick }, "Who’s got next?");
}
