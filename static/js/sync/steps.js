/** @import { Change } from "../scoring/types.js" */
/** @import { Store } from "./store.js" */

/** One thing that a person did. `id` is its last change's in the outbox. @typedef {{id: string, label: string, changes: Change[]}} Step */
/** @typedef {"undo" | "redo"} Direction */

const STEPS_KEPT = 300;

/** What this device can undo and redo in one match. It survives a reload. */
export class Steps {
  /** @param {Store} store @param {string} matchId */
  constructor(store, matchId) {
    this.store = store;
    this.key = `steps:${matchId}`;
  }

  /** @returns {Record<Direction, Step[]>} */
  get #stacks() {
    return this.store.get(this.key) ?? { undo: [], redo: [] };
  }

  /** @param {Direction} direction */
  next(direction) {
    return this.#stacks[direction].at(-1);
  }

  /** @param {Step} step */
  add(step) {
    this.store.set(this.key, { undo: [...this.#stacks.undo, step].slice(-STEPS_KEPT), redo: [] });
  }

  /** Moves the next step to the other stack. @param {Direction} direction */
  take(direction) {
    const other = direction === "undo" ? "redo" : "undo";
    const { [direction]: from, [other]: to } = this.#stacks;
    this.store.set(this.key, {
      [direction]: from.slice(0, -1),
      [other]: [...to, ...from.slice(-1)],
    });
  }

  /** @param {string} id */
  forget(id) {
    const [undo, redo] = [this.#stacks.undo, this.#stacks.redo].map((stack) =>
      stack.filter((step) => step.id !== id),
    );
    this.store.set(this.key, { undo, redo });
  }

  clear() {
    this.store.remove(this.key);
  }
}
