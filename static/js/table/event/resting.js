// A sheet that a table's link can no longer read is not asked for every second.
/** @import { EventTable } from "./event-table.js" */
import { isLinked } from "../../sync/table-link.js";

const REST_MS = 30_000;

/** Whether asking would only be refused again. The event says if a sheet reopens. @param {EventTable} event */
function isShutOut({ sync, table, state }) {
  const denied = sync.denied.get(table.session.id);
  if (!denied || sync.outage || !isLinked(table.session)) return false;
  return denied === "link_replaced" || Boolean(state?.closed);
}

/** Wraps the poll from here, since the table's first load has no room for it. @param {EventTable} event */
export function restWhileShutOut(event) {
  const { sync, table } = event;
  const poll = sync.poll.bind(sync);
  let askedAt = 0;
  sync.poll = async (id, wasAway) => {
    const isResting = id === table.session.id && isShutOut(event);
    if (isResting && !wasAway && performance.now() - askedAt < REST_MS) return;
    askedAt = performance.now();
    await poll(id, wasAway);
  };
}
