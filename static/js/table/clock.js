// The running clock. It is a bundle of its own, which only a timed match loads.
/** @import { Table } from "./types.js" */
import { isLinked } from "../sync/table-link.js";
import { clockText } from "../ui/clock.js";
import { learnServerTime, serverNow } from "../ui/server-time.js";
import { pausingOrResuming, Timekeeper } from "./model/timekeeping.js";

const TICK_MS = 250;
const ASK_AGAIN_MS = 10_000;
const JUMP_MS = 2000;

/** Changes when the phone's clock is set, and on most phones when they sleep. */
const phoneEpoch = () => Date.now() - performance.now();

export class TableClock {
  #keeper = new Timekeeper();
  #matchId = "";
  #shown = "";
  #epoch = Number.NEGATIVE_INFINITY;
  #isAsking = false;
  #retry = 0;

  /** @param {Table} table @param {() => void} drawHeading */
  constructor(table, drawHeading) {
    this.table = table;
    setInterval(() => {
      if (this.keep()) table.catchUp();
      if (this.text !== this.#shown) drawHeading();
      this.#shown = this.text;
    }, TICK_MS);
  }

  get text() {
    const { rules, clock } = this.table.match;
    return rules.end.minutes ? clockText(rules.end.minutes, clock, serverNow()) : "";
  }

  /** Enters what is due in the match on show, and says whether anything was. */
  keep() {
    const { table } = this;
    const { session } = table;
    const { sync, id, entries } = session;
    if (session.match !== table.match || sync.denied.has(id) || !sync.view(id)) return false;
    // What was queued since the screen was drawn may be just what seems due.
    if (!this.#knowsTime() || sync.outbox.entries(id).length > entries.length) return false;
    if (id !== this.#matchId) [this.#keeper, this.#matchId] = [new Timekeeper(), id];
    const due = this.#keeper.changesDue(table.deal(), entries.length > 0, serverNow());
    // Taking back the first bid resets a table's own clock, but never the round's.
    const keepsRunning = sync.store.get(`event:${id}`)?.has_clock || isLinked(session);
    const changes = due.filter(({ now }) => now || !keepsRunning);
    session.enterAside(changes, "the clock", true);
    return changes.length > 0;
  }

  pauseOrResume() {
    const { table } = this;
    table.session.enterAside([pausingOrResuming(table.match, serverNow())], "the clock");
    table.update();
  }

  /** False while the server is being asked, so that a wrong phone never ends a match. */
  #knowsTime() {
    if (Math.abs(phoneEpoch() - this.#epoch) > JUMP_MS) {
      this.#epoch = phoneEpoch();
      this.#isAsking = true;
      this.#askTime();
    }
    return !this.#isAsking;
  }

  async #askTime() {
    clearTimeout(this.#retry);
    if (!(await learnServerTime())) this.#retry = setTimeout(() => this.#askTime(), ASK_AGAIN_MS);
    this.#isAsking = false;
  }
}
