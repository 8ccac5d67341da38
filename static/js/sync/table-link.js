// Scoring with a table's link, and leaving entries with the organiser once that table has moved on.
/** @import { Session } from "./session.js" */
/** @import { Sync } from "./sync.js" */
import { Steps } from "./steps.js";

const MOVED_ON = "table_moved_on";
let isHandingOver = false;

/** Whether this phone has the match by a table's link, and not as a member. @param {Session} session */
export const isLinked = ({ sync, id }) => sync.path(id).includes("~");

/** Gives the matches whose entries the organiser now has. @param {Sync} sync */
export async function handOver(sync) {
  if (isHandingOver) return [];
  isHandingOver = true;
  const handed = [];
  for (const { matchId, held } of sync.outbox.entries()) {
    // Nobody can settle a dispute on a sheet that is closed.
    const isStranded = held && held.status !== 404 && sync.denied.get(matchId) === MOVED_ON;
    if ((held?.code === MOVED_ON || isStranded) && (await leave(sync, matchId)))
      handed.push(matchId);
  }
  isHandingOver = false;
  return handed;
}

/** @param {Sync} sync @param {string} id */
async function leave(sync, id) {
  const { outbox, store } = sync;
  const entries = outbox.entries(id).filter(({ change }) => change);
  if (!entries.length) return false;
  const changes = entries.map((entry) => ({ id: entry.id, ...entry.change }));
  const { status, body } = await sync.request(`${sync.path(id)}/late`, { changes });
  if (body.kept) {
    for (const entry of entries) outbox.remove(entry);
    // The sheet goes back to the server's, which is neither news nor something to undo.
    store.remove(`seen:${id}`);
    new Steps(store, id).clear();
    store.set(`late:${id}`, true);
  } else if (status === 200) {
    outbox.release(({ matchId }) => matchId === id);
  } else if (status === 404 || status === 422) {
    // As a 404, it is tried again when a page is next opened.
    const held = { status: 404, code: body.code, error: body.error };
    for (const entry of entries)
      if (entry.held && outbox.has(entry)) outbox.put({ ...entry, held });
  }
  return Boolean(body.kept);
}
