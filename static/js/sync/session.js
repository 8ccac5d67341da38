/** @import { Change } from "../scoring/types.js" */
/** @import { Dispute } from "./disputes.js" */
/** @import { Direction } from "./steps.js" */
/** @import { Sync } from "./sync.js" */
/** @import { View } from "./types.js" */
import { applyChange } from "../scoring/changes.js";
import { same } from "../scoring/merge.js";
import { disputeOf, settle } from "./disputes.js";
import { newId } from "./outbox.js";
import { replay, subjectOf, withoutRemoval } from "./replay.js";
import { Steps } from "./steps.js";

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

  /** Reads storage again, after a change here or in another tab. */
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

  get steps() {
    return new Steps(this.sync.store, this.id);
  }

  /**
   * Queues changes as one step, or gives the refusal of one that breaks the rules. A change that
   * only clashes with another phone is queued too, and comes back as a conflict.
   * @param {Change | Change[]} entered @param {string} label what undo will call it
   */
  enter(entered, label) {
    this.refresh();
    const changes = [entered].flat().filter(({ was, now }) => !same(was, now));
    let { match } = this;
    for (const change of changes) {
      const outcome = applyChange(match, change);
      if (!outcome.match && !outcome.conflict) return outcome;
      match = outcome.match ?? match;
    }
    const id = this.#queue(changes, label);
    if (id) this.steps.add({ id, label, changes });
    return undefined;
  }

  /** Takes back or repeats this device's own step. False when others' entries stand in the way. @param {Direction} direction */
  step(direction) {
    this.refresh();
    const step = this.steps.next(direction);
    if (!step) return true;
    const backwards = step.changes
      .map((each) => ({ ...each, was: each.now, now: each.was }))
      .reverse();
    const changes = [];
    let before = this.match;
    for (const change of direction === "undo" ? backwards : step.changes) {
      const { match } = applyChange(before, withoutRemoval(change));
      if (!match) {
        this.steps.forget(step.id);
        return false;
      }
      const [was, now] = [subjectOf(before, change), subjectOf(match, change)];
      changes.push(withoutRemoval({ ...change, was, now }));
      before = match;
    }
    this.#queue(changes, `${direction} ${step.label}`, step.id);
    this.steps.take(direction);
    return true;
  }

  /** @param {Dispute} dispute @param {Change[]} changes */
  settle(dispute, changes) {
    settle(this.sync.outbox, dispute, changes);
    // The steps describe entries that no longer exist in that form, but the choice can be undone.
    this.steps.clear();
    const { disputed, mine, theirs, keepTheirs, useMine } = dispute;
    if (disputed && (changes === keepTheirs || changes === useMine)) {
      const [was, now, label] =
        changes === useMine ? [theirs, mine, "using mine"] : [mine, theirs, "keeping theirs"];
      const where = disputed.hand ? `hand ${disputed.hand}` : `the ${disputed.field}`;
      this.steps.add({
        id: newId(),
        label: `${label} in ${where}`,
        changes: [{ ...disputed, was, now }],
      });
    }
  }

  /** Gives the last one's id. @param {Change[]} changes @param {string} label @param {string} [about] */
  #queue(changes, label, about) {
    const ids = changes.map((change) =>
      this.sync.outbox.add({ matchId: this.id, change, label, about }),
    );
    return ids.at(-1);
  }
}
