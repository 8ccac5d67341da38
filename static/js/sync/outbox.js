/** @import { Store } from "./store.js" */
/** @import { Queued } from "./types.js" */
import { knownWhenMade } from "./disputes/charges.js";

/** `randomUUID` is missing on plain http. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(14))].map((byte) => (byte % 32).toString(32)).join("");

/** What waits to be sent. Each entry has its own key, so two tabs cannot overwrite each other. */
export class Outbox {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** Oldest first. @param {string} [matchId] @returns {Queued[]} */
  entries(matchId) {
    return this.store
      .all("outbox:")
      .filter((entry) => !matchId || entry.matchId === matchId)
      .sort((one, other) => one.order - other.order || (one.id < other.id ? -1 : 1));
  }

  /** @param {Omit<Queued, "format" | "id" | "order">} entry */
  add(entry) {
    // Later than all that wait, even if the clock was set back.
    const order = Math.max(Date.now(), (this.entries().at(-1)?.order ?? 0) + 1);
    const id = newId();
    const stored = this.store.get(`view:${entry.matchId}`)?.match;
    const known = entry.known ?? knownWhenMade(stored, entry.change);
    this.put({ ...entry, known, format: 1, id, order, tried: false });
    return id;
  }

  /** Puts entries ahead of all that wait. @param {Omit<Queued, "format" | "id" | "order">[]} entries */
  addFirst(entries) {
    const first = (this.entries()[0]?.order ?? Date.now()) - entries.length;
    for (const [place, entry] of entries.entries()) {
      this.put({ ...entry, format: 1, id: newId(), order: first + place, tried: false });
    }
  }

  /** @param {Queued} entry */
  put(entry) {
    this.store.set(`outbox:${entry.id}`, entry);
  }

  /** @param {Queued} entry */
  has(entry) {
    return Boolean(this.store.get(`outbox:${entry.id}`));
  }

  /** @param {Queued} entry */
  remove(entry) {
    this.store.remove(`outbox:${entry.id}`);
  }

  /** Lets held entries be sent again. @param {(entry: Queued) => unknown} chosen */
  release(chosen) {
    for (const entry of this.entries()) {
      if (entry.held && !entry.recover && chosen(entry)) this.put({ ...entry, held: undefined });
    }
  }

  get isAtRisk() {
    return this.store.failsToKeep("outbox:");
  }
}
