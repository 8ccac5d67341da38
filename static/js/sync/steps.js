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

  set #stacks(stacks) {
    this.store.setLater(this.key, stacks);
  }

  /** @param {Direction} direction */
  next(direction) {
    return this.#stacks[direction].at(-1);
  }

  /** @param {Step} step */
  add(step) {
    this.#stacks = { undo: [...this.#stacks.undo, step].slice(-STEPS_KEPT), redo: [] };
  }

  /** Moves the next step to the other stack. @param {Direction} direction */
  take(direction) {
    const [undo, redo] = [[...this.#stacks.undo], [...this.#stacks.redo]];
    const [from, to] = direction === "undo" ? [undo, redo] : [redo, undo];
    to.push(...from.splice(-1));
    this.#stacks = { undo, redo };
  }

  /** @param {string} id */
  forget(id) {
    const [undo, redo] = [this.#stacks.undo, this.#stacks.redo].map((stack) =>
      stack.filter((step) => step.id !== id),
    );
    this.#stacks = { undo, redo };
  }

  clear() {
    this.store.remove(this.key);
  }
}
