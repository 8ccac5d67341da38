/** @import { Change } from "../scoring/types.js" */
/** @import { Direction } from "./steps.js" */
/** @import { Sync } from "./sync.js" */
/** @import { View } from "./types.js" */
import { applyChange } from "../scoring/changes.js";
import { keepDealers } from "../scoring/dealers.js";
import { score } from "../scoring/fold.js";
import { same } from "../scoring/merge.js";
import { isMoot } from "./disputes/held.js";
import { asSeen } from "./disputes/objections.js";
import { newId } from "./outbox.js";
import { isInPlayAfter, replay, subjectOf, withoutRemoval } from "./replay.js";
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

  /** Whether an entry waits for a person to settle it. */
  get isHeld() {
    return this.entries.some(({ held }) => held) && !isMoot(this.view, this.entries);
  }

  /** Whether the screen may go on to the rematch unasked: nothing here needs a look first. */
  get mayMoveOn() {
    const { result, hands } = score(this.match);
    const hasStray = hands.some(({ state }) => state === "after_end");
    return Boolean(result) && !hasStray && !this.entries.length && !this.sync.cameLateTo(this.id);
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
    const shown = this.match;
    this.refresh();
    const changes = [entered].flat().filter(({ was, now }) => !same(was, now));
    let { match } = this;
    for (const change of changes) {
      const outcome = applyChange(match, change);
      if (!outcome.match && !outcome.conflict) return outcome;
      match = outcome.match ?? match;
    }
    const id = this.#queue(
      changes.map((change) => asSeen(shown, change)),
      label,
    );
    if (id) this.steps.add({ id, label, changes });
    return undefined;
  }

  /** Queues changes that are no step to undo. @param {Change[]} changes @param {string} label @param {boolean} [byClock] */
  enterAside(changes, label, byClock) {
    for (const change of changes)
      this.sync.outbox.add({ matchId: this.id, change, label, byClock });
  }

  /** What undoing or redoing the next step would change. @param {Direction} direction */
  changesTo(direction) {
    const changes = this.steps.next(direction)?.changes ?? [];
    const backwards = changes.map((each) => ({ ...each, was: each.now, now: each.was })).reverse();
    return (direction === "undo" ? backwards : changes).map(withoutRemoval);
  }

  /**
   * Takes back or repeats this device's own step. False when others' entries stand in the way.
   * @param {Direction} direction @param {Change[]} [ending] a call that is made or dropped with it
   */
  step(direction, ending = []) {
    this.refresh();
    const step = this.steps.next(direction);
    if (!step) return true;
    const changes = [];
    let before = this.match;
    const wanted = this.changesTo(direction);
    for (const change of [...this.#liftingMark(wanted[0]), ...wanted, ...ending]) {
      const { match } = applyChange(before, change);
      if (!match) {
        this.steps.forget(step.id);
        return false;
      }
      const [was, now] = [subjectOf(before, change), subjectOf(match, change)];
      changes.push(withoutRemoval({ ...change, was, now }));
      before = match;
    }
    // Others may have dealt hands since the step was first taken.
    const dealers = keepDealers(this.match, before, step.changes[0].hand);
    this.#queue([...changes, ...dealers], `${direction} ${step.label}`);
    this.steps.take(direction);
    return true;
  }

  /** The clock's mark on a hand that is yet to begin makes way for reopening the one before. @param {Change} change @returns {Change[]} */
  #liftingMark(change) {
    const { clock, hands } = this.match;
    const was = hands.at(-1);
    const isInTheWay =
      clock?.marked === hands.length &&
      same(was, { last: true }) &&
      applyChange(this.match, change).code === "hand_left_open";
    return isInTheWay ? [{ hand: hands.length, was, now: {} }] : [];
  }

  /** Gives the last one's id. @param {Change[]} changes @param {string} label */
  #queue(changes, label) {
    const steps = changes.length > 1 ? [newId()] : undefined;
    const ids = changes.map((change, place) => {
      const inPlay = isInPlayAfter(this.match, changes.slice(0, place));
      return this.sync.outbox.add({ matchId: this.id, change, label, inPlay, steps });
    });
    return ids.at(-1);
  }
}
