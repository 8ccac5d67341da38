// Whether everything is saved.
/** @import { Session } from "../../sync/session.js" */
import { byId, h, morph } from "../../ui/dom.js";
import { flash } from "./news.js";

/** @param {Session} session */
export function drawStatus(session) {
  const { sync, id, entries: waiting } = session;
  const { outage } = sync;
  const isHeld = waiting.some(({ held }) => held);
  const atRest = sync.denied.has(id) ? "denied" : "saved";
  const look = isHeld ? "held" : waiting.length ? "waiting" : atRest;
  const unsent = outage && waiting.length ? `${waiting.length} to send` : "Saving";
  const status = byId("status");
  if (status.className !== look) status.className = look;
  // Both words stay laid out, and the look shows one: it flips twice on every tap.
  morph(status, [
    h("span", { class: "done" }, "Saved"),
    h("span", { class: "to-do" }, isHeld ? "Not saved" : unsent),
    outage && h("small", {}, outage.status ? " server error" : " no signal"),
  ]);

  const isDeleted = sync.denied.get(id) === "match_deleted" && !isHeld;
  let warning = "";
  if (sync.outbox.isAtRisk && (outage || isHeld)) {
    warning =
      "This browser’s storage is full or blocked. Keep this page open until it says Saved, or what waits will be lost.";
  } else if (outage?.body.error && waiting.length) {
    warning = `${outage.body.error} This phone keeps your entries and will send them.`;
  } else if (isDeleted) {
    warning = "This match was deleted.";
  } else if (sync.denied.has(id) && !isHeld) {
    warning =
      "This phone is no longer in the match’s club, or the match is gone for good. This is the sheet as it last saw it.";
  }
  morph(byId("warning"), [warning, isDeleted && restoreButton(session)]);
}

/** Brings back a deleted match, and sends what waits for it. @param {Session} session */
export function restoreButton({ sync, id, view }) {
  const onclick = async () => {
    const query = view.club ? `?club=${view.club}` : "";
    const { body } = await sync.request(`/matches/${id}/restore${query}`, {});
    await sync.poll(id);
    if (sync.denied.has(id)) flash(body.error ?? "The server is out of reach. Try again.");
  };
  return h("button", { class: "primary", onclick }, "Restore it");
}
