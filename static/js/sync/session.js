/** @import { Change } from "../scoring/types.js" */
/** @import { Dispute } from "./disputes.js" */
/** @import { Sync } from "./sync.js" */
/** @import { View } from "./types.js" */
import { applyChange } from "../scoring/changes.js";
import { same } from "../scoring/merge.js";
import { disputeOf, settle } from "./disputes.js";
import { replay, subjectOf } from "./replay.js";

/** @typedef {Change & {label: string}} Step */
/** @typedef {"undo" | "redo"} Direction */

const STEPS_KEPT = 300;

/** One match on this device: what to show, and the only way to change it. It touches no DOM. */
export class Session {
  /** @param {Sync} sync @param {string} id of a match that `sync` has a view of */
  constructor(sync, id) {
    this.sync = sync;
    this.id = id;
    this.view = /** @type {View} */ (sync.view(id));
    this.entries = sync.outbox.entries(id);
    this.match = replay(this.view.match, this.entries);
  }

  /** Reads storage again, which other tabs write to as well. */
  refresh() {
    this.id = this.sync.realId(this.id);
    const view = this.sync.view(this.id) ?? this.view;
    const entries = this.sync.outbox.entries(this.id);
    const onlyAdded =
      view.match === this.view.match &&
      this.entries.every((entry, place) => entry === entries[place]);
    this.match = onlyAdded
      ? replay(this.match, entries.slice(this.entries.length))
      : replay(view.match, entries);
    this.view = view;
    this.entries = entries;
  }

  get dispute() {
    return disputeOf(this.view, this.entries);
  }

  /**
   * Queues a change, or gives the reason why the rules refuse it. One that only clashes with
   * another phone is queued too, and comes back from the server as a conflict.
   * @param {Change} change @param {string} label what undo will call it
   */
  enter(change, label) {
    this.refresh();
    const { error, conflict } = applyChange(this.match, change);
    if (error && !conflict) return error;
    if (same(change.was, change.now)) return undefined;
    const undo = [...this.#steps().undo, { ...change, label }].slice(-STEPS_KEPT);
    // The entry first: if storage is nearly full, that is what must fit.
    this.#queue(change, label);
    this.#keepSteps({ undo, redo: [] });
    return undefined;
  }

  /** @param {Direction} direction @returns {Step | undefined} */
  nextStep(direction) {
    return this.#steps()[direction].at(-1);
  }

  /** Takes back or repeats this device's own step. False when others' entries stand in the way. @param {Direction} direction */
  step(direction) {
    this.refresh();
    const { undo, redo } = this.#steps();
    const steps = { undo: [...undo], redo: [...redo] };
    const step = steps[direction].pop();
    if (!step) return true;
    const { label, hand, field } = step;
    const [was, now] = direction === "undo" ? [step.now, step.was] : [step.was, step.now];
    const { match } = applyChange(this.match, { hand, field, was, now });
    if (match) {
      // An emptied hand is {}, not null, so that a bid arriving from another phone is kept.
      const left = subjectOf(match, step) ?? (hand ? {} : null);
      this.#queue(
        { hand, field, was: subjectOf(this.match, step), now: left },
        `${direction} ${label}`,
      );
      steps[direction === "undo" ? "redo" : "undo"].push(step);
    }
    this.#keepSteps(steps);
    return Boolean(match);
  }

  /** @param {Dispute} dispute @param {Change[]} changes */
  settle(dispute, changes) {
    settle(this.sync.outbox, dispute, changes);
    // The steps describe entries that no longer exist in that form.
    this.#keepSteps({ undo: [], redo: [] });
    this.refresh();
  }

  /** @param {Change} change @param {string} label */
  #queue(change, label) {
    this.sync.outbox.add({ matchId: this.id, change, label });
    this.refresh();
  }

  /** @returns {Record<Direction, Step[]>} */
  #steps() {
    return this.sync.store.get(`undo:${this.id}`) ?? { undo: [], redo: [] };
  }

  /** @param {Record<Direction, Step[]>} steps */
  #keepSteps(steps) {
    this.sync.store.set(`undo:${this.id}`, steps);
  }
}
