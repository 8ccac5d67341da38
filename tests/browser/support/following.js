// One phone follows a sequence of changes through its real store and session, so that objects keep
// their identity, and the twin's caches are used, just as they are at the table.
import { applyChange } from "/static/any/js/scoring/changes.js";
import { score } from "/static/any/js/scoring/fold.js";
import { Session } from "/static/any/js/sync/session.js";
import { Store } from "/static/any/js/sync/store.js";
import { Sync } from "/static/any/js/sync/sync.js";
import { MemoryStorage } from "./memory-storage.js";

const ID = "match";

/** Gives, for each step, the twin's outcome and what the phone then shows if that differs. */
export function follow(first, steps) {
  const storage = new MemoryStorage();
  const sync = new Sync(new Store(() => storage));
  sync.adopt({ id: ID, revision: 0, match: first });
  const session = new Session(sync, ID);
  let last = JSON.stringify([session.match, score(session.match)]);
  return steps.map(({ change, isQueued, stored, waiting }, number) => {
    const outcome = applyChange(isQueued ? session.match : session.view.match, change);
    if (stored) sync.adopt({ id: ID, revision: number, match: stored });
    if (waiting.includes(number)) sync.outbox.add({ matchId: ID, change, label: number });
    for (const entry of sync.outbox.entries()) {
      if (!waiting.includes(entry.label)) sync.outbox.remove(entry);
    }
    session.refresh();
    const shows = [session.match, score(session.match)];
    const before = last;
    last = JSON.stringify(shows);
    return { outcome, shows: number && last === before ? null : shows };
  });
}
