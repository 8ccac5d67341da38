// Keeps the table's picture of its event fresh, and moves it from game to game.
/** @import { VirtualNode } from "../../ui/dom.js" */
/** @import { Reply } from "../../sync/types.js" */
/** @import { Table } from "../types.js" */
/** @import { AtTable } from "./types.js" */
import { handOver, isLinked } from "../../sync/table-link.js";
import { NO_SIGNAL, ui } from "./kit.js";
import { askWhoIsNext } from "./names.js";
import { afterGame, closedPanel, menuItems } from "./panels.js";
import { restWhileShutOut } from "./resting.js";
import { drawStrip } from "./strip.js";

const TICK_MS = 1000;
const SOON_MS = 3000;
/** In play there is little to learn, and a hall has many phones. A move ends the match's stream. */
const SELDOM_MS = 60_000;

export class EventTable {
  isOutOfReach = false;
  /** Why the last move to another game failed. */
  problem = "";
  /** What the match was like when the event was last asked about, and last answered. */
  #asked = { version: "", at: 0 };
  #answered = "";
  #isMoving = false;
  /** Matches that are offered but not followed: one there on opening, or already visited. @type {Set<unknown>} */
  #known = new Set();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.sync = table.session.sync;
    const { event } = JSON.parse(ui.byId("page-data").textContent ?? "");
    this.#known.add(event?.next?.match);
    this.#answered = this.#version;
    this.sync.outbox.release(({ held }) => held?.code === "link_replaced");
    restWhileShutOut(this);
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** Null while the match on show is in no event. @returns {AtTable | null} */
  get state() {
    return this.sync.store.get(`event:${this.table.session.id}`);
  }

  /** Whether the event has seen the sheet as this phone shows it. */
  get isInStep() {
    return this.#answered === this.#version && !this.table.session.entries.length;
  }

  get #version() {
    const { id, view } = this.table.session;
    return [id, view.revision, this.sync.denied.get(id)].join();
  }

  /** Call at every drawing. */
  look() {
    const { table, state } = this;
    const { session, sheet } = table;
    this.#known.add(session.id);
    drawStrip(this);
    // The footer is hidden, but Undo also has a key.
    if (state?.closed && isLinked(session) && session.steps.next("undo")) session.steps.clear();
    if (!state || this.#asked.version === this.#version) return;
    const matters = sheet.result || state.is_over || state.closed || state.previous;
    if (matters || this.sync.denied.has(session.id) || !this.#asked.version.startsWith(session.id))
      this.refresh();
  }

  async refresh() {
    const { sync, state } = this;
    const { id } = this.table.session;
    const asked = { version: this.#version, at: performance.now() };
    this.#asked = asked;
    const isMember = state?.id && !isLinked(this.table.session);
    const path = isMember ? `/events/${state.id}/matches/${id}` : `${sync.path(id)}/event`;
    const { status, body } = await sync.request(path);
    if (asked !== this.#asked) return;
    const before = [this.isOutOfReach, this.#answered, this.state];
    this.isOutOfReach = status !== 200 && status !== 404;
    if (!this.isOutOfReach) this.#answered = asked.version;
    if (status === 200) this.#keep(id, body.event);
    else if (status === 404 && isMember) this.#keep(id, null);
    const now = [this.isOutOfReach, this.#answered, this.state];
    if (now.some((each, place) => each !== before[place])) this.table.catchUp();
    this.#follow();
  }

  /** Opens the game now at the table. */
  async openNext() {
    const { state } = this;
    if (this.#isMoving || !state) return;
    const { session } = this.table;
    const path = isLinked(session)
      ? `/t/${this.sync.path(session.id).split("~")[1]}/match`
      : `/events/${state.id}/tables/${state.table}/match`;
    this.problem = await this.moveOn(path, {});
    this.table.catchUp();
    if (this.problem) this.refresh();
  }

  /** Shows the game that a call opens, or gives why not. @param {string} path @param {unknown} sent */
  async moveOn(path, sent) {
    const { sync, table } = this;
    const { id, view } = table.session;
    this.#isMoving = true;
    // The server draws the next game from this one's result.
    await sync.send();
    /** @type {Reply} */
    const { status, body } = sync.outbox.entries(id).some(({ held }) => !held)
      ? { status: 0, body: {} }
      : await sync.request(path, sent);
    this.#isMoving = false;
    if (status !== 200) return /** @type {string} */ (body.error ?? NO_SIGNAL);
    // Or going back to this match would offer a rematch until the server answered.
    if (!this.state && body.event) this.#keep(id, { ...body.event, previous: null });
    sync.adopt({ ...body.view, club: view.club });
    this.#keep(body.view.id, body.event);
    ui.closeDialog();
    table.open(body.view.id);
    return "";
  }

  /** Goes back to the table's last game, to correct it. @param {string} id */
  async openPrevious(id) {
    const { sync, table, state } = this;
    const { session } = table;
    const { body } = await sync.request(sync.path(session.id).replace(session.id, id));
    if (body.match) sync.adopt({ ...body, club: session.view.club });
    if (!sync.view(id)) return ui.complain(body.error ?? NO_SIGNAL);
    if (state && !sync.store.get(`event:${id}`)) this.#keep(id, { ...state, previous: null });
    return table.open(id);
  }

  /** @param {VirtualNode} reopen @param {VirtualNode} review */
  afterGame(reopen, review) {
    return afterGame(this, reopen, review);
  }

  closedPanel() {
    return closedPanel(this);
  }

  menuItems() {
    return menuItems(this);
  }

  askWhoIsNext() {
    askWhoIsNext(this);
  }

  /** @param {string} id @param {AtTable | null} state */
  #keep(id, state) {
    if (state) this.sync.store.set(`event:${id}`, state);
    else this.sync.store.remove(`event:${id}`);
    // The sheet is in play again, so what was handed over is past.
    if (state?.closed === null && !state.has_late_entries && !state.is_over)
      this.sync.store.remove(`late:${id}`);
    if (id !== this.table.session.id || !this.isOutOfReach) this.problem = "";
  }

  async #tick() {
    const { state, table } = this;
    if (!state || document.hidden) return;
    const isOver = state.ended || this.sync.denied.get(table.session.id) === "link_replaced";
    const isEventful = !isOver && (state.up_next || state.closed || table.sheet.result);
    const wait = isEventful || this.isOutOfReach ? SOON_MS : SELDOM_MS;
    // An answer that is slow must not be overtaken for ever.
    const isAwaited = this.#asked.version !== this.#answered && !this.isOutOfReach;
    if (performance.now() - this.#asked.at > wait + (isAwaited ? SOON_MS : 0)) this.refresh();
    this.#follow();
    const handed = await handOver(this.sync);
    for (const id of handed) {
      const known = this.sync.store.get(`event:${id}`);
      if (known) this.#keep(id, { ...known, has_late_entries: true });
    }
    if (handed.length) table.catchUp();
    if (handed.some((id) => id !== table.session.id))
      ui.flash("The organiser has this phone’s entries for an earlier game.");
  }

  /** In rise and fly the phones stay with the table, as they would for a rematch. */
  #follow() {
    const { state, table } = this;
    const { session, sheet, notices } = table;
    if (!state?.up_next || !state.next?.follows || this.problem || !this.isInStep) return;
    if (ui.isDialogOpen() || this.sync.cameLateTo(session.id)) return;
    const { match } = state.next;
    const isRedrawn =
      state.closed && !state.is_over && !sheet.hands.some((each) => each.state === "scored");
    const isNew = match && !this.#known.has(match) && session.mayMoveOn && !notices.areUnread;
    if (isRedrawn || isNew) this.openNext();
  }
}
