/** @import { Store } from "./store.js" */
/** @import { Stream } from "./stream.js" */
/** @import { Queued, Reply, Request, View } from "./types.js" */
import { score } from "../scoring/fold.js";
import { passOn, prepare, verdictOn } from "./backlog.js";
import { reviseClockEntries } from "./clock-entries.js";
import { datingQuery } from "./dating.js";
import { noteOwnCharges } from "./disputes/charges.js";
import { isMoot } from "./disputes/held.js";
import { onlyFillsBlanks } from "./disputes/objections.js";
import { Outbox } from "./outbox.js";
import { Recovery } from "./recovery/recovery.js";
import { Steps } from "./steps.js";

const VIEWS_KEPT = 12;

/** Statuses that say nothing against the entry itself. @param {Reply} reply */
const isRetryable = ({ status }) =>
  status === 0 || status === 408 || status === 429 || status >= 500;

/** Sends the outbox, and keeps this device's copies of matches fresh. It touches no DOM. */
export class Sync {
  /** The last reply, while the server cannot be reached or cannot save. @type {Reply | null} */
  outage = null;
  /** The server's code for each match that it will not show. @type {Map<string, string>} */
  denied = new Map();
  onChange = () => {};
  /** @type {Promise<void> | null} */
  #sending = null;
  /** Matches whose last poll failed. An event may end the outage, but not close that gap. @type {Set<string>} */
  #missed = new Set();

  /** @param {Store} store @param {Request & { stream?: Stream }} request */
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

  /** A match's page, and its place in the API. A table link's token goes with it. @param {string} id */
  path(id) {
    return `/matches/${id}${this.store.get(`link:${this.view(id)?.club}`) ?? ""}`;
  }

  /** The id that the server knows a match by. @param {string} id @returns {string} */
  realId(id) {
    return this.store.get(`moved:${id}`) ?? id;
  }

  /** Keeps a view, unless a newer one came first. @param {View} view @param {boolean} [evenIfOlder] */
  adopt({ id, revision, match, rematch, club, last_change, updated_at }, evenIfOlder = false) {
    const known = this.view(id);
    if (known && known.revision > revision && !evenIfOlder) return;
    club ??= known?.club;
    const seenAt = Date.now();
    const view = { id, revision, match, rematch, club, last_change, updated_at, seenAt };
    this.store.set(`view:${id}`, view);
    this.recovery.compare(known, this.view(id) ?? view);
    reviseClockEntries(this.outbox, known, view);
  }

  /** Frees the storage of matches that were not opened lately and have nothing waiting. */
  tidy() {
    const waiting = new Set(this.outbox.entries().map(({ matchId }) => matchId));
    const views = this.store.all("view:").sort((one, other) => other.seenAt - one.seenAt);
    for (const { id } of views.slice(VIEWS_KEPT)) if (!waiting.has(id)) this.forget(id);
  }

  /** Removes all that is kept about a match, apart from its outbox. @param {string} id */
  forget(id) {
    for (const kind of ["view", "replaced", "seen", "late", "event"])
      this.store.remove(`${kind}:${id}`);
    new Steps(this.store, id).clear();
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
    this.outbox.release(({ matchId }) => isMoot(this.view(matchId), this.outbox.entries(matchId)));
    /** Matches that the server has shown in this run. Any older copy may hide a finished hand. */
    const fresh = new Set();
    for (let entry = this.#nextToSend(); entry; entry = this.#nextToSend()) {
      const { matchId, change } = entry;
      const stored = change && fresh.has(matchId) && this.view(matchId)?.match;
      if (stored && !prepare(this.outbox, stored, matchId)) {
        this.outage = null;
        this.onChange();
        continue;
      }
      const looksFirst = !stored && this.#needsLook(entry);
      const reply = await (looksFirst ? this.request(this.path(matchId)) : this.#deliver(entry));
      if (reply.body.match) {
        this.adopt({ ...reply.body, club: entry.club });
        fresh.add(reply.body.id);
        if (change && !entry.byClock && reply.body.rematch) this.store.set(`late:${matchId}`, true);
      }
      // A server that shows a match may still be unable to save.
      if (!looksFirst || !reply.body.match) {
        this.outage = isRetryable(reply) ? reply : null;
        if (!this.outage) this.#takeReply(entry, reply);
      }
      this.onChange();
      if (isRetryable(reply)) return;
    }
  }

  /** Only a new bid or count, made while in touch, goes without a look at the match. @param {Queued} entry */
  #needsLook({ matchId, change, tried }) {
    const hasWaited = this.outage || tried !== false || this.outbox.entries(matchId).length > 1;
    return Boolean(change && (hasWaited || !onlyFillsBlanks(change)));
  }

  /** Whether this phone still had entries to send once the table had begun its rematch. @param {string} id */
  cameLateTo(id) {
    return Boolean(this.store.get(`late:${id}`));
  }

  /** @param {Queued} entry @returns {Promise<Reply>} */
  #deliver(entry) {
    const { id, matchId, create, change, club, tried } = entry;
    if (create) return this.request(`/matches${club ? `?club=${club}` : ""}`, create);
    if (!tried) this.outbox.put({ ...entry, tried: true });
    const query = datingQuery(this.view(matchId)?.match, entry);
    return this.request(`${this.path(matchId)}/changes${query}`, { id, ...change });
  }

  #nextToSend() {
    const entries = this.outbox.entries();
    const held = new Set(entries.filter((entry) => entry.held).map(({ matchId }) => matchId));
    return entries.find(({ matchId }) => !held.has(matchId));
  }

  /** @param {Queued} entry @param {Reply} reply */
  #takeReply(entry, { status, body }) {
    // Another tab may have sent or settled it meanwhile.
    if (!this.outbox.has(entry)) return;
    if (status >= 300 || !body.match) {
      this.#takeRefusal(entry, { status, body });
    } else if (body.id === entry.matchId) {
      this.denied.delete(entry.matchId);
      if (body.unchanged) passOn(this.outbox, body.match, entry);
      this.outbox.remove(entry);
      if (entry.change) noteOwnCharges(this.outbox, entry.matchId, entry.change);
    } else if (entry.create && score(body.match).result) {
      // The table has played that rematch already, so this is a match of its own.
      this.outbox.put({ ...entry, create: { ...entry.create, rematch_of: undefined } });
    } else {
      this.#joinRematch(entry, body);
    }
  }

  /** @param {Queued} entry @param {Reply} reply */
  #takeRefusal(entry, { status, body }) {
    const held = { status, code: body.code, error: body.error ?? "It was not accepted." };
    // Only a refusal of the change itself shows that no earlier try was taken.
    if (!entry.change || !body.match) {
      this.outbox.put({ ...this.store.get(`outbox:${entry.id}`), held });
      return;
    }
    const waiting = this.outbox.entries(entry.matchId);
    // A refusal of one step on the way need not hold for where the steps end.
    const stored = this.view(entry.matchId)?.match;
    const net = stored && waiting[0].id === entry.id && verdictOn(stored, waiting);
    const goesOn = net && net.entries.length > 1;
    this.outbox.put({ ...entry, tried: false, held: goesOn ? undefined : held });
  }

  /** Another phone started the rematch first, so ours carries on in that one. @param {Queued} entry @param {View} view */
  #joinRematch(entry, view) {
    this.store.set(`moved:${entry.matchId}`, view.id);
    // What the screen showed goes along, so that the person is told how that one differs.
    const seen = this.store.get(`seen:${entry.matchId}`);
    if (seen) this.store.set(`seen:${view.id}`, seen);
    this.forget(entry.matchId);
    for (const each of this.outbox.entries(entry.matchId)) {
      if (each.id !== entry.id) this.outbox.put({ ...each, matchId: view.id });
    }
    // As a change from unnamed seats, the same seating agrees and another is shown as a conflict.
    /** @type {Queued["change"]} */
    const change = { field: "players", was: null, now: entry.create?.players };
    this.outbox.put({ ...entry, matchId: view.id, create: undefined, change, label: "the seats" });
  }

  /** Call each second for the match on show. It asks only if no stream would tell. @param {string} id @param {boolean} [wasAway] */
  async poll(id, wasAway = false) {
    if (this.#missed.delete(id)) wasAway = true;
    const revision = this.view(id)?.revision;
    const isLive =
      revision &&
      this.request.stream?.follow(this.path(id), revision, (body) => this.hear(id, body));
    if (!isLive || wasAway || this.outage || this.denied.has(id)) await this.#refresh(id, wasAway);
  }

  /** Takes an event from the stream, which is what a poll would answer. @param {string} id @param {Reply["body"]} body */
  async hear(id, body) {
    // This phone's own change is often pushed before its answer, and would look like another's.
    await this.#sending;
    const { revision = 0, last_change } = this.view(id) ?? {};
    const isSame = +body.revision === revision && (!body.match || body.last_change === last_change);
    const news = isSame
      ? { rematch: body.rematch }
      : body.match && body.revision >= revision && body;
    // An older one was overtaken by a save, or the server has gone back. Only asking can tell.
    await this.#refresh(id, false, news && { status: 200, body: news });
  }

  /** Fetches the match if it has changed. @param {string} id @param {boolean} wasAway @param {Reply} [pushed] */
  async #refresh(id, wasAway, pushed) {
    const known = this.view(id);
    if (known?.revision === 0) return;
    // After a gap the number proves nothing: a restored backup counts the same revisions again.
    const trusted = wasAway || this.outage ? 0 : (known?.revision ?? 0);
    const reply = pushed || (await this.request(`${this.path(id)}/revision?known=${trusted}`));
    const { rematch = null } = reply.body;
    const isNews =
      reply.status === 200 && (reply.body.match || rematch !== (known?.rematch ?? null));
    // A lower revision is real after a restore from backup, unless a save overtook this poll.
    if (isNews)
      this.adopt({ ...known, ...reply.body, id }, this.view(id)?.revision === known?.revision);
    const before = [Boolean(this.outage), this.denied.get(id)].join();
    // A server that answers polls may still be unable to save.
    if (!this.#nextToSend()) this.outage = isRetryable(reply) ? reply : null;
    this.recovery.isInDoubt ||= reply.status === 404 && !this.denied.has(id);
    if (reply.status === 200) {
      this.denied.delete(id);
      this.outbox.release(
        ({ matchId, held }) =>
          matchId === id && held?.code === "match_deleted" && held.status === 404,
      );
    } else if (isRetryable(reply)) this.#missed.add(id);
    else this.denied.set(id, reply.body.code ?? "refused");
    if (isNews || before !== [Boolean(this.outage), this.denied.get(id)].join()) {
      this.onChange();
    }
    if (this.recovery.isInDoubt && !this.outage) await this.recovery.check();
    // A hand that is held here may belong in the rematch.
    if (rematch && !this.view(rematch) && this.outbox.entries(id).length) await this.poll(rematch);
  }
}
