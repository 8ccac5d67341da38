/** @import { Store } from "./store.js" */
/** @import { Queued, Reply, Request, View } from "./types.js" */
import { score } from "../scoring/fold.js";
import { datingQuery } from "./dating.js";
import { Outbox } from "./outbox.js";
import { Recovery } from "./recovery.js";
import { foreseenConflict } from "./replay.js";
import { Steps } from "./steps.js";

const VIEWS_KEPT = 12;

/** Statuses that say nothing against the entry itself. @param {Reply} reply */
const isRetryable = ({ status }) =>
  status === 0 || status === 408 || status === 429 || status >= 500;

/** Sends the outbox, and keeps this device's copies of matches fresh. It touches no DOM. */
export class Sync {
  /** The last reply, while the server cannot be reached or cannot save. @type {Reply | null} */
  outage = null;
  /** The server's sentence for each match that it will not show. @type {Map<string, string>} */
  denied = new Map();
  onChange = () => {};
  /** @type {Promise<void> | null} */
  #sending = null;
  /** Matches whose view has been fetched since the last outage. @type {Set<string>} */
  #fresh = new Set();

  /** @param {Store} store @param {Request} request */
  constructor(store, request) {
    this.store = store;
    this.request = request;
    this.outbox = new Outbox(store);
    this.recovery = new Recovery(this);
  }

  /** @param {string} id @returns {View | null} */
  view(id) {
    const stored = this.store.get(`view:${id}`);
    if (stored) return stored;
    const unsent = this.outbox.entries(id).find((entry) => entry.create);
    return unsent?.create ? { id, revision: 0, match: unsent.create, club: unsent.club } : null;
  }

  /** The id that the server knows a match by. @param {string} id @returns {string} */
  realId(id) {
    return this.store.get(`moved:${id}`) ?? id;
  }

  /** Keeps a view, unless a newer one came first. @param {View} view @param {boolean} [evenIfOlder] */
  adopt({ id, revision, match, rematch, club, last_change }, evenIfOlder = false) {
    const known = this.view(id);
    if (known && known.revision > revision && !evenIfOlder) return;
    club ??= known?.club;
    const view = { id, revision, match, rematch, club, last_change, seenAt: Date.now() };
    this.store.set(`view:${id}`, view);
    this.recovery.compare(known, this.view(id) ?? view);
  }

  /** Frees the storage of matches that were not opened lately and have nothing waiting. */
  tidy() {
    const waiting = new Set(this.outbox.entries().map(({ matchId }) => matchId));
    const views = this.store.all("view:").sort((one, other) => other.seenAt - one.seenAt);
    for (const { id } of views.slice(VIEWS_KEPT).filter((view) => !waiting.has(view.id))) {
      this.store.remove(`view:${id}`);
      this.store.remove(`replaced:${id}`);
      new Steps(this.store, id).clear();
    }
  }

  /** Sends what waits, one entry at a time and in order, until done or out of touch. */
  send() {
    this.store.flush();
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
      this.store.flush();
    });
    return this.#sending;
  }

  async #sendAll() {
    for (let entry = this.#nextToSend(); entry; entry = this.#nextToSend()) {
      const reply = await this.#deliver(entry);
      this.outage = isRetryable(reply) ? reply : null;
      if (this.outage) this.#fresh.clear();
      else this.#takeReply(entry, reply);
      this.onChange();
      if (this.outage) return;
    }
  }

  /** @param {Queued} entry @returns {Promise<Reply>} */
  async #deliver(entry) {
    const { id, matchId, create, change, club } = entry;
    if (create) return this.request(`/matches${club ? `?club=${club}` : ""}`, create);
    // Sent one by one, a backlog's first entries could merge into another deal before one clashed.
    if (this.outbox.entries(matchId).length > 1) {
      if (!this.#fresh.has(matchId)) {
        const reply = await this.request(`/matches/${matchId}`);
        if (!reply.body.match) return reply;
        this.adopt(reply.body);
      }
      const stored = this.view(matchId)?.match;
      const conflict = stored && foreseenConflict(stored, this.outbox.entries(matchId));
      if (conflict) return { status: 409, body: { error: conflict.error, code: conflict.code } };
    }
    const query = datingQuery(this.view(matchId)?.match, entry);
    return this.request(`/matches/${matchId}/changes${query}`, { id, ...change });
  }

  #nextToSend() {
    const entries = this.outbox.entries();
    const held = new Set(entries.filter((entry) => entry.held).map(({ matchId }) => matchId));
    return entries.find(({ matchId }) => !held.has(matchId));
  }

  /** @param {Queued} entry @param {Reply} reply */
  #takeReply(entry, { status, body }) {
    if (body.match) {
      this.adopt({ ...body, club: entry.club });
      this.#fresh.add(body.id);
    }
    // Another tab may have sent or settled it meanwhile.
    if (!this.outbox.has(entry)) return;
    if (status >= 300 || !body.match) {
      const held = { status, code: body.code, error: body.error ?? "It was not accepted." };
      this.outbox.put({ ...entry, held });
    } else if (body.id === entry.matchId) {
      this.denied.delete(entry.matchId);
      if (body.unchanged) this.#dropUndoFor(entry);
      this.outbox.remove(entry);
    } else if (entry.create && score(body.match).result) {
      // The table has played that rematch already, so this is a match of its own.
      this.outbox.put({ ...entry, create: { ...entry.create, rematch_of: undefined } });
    } else {
      this.#joinRematch(entry, body);
    }
  }

  /** Another phone had made the same entry, so it is not this phone's to undo. @param {Queued} entry */
  #dropUndoFor({ id, matchId }) {
    new Steps(this.store, matchId).forget(id);
    for (const each of this.outbox.entries(matchId)) {
      if (each.about === id) this.outbox.remove(each);
    }
  }

  /** Another phone started the rematch first, so ours carries on in that one. @param {Queued} entry @param {View} view */
  #joinRematch(entry, view) {
    this.store.set(`moved:${entry.matchId}`, view.id);
    for (const each of this.outbox.entries(entry.matchId)) {
      if (each.id !== entry.id) this.outbox.put({ ...each, matchId: view.id });
    }
    // As a change from unnamed seats, the same seating agrees and another is shown as a conflict.
    /** @type {Queued["change"]} */
    const change = { field: "players", was: null, now: entry.create?.players };
    this.outbox.put({ ...entry, matchId: view.id, create: undefined, change, label: "the seats" });
  }

  /** Fetches the match if it has changed. @param {string} id @param {boolean} [wasAway] */
  async poll(id, wasAway = false) {
    const known = this.view(id);
    if (known?.revision === 0) return;
    // After a gap the number proves nothing: a restored backup counts the same revisions again.
    const trusted = wasAway || this.outage ? 0 : (known?.revision ?? 0);
    const reply = await this.request(`/matches/${id}/revision?known=${trusted}`);
    const { match = known?.match, last_change = known?.last_change, rematch } = reply.body;
    const isNews =
      reply.status === 200 && (reply.body.match || rematch !== (known?.rematch ?? null));
    // A lower revision is real after a restore from backup, unless a save overtook this poll.
    if (isNews)
      this.adopt(
        { ...reply.body, id, match, last_change },
        this.view(id)?.revision === known?.revision,
      );
    if (isRetryable(reply)) this.#fresh.clear();
    const before = [Boolean(this.outage), this.denied.has(id)].join();
    // A server that answers polls may still be unable to save.
    if (!this.#nextToSend()) this.outage = isRetryable(reply) ? reply : null;
    this.recovery.isInDoubt ||= reply.status === 404 && !this.denied.has(id);
    if (reply.status === 200) this.denied.delete(id);
    else if (!isRetryable(reply)) this.denied.set(id, reply.body.error);
    if (isNews || before !== [Boolean(this.outage), this.denied.has(id)].join()) {
      this.onChange();
    }
    if (this.recovery.isInDoubt && !this.outage) await this.recovery.check();
  }
}
