// Whether everything is saved.
/** @import { Session } from "../../sync/session.js" */
import { byId, h, morph } from "../../ui/dom.js";
import { ifLoaded } from "../dialog-loader.js";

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

  let warning = "";
  if (sync.outbox.isAtRisk && (outage || isHeld)) {
    warning =
      "This browser’s storage is full or blocked. Keep this page open until it says Saved, or what waits will be lost.";
  } else if (outage?.body.error && waiting.length) {
    warning = `${outage.body.error} This phone keeps your entries and will send them.`;
  }
  morph(byId("warning"), warning ? [warning] : (!isHeld && ifLoaded()?.whyShutOut(session)) || []);
}
