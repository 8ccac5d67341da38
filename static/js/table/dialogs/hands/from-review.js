// The review links to #correct-N. That hand's dialog opens, and closing it leads back.
/** @import { Table } from "../../types.js" */
import { byId } from "../../../ui/dom.js";
import { flash } from "../../sheet/news.js";
import { isDialogOpen } from "../dialog.js";
import { showHand } from "./hand.js";

const WAIT_MS = 100;
const MOST_WAITS = 40;

/** @param {Table} table */
export function correctFromReview(table) {
  const place = Number(location.hash.match(/^#correct-(\d+)$/)?.[1]);
  if (!table.match.hands[place - 1]) return;
  history.replaceState(null, "", location.pathname);
  const wasOver = Boolean(table.sheet.result);

  async function goBack() {
    // The server draws the review, so it must have the correction first.
    for (let waits = 0; table.session.entries.length && waits < MOST_WAITS; waits += 1) {
      await new Promise((resume) => setTimeout(resume, WAIT_MS));
    }
    // Whoever reopened the match means to play on.
    if (isDialogOpen() || (wasOver && !table.sheet.result)) return;
    if (table.session.entries.length || table.session.sync.outage) {
      flash("The review will show any correction once the server has it.");
    } else location.replace(`/matches/${table.session.id}/review#hand-${place}`);
  }

  showHand(table, place);
  byId("dialog").addEventListener("close", goBack, { once: true });
}
